import { type CourseLesson, same, training } from "./bilingual";

const sine = `data=sine&noise=0.05&activation=relu&hidden=1&pieces=true&pace=fast`;
const stuck = "preset=wave-stuck&pieces=true&pace=fast";

export const curve: CourseLesson = {
  id: "curve",
  title: { en: "A curve from pieces", zh: "用片段拼出曲线" },
  summary: { en: "How simple units add up to any shape.", zh: "简单的神经元怎样叠加出任意形状。" },
  steps: [
    {
      id: "1",
      title: { en: "One unit, one hinge", zh: "一个神经元，一个折点" },
      experiment: `${sine}&symbols=w,b&${training("card-network", "card-result")}`,
      text: {
        en: "Predicting a number is called **regression**. This network reads $x$ and predicts the height $y$ of [the curve](#card-result). It has a single hidden ReLU unit.",
        zh: "预测一个数值，叫作**回归 (regression)**。这个网络读入 $x$，预测[曲线](#card-result)的高度 $y$。它只有一个 ReLU 隐藏神经元。",
      },
      question: {
        ask: { en: "What shape can it draw?", zh: "它能画出什么形状？" },
        choices: [
          { en: "Only a straight line", zh: "只能是一条直线" },
          { en: "A flat part joined to a slope", zh: "一段水平线接一段斜线" },
          { en: "A smooth S", zh: "一条光滑的 S 形曲线" },
        ],
        answer: 1,
      },
      task: { en: "Press [Train](#train).", zh: "按[训练](#train)。" },
      why: {
        en: "ReLU is a hinge. $w^{(1)}$ and $b^{(1)}$ place the kink, $w^{(2)}$ sets the slope, and $b^{(2)}$ the height of the flat part. The score under the pictures is now the **RMSE**: the size of a typical miss, so smaller is better.",
        zh: "ReLU 的图像是一条折线。$w^{(1)}$ 和 $b^{(1)}$ 决定折点的位置，$w^{(2)}$ 决定斜率，$b^{(2)}$ 决定水平段的高度。图下方的成绩现在是**均方根误差 (RMSE)**，表示误差通常有多大，越小越好。",
      },
    },
    {
      id: "2",
      title: { en: "Add up the hinges", zh: "把折线加起来" },
      experiment: `${sine}&${training("card-network", "card-result")}`,
      text: {
        en: "The output adds up its units, so each new unit adds one kink. In [the plot](#card-result), the thin lines are the pieces, and the thick one is their sum.",
        zh: "输出是各个神经元的总和，所以每多一个神经元，就多一个折点。[图中](#card-result)的细线是各个分量，粗线是它们的和。",
      },
      question: {
        ask: {
          en: "About how many units will follow this wave closely?",
          zh: "大约要几个神经元，才能贴近这条波形？",
        },
        choices: same("4", "20", "100"),
        answer: 0,
      },
      task: {
        en: "Add [units](#hidden) one at a time, and [train](#train) after each.",
        zh: "逐个增加[神经元](#hidden)，每加一个就[训练](#train)一次。",
      },
      controls: ["hidden", "seed"],
      goal: {
        conditions: [
          { figure: "testRmse", atMost: 0.1 },
          { figure: "units", atMost: 6 },
        ],
        epochs: 1000,
      },
      hints: [
        {
          en: "Down, up, down: that is three slopes. One unit to spare helps.",
          zh: "下降、上升、再下降，一共三段斜线。多留一个神经元会更稳妥。",
        },
      ],
      why: {
        en: "A handful of kinks make the outline, and more round the corners. With enough units, one hidden layer can follow any continuous curve as closely as you like. This is **universal approximation**. It says that such weights exist, not that training will find them.",
        zh: "几个折点就能勾出轮廓，再多一些就能把棱角磨圆。只要神经元足够多，一个隐藏层就能以任意精度逼近任何连续曲线，这叫**万能逼近 (universal approximation)**。但它只保证这样的权重存在，并不保证训练找得到。",
      },
    },
    {
      id: "3",
      title: { en: "Enough units, and still stuck", zh: "神经元够多，却还是卡住" },
      experiment: `${stuck}&symbols=w1,b1&${training("card-network", "card-result")}`,
      text: {
        en: "This recipe comes from a tutorial. It has 10 ReLU units, with positive starting weights and biases of 0. The inputs run from 0 to 1.",
        zh: "这个配置来自一份教程：10 个 ReLU 神经元，初始权重都为正，偏置都是 0。输入的范围是 0 到 1。",
      },
      question: {
        ask: {
          en: "A unit's kink is where $wx + b = 0$. Where do the kinks start?",
          zh: "神经元的折点在 $wx + b = 0$ 处。这些折点一开始在哪里？",
        },
        choices: [
          { en: "Spread evenly", zh: "均匀分布" },
          { en: "In random places", zh: "随机散布" },
          { en: "All at the left edge", zh: "全挤在最左端" },
        ],
        answer: 2,
      },
      task: {
        en: "Look at [the pieces](#card-result), then [train](#train).",
        zh: "先看看[各个分量](#card-result)，再[训练](#train)。",
      },
      why: {
        en: "With no bias, every kink is at $x = 0$, the very edge of the data. Over the data all the units are straight lines, and plain descent moves their kinks very slowly. The RMSE is still above 0.4 at the end.",
        zh: "偏置为零，所有折点就都在 $x = 0$，正好是数据的边缘。在有数据的范围内，每个神经元都只是一条直线，而普通的梯度下降移动折点又非常慢。训练结束时，RMSE 仍然高于 0.4。",
      },
    },
    {
      id: "4",
      title: { en: "Mend it", zh: "怎样改进" },
      experiment: `${stuck}&${training("card-result", "activation-graph")}`,
      text: {
        en: "Three things can help. **Scaling** centres the inputs on zero, where the bends begin. Tanh bends smoothly, like the wave. And Adam gives each parameter a step size of its own.",
        zh: "有三样东西能帮上忙。**缩放 (scaling)** 把输入的中心移到零，也就是弯折开始的地方；Tanh 是光滑的，更接近波形；Adam 则为每个参数单独决定步长。",
      },
      question: {
        ask: {
          en: "With the best settings, how low can the test RMSE go?",
          zh: "用上最好的设置，测试 RMSE 最低能到多少？",
        },
        choices: [
          { en: "To zero", zh: "降到零" },
          { en: "To the size of the noise", zh: "降到噪声的大小" },
          { en: "No lower than now", zh: "不会比现在更低" },
        ],
        answer: 1,
      },
      task: {
        en: "Change one thing at a time, and [train](#train) from [the start](#restart) after each.",
        zh: "每次只改一项，改完都[从头](#restart)再[训练](#train)。",
      },
      controls: ["scaling", "activation", "optimizer", "lr"],
      goal: { conditions: [{ figure: "testRmse", atMost: 0.12 }], epochs: 1000 },
      hints: [
        {
          en: "Use all three: standard scaling, Tanh, and Adam with a rate of 0.03.",
          zh: "三样都用上：标准化、Tanh，以及学习率为 0.03 的 Adam。",
        },
      ],
      why: {
        en: "The points scatter about the true curve by about 0.09, and no network can predict that chance. Once the test error is near the noise, you are done. Notice that the network never grew: only its start and its steps changed.",
        zh: "数据点本身就在真实曲线上下随机偏离约 0.09，这部分任何网络都无法预测。测试误差接近噪声，就算到头了。请注意，网络始终没有变大，变的只是起点和走法。",
      },
    },
  ],
};
