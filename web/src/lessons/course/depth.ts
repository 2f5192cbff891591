import { type CourseLesson, training } from "./bilingual";

const circle = "data=circle&optimizer=sgd";
const sigmoids = `${circle}&hidden=8,8,8,8,8,8,8,8&activation=sigmoid`;
const solved = [{ figure: "testAccuracy" as const, atLeast: 0.95 }];

export const depth: CourseLesson = {
  id: "depth",
  title: { en: "Starting weights and depth", zh: "初始权重与深度" },
  summary: { en: "Why gradients vanish or explode.", zh: "梯度为什么会消失或爆炸。" },
  steps: [
    {
      id: "1",
      title: { en: "Why not start at zero?", zh: "为什么不从零开始？" },
      experiment: `${circle}&hidden=4&init=zeros&${training("card-network", "card-result")}`,
      text: {
        en: "Random starting weights bring luck into training. Zero looks like a fairer start, so every weight in [this network](#card-network) is zero.",
        zh: "随机的初始权重让训练要看运气，从零开始似乎更公平。所以[这个网络](#card-network)的权重全都是零。",
      },
      question: {
        ask: { en: "How will it train?", zh: "它会训练得怎么样？" },
        choices: [
          { en: "Better than from a random start", zh: "比随机起点更好" },
          { en: "Slowly, but it gets there", zh: "慢一些，但终究能学会" },
          { en: "Not at all", zh: "完全学不会" },
        ],
        answer: 2,
      },
      task: {
        en: "[Train](#train). Then choose other [starting weights](#init), and train again.",
        zh: "先[训练](#train)。然后换一种[初始权重](#init)，再训练一次。",
      },
      controls: ["init"],
      goal: { conditions: solved, epochs: 150 },
      hints: [{ en: "Xavier suits these tanh units.", zh: "这些 tanh 神经元适合用 Xavier。" }],
      why: {
        en: "Gradients travel back along the weights, so zeros pass nothing. Any other shared value fails too: units that start alike get the same gradients, and stay alike for ever. Chance is there to **break the symmetry**.",
        zh: "梯度要沿着权重往回传，权重为零就什么也传不回去。全都取别的同一个值也不行：起点相同的神经元得到的梯度也相同，永远一模一样。随机，是为了**打破对称 (break the symmetry)**。",
      },
    },
    {
      id: "2",
      title: { en: "Too large a start", zh: "初始权重太大" },
      experiment: `${circle}&hidden=16,16,16,16,16,16,16,16&activation=relu&init=normal&health=outputs&${training("panel-layers", "diagnosis")}`,
      text: {
        en: "So the weights must be random, but how large? This network has 8 ReLU layers of 16 units, and its weights are about 1 in size.",
        zh: "权重必须是随机的，可是该多大呢？这个网络有 8 个 ReLU 层，每层 16 个神经元，权重的大小在 1 左右。",
      },
      question: {
        ask: { en: "What will the first steps of training do?", zh: "训练的头几步会发生什么？" },
        choices: [
          { en: "Learn quickly", zh: "学得很快" },
          { en: "Barely move", zh: "几乎不动" },
          { en: "Blow up", zh: "数值爆炸" },
        ],
        answer: 2,
      },
      task: {
        en: "In [the table](#panel-layers), compare the outputs of the first and last hidden layers. [Train](#train). Then do both again with other [starting weights](#init).",
        zh: "在[表中](#panel-layers)比较第一个和最后一个隐藏层的输出，然后[训练](#train)。再换一种[初始权重](#init)，重做一遍。",
      },
      controls: ["init"],
      goal: { conditions: solved, epochs: 100 },
      hints: [{ en: "He is made for ReLU.", zh: "He 初始化是专为 ReLU 设计的。" }],
      why: {
        en: "Each unit adds up 16 terms, so each layer magnifies the signal, and the loss starts above 1,000. The gradients **explode** with it. **He** weights are the smaller, the more inputs a unit has, which keeps the signal level through ReLU layers. **Xavier** weights do the same for tanh.",
        zh: "每个神经元要把 16 项加起来，于是每过一层信号就放大一次，损失一开始就超过 1,000，梯度也随之**爆炸 (exploding gradients)**。**He** 初始化按输入的个数缩小权重，让信号经过 ReLU 层后大小不变；**Xavier** 初始化对 tanh 起同样的作用。",
      },
    },
    {
      id: "3",
      title: { en: "Vanishing gradients", zh: "梯度消失" },
      experiment: `${sigmoids}&health=depth&${training("activation-graph", "card-result", "panel-layers")}`,
      text: {
        en: "These 8 layers start at a sensible size, and use the sigmoid. [Its slope](#activation-graph) is never more than 0.25, and on its way back the gradient is multiplied by one slope in each layer.",
        zh: "这 8 层的初始权重大小合适，激活函数是 sigmoid。[它的导数](#activation-graph)最大只有 0.25，而梯度往回传时，每过一层就要乘一次导数。",
      },
      question: {
        ask: {
          en: "How does the first layer's gradient compare with the last one's?",
          zh: "第一层的梯度与最后一层相比如何？",
        },
        choices: [
          { en: "About the same", zh: "差不多" },
          { en: "About 8 times smaller", zh: "大约是后者的 1/8" },
          { en: "Over 10,000 times smaller", zh: "不到后者的 1/10,000" },
        ],
        answer: 2,
      },
      task: {
        en: "[Train](#train), and look at the gradient sizes in [the chart](#panel-layers). Then try another [activation](#activation).",
        zh: "[训练](#train)，并在[图中](#panel-layers)查看各层梯度的大小。然后换一种[激活函数](#activation)。",
      },
      controls: ["activation"],
      goal: { conditions: solved, epochs: 100 },
      hints: [{ en: "Which activations have a slope of 1?", zh: "哪些激活函数的导数能达到 1？" }],
      why: {
        en: "A quarter of a quarter of a quarter soon comes to nothing: the gradient **vanishes**, and the first layers never learn. Tanh has a slope of 1 near zero, and ReLU wherever it is on. That is much of why they replaced the sigmoid in hidden layers.",
        zh: "四分之一的四分之一的四分之一，很快就所剩无几。这就是**梯度消失 (vanishing gradients)**，前面几层根本学不动。Tanh 在零附近的导数是 1，ReLU 只要被激活，导数也一样。它们能在隐藏层中取代 sigmoid，主要就是这个原因。",
      },
    },
    {
      id: "4",
      title: { en: "A short way back", zh: "给梯度一条捷径" },
      experiment: `${sigmoids}&health=depth&${training("panel-layers", "card-result", "card-network")}`,
      text: {
        en: "There is another cure. With a **skip connection**, a layer adds its result to its input, and does not replace it. [The network](#card-network) shows each as an arrow over its layer.",
        zh: "还有一种办法。有了**跳跃连接 (skip connection)**，也叫残差连接，每一层不再用自己的结果替换输入，而是把结果加到输入上。[网络图](#card-network)用跨过一层的箭头来表示它。",
      },
      question: {
        ask: {
          en: "Can that rescue the same 8 sigmoid layers?",
          zh: "这样能救活同样的 8 个 sigmoid 层吗？",
        },
        choices: [
          { en: "Yes", zh: "能" },
          { en: "No, the slopes are as small as before", zh: "不能，导数还是那么小" },
        ],
        answer: 0,
      },
      task: {
        en: "Switch on [skip connections](#skip), see what happens to the gradients in [the chart](#panel-layers), and [train](#train).",
        zh: "打开[跳跃连接](#skip)，看看[各层](#panel-layers)的梯度有什么变化，然后[训练](#train)。",
      },
      controls: ["skip"],
      goal: { conditions: solved, epochs: 400 },
      why: {
        en: "The slope of “input plus result” is 1 plus the slope of the result. However small that is, the 1 carries the gradient back whole. Nearly all very deep networks, large language models among them, are built this way.",
        zh: "“输入加结果”的导数，等于 1 加上结果的导数。不管后一项多小，那个 1 都能把梯度完整地带回去。几乎所有很深的网络都是这样搭起来的，大语言模型也不例外。",
      },
    },
  ],
};
