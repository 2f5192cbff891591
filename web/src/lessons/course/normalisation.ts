import { type CourseLesson, training } from "./bilingual";

const circle = "data=circle&optimizer=sgd";
const withLayers = training("panel-layers", "card-result");
const accuracy = (atLeast: number) => [{ figure: "testAccuracy" as const, atLeast }];

export const normalisation: CourseLesson = {
  id: "normalisation",
  title: { en: "Normalisation", zh: "归一化" },
  summary: {
    en: "Keeping each layer's sums where they can learn.",
    zh: "把每一层的加权和保持在学得动的范围内。",
  },
  steps: [
    {
      id: "centre",
      title: { en: "Back to the steep part", zh: "拉回到陡的那一段" },
      experiment: `${circle}&hidden=8,8&activation=sigmoid&bias=8&health=outputs&${training("activation-graph", "card-result", "panel-layers")}`,
      text: {
        en: "A sigmoid learns only where [its slope](#activation-graph) is not flat. Here every sum $z$ starts near 8, far off to the right, so every output $a$ is stuck at 1. **Batch normalisation** shifts and scales each unit's sums to a mean of 0 and a variance of 1, over the batch.",
        zh: "sigmoid 只有在[导数](#activation-graph)不接近零的地方才学得动。这里所有的加权和 $z$ 一开始都在 8 附近，远在图像右侧之外，输出 $a$ 全都卡在 1。**批归一化 (batch normalization)** 在每一批样本上，把每个神经元的加权和调整到均值为 0、方差为 1。",
      },
      question: {
        ask: {
          en: "With it, what is left of that bias of 8?",
          zh: "做了批归一化，这个大小为 8 的偏置还起多少作用？",
        },
        choices: [
          { en: "All of it", zh: "和原来一样" },
          { en: "About half", zh: "大约一半" },
          { en: "Nothing", zh: "完全不起作用" },
        ],
        answer: 2,
      },
      task: {
        en: "[Train](#train) as it is. Then set [normalisation](#norm) to Batch, train again, and compare [the outputs](#panel-layers).",
        zh: "先照原样[训练](#train)。再把[归一化](#norm)设为批归一化，重新训练，比较[各层的输出](#panel-layers)。",
      },
      controls: ["norm"],
      goal: { conditions: accuracy(0.95), epochs: 100 },
      why: {
        en: "A bias adds the same to every example, so taking away the mean takes it away too. Each unit then learns a scale and a shift of its own, which start harmlessly at 1 and 0.",
        zh: "偏置给每个样本加的是同一个数，减去均值时就被一起减掉了。之后每个神经元再自己学一个缩放和一个平移，它们从 1 和 0 开始，起初不改变什么。",
      },
    },
    {
      id: "deep",
      title: { en: "Ten sigmoid layers", zh: "十层 sigmoid" },
      experiment: `${circle}&hidden=8,8,8,8,8,8,8,8,8,8&activation=sigmoid&health=depth&${withLayers}`,
      text: {
        en: "Each sigmoid layer shrinks the differences between examples, and on the way back it shrinks the gradient. [The chart](#panel-layers) shows how little of it reaches the first layers.",
        zh: "每过一层 sigmoid，样本之间的差别就缩小一次；往回传时，梯度也缩小一次。从[图中](#panel-layers)可以看到，传到前几层的梯度已经所剩无几。",
      },
      question: {
        ask: {
          en: "Normalisation stretches those differences out again. What will it do to the first layer's gradient?",
          zh: "归一化会把缩小的差别重新拉开。第一层的梯度会怎样？",
        },
        choices: [
          { en: "Nothing: it acts only on the way forwards", zh: "不变，归一化只影响前向传播" },
          { en: "Make it far larger", zh: "大得多" },
          { en: "Make it smaller still", zh: "变得更小" },
        ],
        answer: 1,
      },
      task: {
        en: "Set [normalisation](#norm) to Batch, see what becomes of the slope in the chart, and [train](#train).",
        zh: "把[归一化](#norm)设为批归一化，看看图中的斜线变成什么样，然后[训练](#train)。",
      },
      controls: ["norm"],
      goal: { conditions: accuracy(0.85), epochs: 150 },
      why: {
        en: "Whatever stretches the signal forwards stretches the gradient backwards by as much. So each layer's normalisation undoes its sigmoid's shrinking, and all ten layers learn.",
        zh: "前向传播时信号被放大多少，反向传播时梯度也被放大多少。每一层的归一化正好抵消了 sigmoid 造成的缩小，十层就都学得动了。",
      },
    },
    {
      id: "small",
      title: { en: "When the batch is tiny", zh: "批量很小的时候" },
      experiment: `${circle}&hidden=16,16&activation=relu&batch=2&lr=0.03&norm=batch&score=loss&${training("card-result", "panel-loss")}`,
      text: {
        en: "A batch's mean is only a guess at the true one, and this batch has 2 examples. **Layer normalisation** needs no other examples: it takes the mean and the variance over the units of one layer, for each example apart.",
        zh: "一批样本的均值只是对真实均值的估计，而这里每批只有 2 个样本。**层归一化 (layer normalization)** 不依赖别的样本：它对每个样本分别计算，在同一层的各个神经元上求均值和方差。",
      },
      question: {
        ask: {
          en: "What does batch normalisation make of any two different sums?",
          zh: "任意两个不相等的加权和，经过批归一化会变成什么？",
        },
        choices: [
          { en: "Always −1 and 1", zh: "总是 −1 和 1" },
          { en: "Always 0 and 0", zh: "总是 0 和 0" },
          { en: "It depends on the sums", zh: "要看它们原来是多少" },
        ],
        answer: 0,
      },
      task: {
        en: "[Train](#train), and watch [the loss](#panel-loss). Then set [normalisation](#norm) to Layer, and train again.",
        zh: "[训练](#train)并观察[损失](#panel-loss)。再把[归一化](#norm)设为层归一化，重新训练。",
      },
      controls: ["norm"],
      goal: { conditions: accuracy(0.98), epochs: 50 },
      why: {
        en: "Two numbers with a mean of 0 and a variance of 1 can only be −1 and 1, so all that is left is which was larger. Batch normalisation wants a few dozen examples at a time. Layer normalisation works with any number, which is one reason why language models use it.",
        zh: "均值为 0、方差为 1 的两个数，只能是 −1 和 1，留下的信息只有谁大谁小。批归一化需要每批有几十个样本；层归一化对批量没有要求，这也是语言模型采用它的原因之一。",
      },
    },
  ],
};
