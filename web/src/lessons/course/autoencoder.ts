import { type CourseLesson, showing, training } from "./bilingual";

const moons = `data=moons&noise=0.05&task=autoencoder&hidden=16,1,16&stop=300&showTest=false&${training("card-network", "card-result")}`;
const digits = "data=mnist&task=autoencoder&testSubset=2000&batch=64";

export const autoencoder: CourseLesson = {
  id: "autoencoder",
  title: { en: "Autoencoders", zh: "自编码器" },
  summary: {
    en: "Learning without labels, and a map of digits.",
    zh: "不用标签的学习，以及数字地图。",
  },
  steps: [
    {
      id: "line",
      title: { en: "Through a bottleneck", zh: "穿过瓶颈" },
      experiment: `${moons}&activation=linear`,
      text: {
        en: "An **autoencoder** has no labels. Its target is its own input: from $x$ it must make a **reconstruction** $\\hat x$. Copying would be easy, but [the middle layer](#card-network) has one unit, so each point must pass through as a single number, its **code**. These units are all linear.",
        zh: "**自编码器 (autoencoder)** 不需要标签，它的目标就是输入本身：由 $x$ 得到**重构 (reconstruction)** $\\hat x$。照抄当然容易，可是[中间那一层](#card-network)只有一个神经元，每个点都得先压缩成一个数，叫作**编码 (code)**。这里的神经元都是线性的。",
      },
      question: {
        ask: { en: "Where will the reconstructions lie?", zh: "重构出来的点会落在哪里？" },
        choices: [
          { en: "On their own points", zh: "和原来的点重合" },
          { en: "On one straight line", zh: "在同一条直线上" },
          { en: "All in the middle", zh: "全挤在正中间" },
        ],
        answer: 1,
      },
      task: {
        en: "[Train](#train). In [the plot](#card-result), a thread joins each point to its reconstruction.",
        zh: "[训练](#train)。[图中](#card-result)每个点都有一条细线连到它的重构。",
      },
      why: {
        en: "One number can only say “how far along”. Linear units choose the straight line that loses least, which statisticians call the first **principal component**.",
        zh: "一个数只能表示“沿着某条线走了多远”。线性的神经元会选出误差最小的那条直线，这就是统计学里的第一**主成分 (principal component)**。",
      },
    },
    {
      id: "bend",
      title: { en: "Let the line bend", zh: "让这条线弯起来" },
      experiment: moons,
      text: {
        en: "Now the two wide layers use tanh. The first is the **encoder**, from $x$ to the code, and the second the **decoder**, from the code to $\\hat x$. The code is still one number.",
        zh: "现在两个较宽的层改用 tanh。前一半是**编码器 (encoder)**，把 $x$ 变成编码；后一半是**解码器 (decoder)**，由编码得到 $\\hat x$。编码仍然只有一个数。",
      },
      question: {
        ask: { en: "And where will they lie now?", zh: "这一次，重构会落在哪里？" },
        choices: [
          { en: "On the same straight line", zh: "还是那条直线" },
          { en: "On a curve through the data", zh: "在一条穿过数据的曲线上" },
          { en: "All over the plane", zh: "铺满整个平面" },
        ],
        answer: 1,
      },
      task: {
        en: "[Train](#train) to the end, and watch the line give way.",
        zh: "[训练](#train)到结束，看直线怎样慢慢弯过来。",
      },
      why: {
        en: "It is still a line, since the code is one number, but the decoder can bend it to follow the moons. The RMSE falls from about 0.5 to about 0.4. Real data often lies near such a curved line or sheet, and has far fewer degrees of freedom than it has columns.",
        zh: "编码只有一个数，所以仍然是一条线，但解码器可以把它弯过来贴合月牙，RMSE 从 0.5 左右降到 0.4 左右。真实的数据往往就分布在这样的曲线或曲面附近，自由度比列数少得多。",
      },
    },
    {
      id: "digits",
      title: { en: "How many numbers is a digit?", zh: "一个数字要用几个数来表示？" },
      experiment: `${digits}&subset=10000&lr=0.003&hidden=128,2,128&${training("card-result")}`,
      text: {
        en: "An image $x$ has 784 pixels. This autoencoder squeezes it into a code $c$ of 2 numbers, and draws $\\hat x$ from those alone.",
        zh: "一张图 $x$ 有 784 个像素。这个自编码器把它压缩成只有 2 个数的编码 $c$，再仅凭编码画出 $\\hat x$。",
      },
      question: {
        ask: {
          en: "About how many numbers does it take to get a recognisable copy of any digit?",
          zh: "要让每个数字的重构都认得出来，编码大约需要几个数？",
        },
        choices: [
          { en: "Two are plenty", zh: "两个就够" },
          { en: "A dozen or so", zh: "十几个" },
          { en: "Several hundred", zh: "好几百个" },
        ],
        answer: 1,
      },
      task: {
        en: "[Train](#train), and write on [the pad](#card-result). Then raise the middle one of [the widths](#hidden), and train again.",
        zh: "[训练](#train)，再到[手写板](#card-result)上写一写。然后把[三层宽度](#hidden)中间的那个数调大，重新训练。",
      },
      controls: ["hidden"],
      goal: { conditions: [{ figure: "testRmse", atMost: 0.15 }], epochs: 5 },
      hints: [{ en: "Try 128, 16, 128.", zh: "试试 128, 16, 128。" }],
      why: {
        en: "With 2 numbers it draws a blurred average of similar digits; with 16, the slant and the loops come through too. Now draw something that is no digit. It comes back as something like one, since the decoder has learnt to draw nothing else.",
        zh: "只有 2 个数时，画出来的是相似数字的模糊平均；有 16 个数，连倾斜和圈的形状都能保留。再画一个不是数字的图案试试：它会被画成类似数字的样子，因为解码器没学过画别的。",
      },
    },
    {
      id: "map",
      title: { en: "A map of digits", zh: "数字地图" },
      experiment: `${digits}&subset=20000&lr=0.004&schedule=cosine&hidden=128,64,2,64,128&stop=5&epoch=5&score=none&${showing("panel-map")}`,
      text: {
        en: "A code $c$ of two numbers is a place on a plane. [This map](#panel-map) puts each test image at its own. The network takes a few seconds to train, and is never told a label.",
        zh: "两个数的编码 $c$ 就是平面上的一个位置。[这张地图](#panel-map)把每张测试图放在它的编码处。网络要训练几秒钟，自始至终没有见过任何标签。",
      },
      question: {
        ask: {
          en: "What does the decoder draw between two regions?",
          zh: "在两个区域之间，解码器会画出什么？",
        },
        choices: [
          { en: "A blank", zh: "一片空白" },
          { en: "Noise", zh: "一片噪声" },
          { en: "Something between the two digits", zh: "介于两个数字之间的样子" },
        ],
        answer: 2,
      },
      task: {
        en: "Drag the ring from one region to another. Then tick “Draw everywhere”.",
        zh: "把圆圈从一个区域拖到另一个区域，然后勾选“处处作画”。",
      },
      why: {
        en: "Images that look alike are cheapest to draw from nearby codes, so the digits sort themselves. The decoder is continuous, so every place draws something, even where no example lies. That is the seed of **generative models**.",
        zh: "相似的图像用相近的编码来画，误差最小，于是数字自己就分好了类。解码器是连续的，所以即使没有样本的位置也能画出图来。这就是**生成模型 (generative model)** 的雏形。",
      },
    },
  ],
};
