import { type CourseLesson, same, showing, training } from "./bilingual";

const sample = "data=mnist&testSubset=2000&reader=yours";
const tenThousand = `${sample}&subset=10000`;

export const digits: CourseLesson = {
  id: "digits",
  title: { en: "Handwritten digits", zh: "手写数字" },
  summary: {
    en: "Reading MNIST, and why yours are harder.",
    zh: "识别 MNIST，以及你的字为什么更难认。",
  },
  steps: [
    {
      id: "1",
      title: { en: "A picture is a list of numbers", zh: "图像就是一串数" },
      experiment: `${tenThousand}&hidden=&stop=5&${training("card-network")}`,
      text: {
        en: "**MNIST** is a famous set of handwritten digits. Each picture is 28 × 28 pixels, which makes 784 inputs. There is one output neuron for each digit, and **softmax** turns their sums into probabilities. We begin with no hidden layer, and 10,000 pictures.",
        zh: "**MNIST** 是著名的手写数字数据集。每张图有 28 × 28 个像素，也就是 784 个输入。每个数字对应一个输出神经元，**softmax** 把它们的加权和变成概率。我们先不用隐藏层，拿 10,000 张图来训练。",
      },
      question: {
        ask: {
          en: "About how many test digits will it read correctly?",
          zh: "测试集中的数字，它大约能认对多少？",
        },
        choices: same("15%", "50%", "88%"),
        answer: 2,
      },
      task: {
        en: "[Train](#train), and watch the ten tiles on the right of [the network](#card-network). Each is one neuron's weights, drawn as a picture.",
        zh: "[训练](#train)，同时观察[网络图](#card-network)右侧的十个小方块，每一个都是一个神经元的权重画成的图像。",
      },
      why: {
        en: "Nearly 88%. Each neuron's weights become a blurred stencil: positive where its digit usually has ink, and negative where others do. But one stencil cannot fit every way of writing a digit.",
        zh: "接近 88%。每个神经元的权重都变成了一块模糊的模板：这个数字通常有笔迹的地方为正，别的数字有笔迹的地方为负。可是一块模板无法涵盖一个数字的所有写法。",
      },
    },
    {
      id: "2",
      title: { en: "Parts, not stencils", zh: "从整块模板到局部特征" },
      experiment: `${tenThousand}&hidden=&diagram=yours&${training("card-result", "panel-inside")}`,
      text: {
        en: "A hidden layer gives the network many stencils, and lets each digit combine them.",
        zh: "有了隐藏层，网络就有了许多块模板，每个数字都可以把它们组合起来使用。",
      },
      question: {
        ask: {
          en: "What will each hidden unit look for?",
          zh: "每个隐藏神经元会去找什么？",
        },
        choices: [
          { en: "Whole digits", zh: "一个个完整的数字" },
          { en: "Blots and bits of strokes", zh: "斑块和零碎的笔画" },
          { en: "Single pixels", zh: "单个的像素" },
        ],
        answer: 1,
      },
      task: {
        en: "Give it [a hidden layer](#hidden) by typing a width below, and [train](#train). Then write a digit on [the pad](#card-result), and press a unit that it wakes, to see [its weights](#panel-inside).",
        zh: "在下面输入宽度，给它加[一个隐藏层](#hidden)，然后[训练](#train)。再在[手写板](#card-result)上写一个数字，点击一个被激活的神经元，看看[它的权重](#panel-inside)。",
      },
      controls: ["hidden"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.91 }], epochs: 5 },
      hints: [{ en: "Try 128 units.", zh: "试试 128 个神经元。" }],
      why: {
        en: "No unit is told what to look for, and few find anything that we would name. Yet together they do better: 128 of them read about 92%. More pictures and more epochs take it much further, as you can try in the Digits workspace.",
        zh: "没有人告诉这些神经元该找什么，它们找到的东西也大多叫不出名字，合在一起却更管用：128 个神经元能认对大约 92%。图更多、轮数更多，成绩还能好得多，你可以到“数字”工作区去试。",
      },
    },
    {
      id: "3",
      title: { en: "Now your own", zh: "轮到你来写" },
      experiment: `${tenThousand}&hidden=128&stop=5&epoch=5&diagram=yours&score=none&${showing("card-result")}`,
      text: {
        en: "This network has been trained for you. All the digits that it has seen were scaled to one size and centred, and the pad does the same to yours.",
        zh: "这个网络已经替你训练好了。它见过的数字都被缩放到同样的大小，并且居中摆放；手写板对你写的字也会这样处理。",
      },
      question: {
        ask: {
          en: "Without that, how will it read a small, neat digit in a corner?",
          zh: "如果不做这些处理，在角落里工整地写一个小小的数字，它会认得怎么样？",
        },
        choices: [
          { en: "Correctly: its shape is the same", zh: "能认对，形状又没有变" },
          { en: "Often wrongly", zh: "常常认错" },
        ],
        answer: 1,
      },
      task: {
        en: "Write a few digits on [the pad](#card-result). Then switch off “Centre and scale”, and write one in a corner. Try a 1 with a foot, too.",
        zh: "在[手写板](#card-result)上写几个数字。然后关掉“居中并缩放”，在角落里再写一个。也试试底下带一横的 1。",
      },
      why: {
        en: "Each weight is tied to one pixel, so to this network a shifted digit is a new picture. And MNIST was written by Americans, with pens: your mouse, and the forms that you learnt at school, may be new to it. A test score holds only for data like the test's. Such a gap is called **distribution shift**.",
        zh: "每个权重只对应一个固定的像素，所以对这个网络来说，数字挪个位置就成了另一张图。何况 MNIST 是美国人用笔写的，你用鼠标写的字、你在学校学的写法，它可能都没见过。测试成绩只对与测试集相似的数据才算数，这种差距叫作**分布偏移 (distribution shift)**。",
      },
    },
    {
      id: "4",
      title: { en: "Teach it variety", zh: "数据增强" },
      experiment: `${sample}&subset=1000&hidden=64&lr=0.003&${training("card-data", "panel-loss")}`,
      text: {
        en: "A digit that is tilted or wobbly is still the same digit. **Data augmentation** uses that: it distorts each training picture anew in every epoch. To make the effect plain, this network gets only 1,000 pictures.",
        zh: "数字歪一点、抖一点，仍然是同一个数字。**数据增强 (data augmentation)** 利用的就是这一点：每一轮都把每张训练图重新变形。为了让效果更明显，这个网络只有 1,000 张图可用。",
      },
      question: {
        ask: {
          en: "The test digits are not distorted. What will training on distorted ones do to the test score?",
          zh: "测试用的数字没有变形。用变形后的图来训练，测试成绩会怎样？",
        },
        choices: [
          { en: "Lower it", zh: "下降" },
          { en: "Nothing", zh: "不变" },
          { en: "Raise it", zh: "上升" },
        ],
        answer: 2,
      },
      task: {
        en: "[Train](#train) as it is. Then raise [Turn and stretch](#affine) and [Wobble](#elastic), and train again.",
        zh: "先照原样[训练](#train)。然后调高[仿射变形](#affine)和[弹性变形](#elastic)，再训练一次。",
      },
      controls: ["affine", "elastic"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.89 }], epochs: 30 },
      hints: [{ en: "Set both to 0.5.", zh: "把两项都设为 0.5。" }],
      why: {
        en: "The score rises from about 84% to about 91%, with no new pictures. The network never sees the same pixels twice, so it cannot learn them by heart. The model that comes with the Digits workspace was trained this way, and on generated strokes in forms from around the world.",
        zh: "一张新图也没有加，成绩就从 84% 左右升到了 91% 左右。网络每次看到的像素都不一样，也就没法死记硬背。“数字”工作区自带的模型正是这样训练的，另外还用上了按世界各地写法生成的笔迹。",
      },
    },
  ],
};
