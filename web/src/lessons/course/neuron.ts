import { type CourseLesson, same, showing, training } from "./bilingual";

const blobs = "data=gauss&hidden=&showTest=false&score=none";

export const neuron: CourseLesson = {
  id: "neuron",
  title: { en: "One neuron", zh: "一个神经元" },
  summary: { en: "Weights, a bias and a line.", zh: "权重、偏置和一条直线。" },
  steps: [
    {
      id: "1",
      title: { en: "Multiply, then add", zh: "先乘，再加" },
      experiment: `preset=neuron&symbols=w,b&${showing("card-network")}`,
      text: {
        en: "A **neuron**, or unit, multiplies each input $x$ by a **weight** $w$, adds up the products, and adds one more number, its **bias** $b$. $$z = w_1 x_1 + w_2 x_2 + w_3 x_3 + b$$ In [this one](#card-network) the output $z$ is 2.3. Point at any symbol, here or there, to find its twin.",
        zh: "**神经元 (neuron)** 做的是加权求和：每个输入 $x$ 乘以各自的**权重 (weight)** $w$，相加之后，再加上**偏置 (bias)** $b$。$$z = w_1 x_1 + w_2 x_2 + w_3 x_3 + b$$ [图中这个神经元](#card-network)的输出 $z$ 是 2.3。指一指文中或图中的符号，另一边的同一个符号就会亮起来。",
      },
      question: {
        ask: {
          en: "Raise $w_3$ by 1, from −0.5 to 0.5. What will $z$ be?",
          zh: "把 $w_3$ 加 1，从 −0.5 变成 0.5，$z$ 会是多少？",
        },
        choices: same("2.8", "3.3", "5.3"),
        answer: 2,
      },
      task: {
        en: "Press $w_3$ in [the picture](#card-network), type 0.5 in the box under it, and press Enter.",
        zh: "点击[图中](#card-network)的 $w_3$，在下方的输入框里填 0.5，再按回车。",
      },
      controls: ["edits"],
      goal: { conditions: [{ figure: "output", atLeast: 5.3, atMost: 5.3 }], epochs: 0 },
      why: {
        en: "$w_3$ multiplies $x_3 = 3$, so raising it by 1 raises $z$ by 3, to 5.3. The larger an input, the more its weight matters. The bias multiplies nothing: raise $b$ by 1, and $z$ rises by exactly 1.",
        zh: "$w_3$ 乘的是 $x_3 = 3$，所以它加 1，$z$ 就加 3，变成 5.3。输入越大，对应权重的影响就越大。偏置不与任何输入相乘：$b$ 加 1，$z$ 也正好加 1。",
      },
      code: {
        lines: "x = [1, 2, 3]\nw = [0.2, 0.8, 0.5]\nb = 2\nz = b\nfor i in range(3):\n    z += ___",
        choices: ["x[i] + w[i]", "x[i] * w[i]", "x[i] * w[i] + b"],
        answer: 1,
        why: {
          en: "Each input meets its own weight, and the bias is added just once.",
          zh: "每个输入乘以自己的权重，偏置只加一次。",
        },
      },
    },
    {
      id: "2",
      title: { en: "Weights turn a line", zh: "权重让直线转动" },
      experiment: `${blobs}&weights=1,-1,0&symbols=w,z&${showing("card-network", "card-result")}`,
      text: {
        en: "Now the inputs are a point's two coordinates, $x_1$ and $x_2$. The neuron answers “class 1” where its sum $z$ is positive and “class 0” where it is negative. The border in [the plot](#card-result) is where $z = 0$: a straight line. **Accuracy** is the share of points that lie on their own side of it.",
        zh: "现在输入是一个点的两个坐标 $x_1$ 和 $x_2$。加权和 $z$ 为正，神经元就判为“类别 1”；为负，就判为“类别 0”。[图中](#card-result)的分界线就是 $z = 0$ 的地方，是一条直线。落在正确一侧的点所占的比例，叫作**准确率 (accuracy)**。",
      },
      question: {
        ask: {
          en: "Now $z = x_1 - x_2$, and its line cuts through both clouds. Which sum is positive for the upper right cloud and negative for the other?",
          zh: "现在 $z = x_1 - x_2$，直线正好从两簇点中间穿了过去。哪个式子对右上方那一簇为正、对另一簇为负？",
        },
        choices: same("$x_1 + x_2$", "$x_2 - x_1$", "$-x_1 - x_2$"),
        answer: 0,
      },
      task: {
        en: "Press $w_1$ or $w_2$ in [the network](#card-network), change it, and watch the border turn.",
        zh: "点击[网络图](#card-network)中的 $w_1$ 或 $w_2$，改一改，看分界线怎样转动。",
      },
      controls: ["edits"],
      goal: { conditions: [{ figure: "trainAccuracy", atLeast: 0.98 }], epochs: 0 },
      hints: [{ en: "Change $w_2$ from −1 to 1.", zh: "把 $w_2$ 从 −1 改成 1。" }],
      why: {
        en: "Think of the two weights as an arrow that points towards class 1. The border always lies at a right angle to that arrow, so changing one weight turns it.",
        zh: "两个权重合起来是一个指向类别 1 的向量。分界线总是与这个向量垂直，所以改变其中一个权重，分界线就会转动。",
      },
      code: {
        lines:
          "x1, x2 = 0.9, 1.1\nw, b = [1, 1], 0\nz = w[0] * x1 + w[1] * x2 + b\nis_class_1 = ___",
        choices: ["z == 1", "z > 0", "z < 0"],
        answer: 1,
        why: {
          en: "Only the sign of the sum decides the class.",
          zh: "类别只取决于加权和的正负。",
        },
      },
    },
    {
      id: "3",
      title: { en: "The bias slides it", zh: "偏置让直线平移" },
      experiment: `${blobs}&weights=1,1,2&symbols=w,b,z,output&${showing("card-network", "card-result", "activation-graph")}`,
      text: {
        en: "These weights point the right way, yet many points are on the wrong side. The bias $b$ is 2.",
        zh: "这组权重的方向是对的，但仍有许多点在错误的一侧。此时偏置 $b$ 是 2。",
      },
      question: {
        ask: {
          en: "What will the border do as you lower the bias?",
          zh: "减小偏置时，分界线会怎样？",
        },
        choices: [
          { en: "Turn", zh: "转动" },
          { en: "Slide, without turning", zh: "平移，但不转动" },
          { en: "Bend", zh: "弯曲" },
        ],
        answer: 1,
      },
      task: {
        en: "Press $b$ in [the network](#card-network), and change it.",
        zh: "点击[网络图](#card-network)中的 $b$，修改它的值。",
      },
      controls: ["edits"],
      goal: { conditions: [{ figure: "trainAccuracy", atLeast: 0.98 }], epochs: 0 },
      hints: [
        { en: "The gap is in the middle of the plot. Try 0.", zh: "空隙就在图的正中间，试试 0。" },
      ],
      why: {
        en: "The bias adds the same amount everywhere, so the line slides and keeps its direction. The colour fades near the line because $z$ passes through [a **sigmoid**](#activation-graph), which squeezes any number into a probability $\\hat y$: $$\\hat y = \\frac{1}{1 + e^{-z}}$$",
        zh: "偏置给每个位置都加上同一个数，所以直线只平移，方向不变。直线附近的颜色较浅，是因为 $z$ 还要经过 [**sigmoid** 函数](#activation-graph)，它把任意实数变成一个概率 $\\hat y$：$$\\hat y = \\frac{1}{1 + e^{-z}}$$",
      },
      code: {
        lines: "def sigmoid(z):\n    a = ___\n    return a",
        choices: ["1 / (1 + np.exp(z))", "np.exp(-z)", "1 / (1 + np.exp(-z))"],
        answer: 2,
        why: {
          en: "A large sum gives nearly 1, a very negative one nearly 0, and the border one half.",
          zh: "加权和很大时结果接近 1，是绝对值很大的负数时接近 0，在分界线上正好是一半。",
        },
      },
    },
    {
      id: "4",
      title: { en: "Let it find the line", zh: "让它自己找直线" },
      experiment: `data=moons&hidden=&stop=300&symbols=w,b&${training("card-network", "card-result")}`,
      text: {
        en: "**Training** does what you just did: it nudges $w_1$, $w_2$ and $b$, over and over. Some points are kept out of training, to **test** the result on data that the neuron has never seen.",
        zh: "**训练 (training)** 做的就是你刚才做的事：一遍又一遍地微调 $w_1$、$w_2$ 和 $b$。有一部分点不参加训练，留作**测试 (test)**，用来看神经元在没见过的数据上表现如何。",
      },
      question: {
        ask: {
          en: "How well can one neuron part these two moons?",
          zh: "一个神经元能把这两个月牙分得多好？",
        },
        choices: [
          { en: "No better than guessing", zh: "和瞎猜差不多" },
          { en: "Mostly, but not at the tips", zh: "大部分能分对，但月牙尖不行" },
          { en: "Perfectly, given time", zh: "只要时间够，就能全对" },
        ],
        answer: 1,
      },
      task: {
        en: "Press [Train](#train), and watch until the line settles.",
        zh: "按[训练](#train)，一直看到直线不再移动。",
      },
      why: {
        en: "Test accuracy settles near 85%. More training cannot help: a single neuron can only draw a straight line, and no straight line parts the moons. For that, we need several neurons.",
        zh: "测试准确率停在 85% 左右，再练也没有用：单个神经元只能画直线，而没有哪条直线能把两个月牙分开。这就需要多个神经元了。",
      },
      code: {
        lines:
          "z = np.array([2.1, -0.4, 0.3, -1])\ny = np.array([1, 0, 0, 0])\naccuracy = np.mean(___)",
        choices: ["(z > 0) == y", "z == y", "z - y"],
        answer: 0,
        why: {
          en: "NumPy compares all the examples at once, and the mean counts each True as 1.",
          zh: "NumPy 一次比较所有样本，求平均时每个 True 按 1 计。",
        },
      },
    },
  ],
};
