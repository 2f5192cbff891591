import { type CourseLesson, showing, training } from "./bilingual";

const solved = [{ figure: "testAccuracy" as const, atLeast: 0.95 }];

const cause = { en: "Train it first. What is wrong?", zh: "先训练一下。问题出在哪里？" };
const mend = {
  en: "Change the one setting that is at fault, [restart](#restart), and [train](#train).",
  zh: "只改出问题的那一项设置，[重新开始](#restart)，再[训练](#train)。",
};

export const debugging: CourseLesson = {
  id: "debugging",
  title: { en: "Debugging, then PyTorch", zh: "排查故障，走向 PyTorch" },
  summary: {
    en: "Mend three broken networks, and move on.",
    zh: "排查三个有问题的网络，再转向 PyTorch。",
  },
  steps: [
    {
      id: "1",
      title: { en: "The first patient", zh: "故障一" },
      experiment: `data=sine&activation=relu&optimizer=sgd&lr=3&score=loss&${training("card-result", "panel-loss")}`,
      text: {
        en: "A broken network seldom shows an error message. It just learns badly. So look before you change anything: press [Train](#train), and start with [the loss](#panel-loss).",
        zh: "网络出了问题很少会报错，只是学不好。所以先观察，别急着改：按[训练](#train)，从[损失](#panel-loss)看起。",
      },
      question: {
        ask: cause,
        choices: [
          { en: "There are too few units", zh: "神经元太少" },
          { en: "The steps are too large", zh: "步子太大" },
          { en: "The data is too noisy", zh: "数据的噪声太大" },
        ],
        answer: 1,
      },
      task: mend,
      controls: ["hidden", "lr", "batch"],
      goal: { conditions: [{ figure: "testRmse", atMost: 0.2 }], epochs: 300 },
      hints: [
        {
          en: "A small network would level off. What makes a loss *grow*?",
          zh: "网络太小，损失只会降不下去。什么会让损失*变大*？",
        },
        { en: "Try a rate of 0.1.", zh: "试试 0.1 的学习率。" },
      ],
      why: {
        en: "A loss that shoots up until the numbers overflow nearly always means too high a learning rate. In your own code it shows as `nan`. Divide the rate by ten, and try again.",
        zh: "损失一路飙升直到数值溢出，几乎总是因为学习率太大。在你自己的代码里，它表现为 `nan`。把学习率除以十，再试一次。",
      },
    },
    {
      id: "2",
      title: { en: "The second patient", zh: "故障二" },
      experiment: `data=circle&activation=relu&bias=-3&health=outputs&${training("card-network", "card-result", "panel-layers")}`,
      text: {
        en: "This one's loss will not move. When the loss tells you nothing, look inside: at the tiles in [the network](#card-network), and at [each layer's outputs](#panel-layers).",
        zh: "这个网络的损失始终不变。从损失上看不出原因时，就要看网络内部：看[网络图](#card-network)中的小方块，再看[各层的输出](#panel-layers)。",
      },
      question: {
        ask: cause,
        choices: [
          { en: "The units are dead", zh: "神经元死了" },
          { en: "The rate is too low", zh: "学习率太小" },
          { en: "It is overfitting", zh: "过拟合了" },
        ],
        answer: 0,
      },
      task: mend,
      controls: ["bias", "lr", "batch"],
      goal: { conditions: solved, epochs: 200 },
      hints: [
        {
          en: "The tiles are blank. When does a ReLU give zero everywhere?",
          zh: "小方块都是空白的。ReLU 什么时候会处处输出零？",
        },
        { en: "Set the starting bias to 0.", zh: "把初始偏置设为 0。" },
      ],
      why: {
        en: "A bias of −3 keeps the second layer's sums negative for every example, so its ReLUs pass nothing forwards and no gradient back. No rate can help, since any rate times zero is zero. One huge step in mid-training can kill units in the same way.",
        zh: "−3 的偏置让第二层的加权和对所有样本都为负，这些 ReLU 既不向前传信号，也不往回传梯度。调学习率没有用，因为多大的数乘以零都是零。训练中途一步迈得太大，也会这样把神经元“杀死”。",
      },
    },
    {
      id: "3",
      title: { en: "The third patient", zh: "故障三" },
      experiment: `data=spiral&hidden=16,16&activation=relu&penalty=l2&lambda=0.3&${training("card-network", "card-result")}`,
      text: {
        en: "This network starts out alive, and ends up blank. Watch the weights in [the network](#card-network) as it trains.",
        zh: "这个网络起初还正常，练到最后却什么也分不出来。训练时请留意[网络图](#card-network)中的权重。",
      },
      question: {
        ask: cause,
        choices: [
          { en: "The spiral needs more layers", zh: "螺旋需要更多的层" },
          { en: "The batches are too small", zh: "批太小" },
          { en: "Something is shrinking the weights", zh: "有什么东西在缩小权重" },
        ],
        answer: 2,
      },
      task: mend,
      controls: ["hidden", "batch", "lambda"],
      goal: { conditions: solved, epochs: 300 },
      hints: [
        {
          en: "It fails on the training data too, so it is not overfitting. Does it need a remedy for that?",
          zh: "它连训练数据都学不会，所以不是过拟合。那还用得着防过拟合的手段吗？",
        },
        { en: "Lower the penalty's strength to 0.001.", zh: "把正则强度降到 0.001。" },
      ],
      why: {
        en: "The penalty outweighed the loss, so the cheapest network was one with no weights. Work in this order: first make the network fit the training data, even overfit it, and only then add remedies. Outside the lessons, the line under the panels names faults like these for you.",
        zh: "正则项压过了损失，于是最划算的网络就是权重全为零的网络。正确的顺序是：先让网络拟合训练数据，哪怕过拟合，然后再加对策。在课程之外，面板下方的那一行字会替你指出这类故障。",
      },
    },
    {
      id: "4",
      title: { en: "On to PyTorch", zh: "走向 PyTorch" },
      experiment: `data=moons&hidden=8&activation=relu&optimizer=sgd&stop=300&library=pytorch&score=none&${showing("panel-code")}`,
      text: {
        en: "You now know every part of a neural network. Larger ones are built with a library such as **PyTorch**. [Code](#panel-code) shows this experiment both in NumPy and in PyTorch.",
        zh: "神经网络的每个部件你都已经认识了。更大的网络要用 **PyTorch** 这样的库来搭建。[代码](#panel-code)面板同时给出了这个实验的 NumPy 版本和 PyTorch 版本。",
      },
      question: {
        ask: {
          en: "Which part will you no longer write yourself?",
          zh: "哪一部分以后不用你自己写了？",
        },
        choices: [
          { en: "The choice of layers", zh: "各层的选择" },
          { en: "Backpropagation", zh: "反向传播" },
          { en: "The training loop", zh: "训练循环" },
        ],
        answer: 1,
      },
      task: {
        en: "Compare the two programs. Change [the layers](#hidden) or [the optimiser](#optimizer), and see which lines follow. Then save one, and run it.",
        zh: "比较这两个程序。改一改[隐藏层](#hidden)或[优化器](#optimizer)，看哪几行跟着变。然后保存其中一个，运行看看。",
      },
      controls: ["hidden", "activation", "optimizer", "lr"],
      why: {
        en: "PyTorch records the forward pass, and `backward()` applies the chain rule to that record. This is **automatic differentiation**. Everything else is still up to you: the rate, the starting weights, an honest test, and looking inside when it will not learn.",
        zh: "PyTorch 会记录前向传播的过程，`backward()` 再对这份记录应用链式法则，这叫**自动微分 (automatic differentiation)**。其余的事仍然要靠你：选学习率，定初始权重，如实地做测试，以及在网络学不动时检查它的内部。",
      },
    },
  ],
};
