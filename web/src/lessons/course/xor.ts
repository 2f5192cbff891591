import { type CourseLesson, same, training } from "./bilingual";

const xorData = `data=xor&${training("card-network", "card-result")}`;
const solved = { figure: "testAccuracy", atLeast: 0.95 } as const;

export const xor: CourseLesson = {
  id: "xor",
  title: { en: "Why activations?", zh: "为什么需要激活函数" },
  summary: { en: "XOR, the pattern that no line can part.", zh: "异或：直线分不开的图案。" },
  steps: [
    {
      id: "1",
      title: { en: "More layers, same line", zh: "层数再多，还是直线" },
      experiment: `${xorData}&hidden=8,8&activation=linear&stop=200&symbols=W`,
      text: {
        en: "In [this pattern](#card-result), called **XOR**, a point's class depends on whether $x_1$ and $x_2$ have the same sign. No straight line parts it. So here are two hidden layers, whose units only multiply and add.",
        zh: "[这个图案](#card-result)叫作**异或 (XOR)**：一个点的类别取决于 $x_1$ 和 $x_2$ 是否同号。任何直线都分不开它。于是我们加了两个隐藏层，其中的神经元只做乘法和加法。",
      },
      question: {
        ask: {
          en: "What border will these 16 hidden units learn?",
          zh: "这 16 个隐藏神经元会学出什么样的分界线？",
        },
        choices: [
          { en: "A cross that parts the classes", zh: "一个十字，把两类分开" },
          { en: "A smooth curve", zh: "一条光滑的曲线" },
          { en: "Still one straight line", zh: "仍然是一条直线" },
        ],
        answer: 2,
      },
      task: {
        en: "Press [Train](#train). Each tile in [the network](#card-network) shows what one unit computes over the plane.",
        zh: "按[训练](#train)。[网络图](#card-network)中的每个小方块，画的是一个神经元在整个平面上的输出。",
      },
      why: {
        en: "Every tile is a plain slope, and accuracy is little better than a guess. A sum of slopes is just another slope. In matrices, two layers collapse into one: $$(x W^{(1)}) W^{(2)} = x (W^{(1)} W^{(2)})$$",
        zh: "每个小方块都只是一个斜坡，准确率和瞎猜差不多。斜坡加斜坡，得到的还是斜坡。用矩阵来说，两层可以合并成一层：$$(x W^{(1)}) W^{(2)} = x (W^{(1)} W^{(2)})$$",
      },
      code: {
        lines: "two_layers = (x @ W1) @ W2\nW = ___\none_layer = x @ W  # the same",
        choices: ["W1 + W2", "W1 @ W2", "W2 @ W1"],
        answer: 1,
        why: {
          en: "One matrix does the work of both, so the second layer added nothing.",
          zh: "一个矩阵就能完成两层的工作，第二层等于白加。",
        },
      },
    },
    {
      id: "2",
      title: { en: "Add a bend", zh: "引入非线性" },
      experiment: `data=xor&hidden=8,8&activation=linear&${training("activation-graph", "card-result")}`,
      text: {
        en: "An **activation** is a simple function that each hidden unit applies to its sum $z$, to get its output $a$. [The graph](#activation-graph) shows it. The commonest, **ReLU**, only turns negative numbers into zero: $$a = \\max(z, 0)$$",
        zh: "**激活函数 (activation)** 作用在每个隐藏神经元的加权和 $z$ 上，得到它的输出 $a$，[图像](#activation-graph)就在旁边。最常用的 **ReLU** 只做一件事，就是把负数变成零：$$a = \\max(z, 0)$$",
      },
      question: {
        ask: { en: "Is so small a change enough for XOR?", zh: "这么小的改动，足以解决异或吗？" },
        choices: [
          { en: "Yes", zh: "足够了" },
          { en: "No, it needs a smooth curve", zh: "不够，必须用光滑的曲线" },
          { en: "No, it needs more layers too", zh: "不够，还得再加几层" },
        ],
        answer: 0,
      },
      task: {
        en: "Set [the activation](#activation) to ReLU and [train](#train). Then try Tanh, and compare the borders.",
        zh: "把[激活函数](#activation)改成 ReLU，然后[训练](#train)。再换成 Tanh，比较两种分界线。",
      },
      controls: ["activation"],
      goal: { conditions: [solved], epochs: 200 },
      why: {
        en: "Each ReLU unit folds the plane along a line: flat on one side, sloping on the other. Folds do not collapse into one, so the next layer can join them into corners. Tanh bends smoothly, and gives rounder borders.",
        zh: "每个 ReLU 神经元沿一条直线把平面折一下：一侧是平的，另一侧是斜坡。折痕无法合并，下一层就能用它们拼出拐角。Tanh 是光滑的，分界线也更圆润。",
      },
      code: {
        lines: "def relu(z):\n    # its value, and its slope\n    return ___, z > 0",
        choices: ["np.max(z)", "np.abs(z)", "np.maximum(z, 0)"],
        answer: 2,
        why: {
          en: "`np.maximum` works on each number apart. The slope, 1 where the sum is positive and 0 elsewhere, will be needed for training.",
          zh: "`np.maximum` 对每个数分别取较大值。斜率在加权和为正时是 1，否则是 0，训练时会用到它。",
        },
      },
    },
    {
      id: "3",
      title: { en: "How few will do?", zh: "最少要几个？" },
      experiment: `${xorData}&hidden=2&activation=relu`,
      text: {
        en: "A small network is easier to read. This one has a single hidden layer of ReLU units, each of which makes one fold.",
        zh: "网络越小，越容易看懂。这个网络只有一个 ReLU 隐藏层，每个神经元贡献一道折痕。",
      },
      question: {
        ask: {
          en: "About how many folds do the four corners need?",
          zh: "要分出这四个角，大约需要几道折痕？",
        },
        choices: same("1", "3–4", "8–10"),
        answer: 1,
      },
      task: {
        en: "[Train](#train), add [a unit](#hidden), and train again. Point at a tile to see its fold in the plot. Another [seed](#seed) starts from other random weights.",
        zh: "先[训练](#train)，再加[一个神经元](#hidden)，重新训练。指向一个小方块，就能在大图中看到它的折痕。换一个[随机种子](#seed)，就是换一组随机的初始权重。",
      },
      controls: ["hidden", "seed"],
      goal: { conditions: [solved, { figure: "units", atMost: 4 }], epochs: 300 },
      hints: [{ en: "Try one unit for each corner.", zh: "试试每个角各用一个神经元。" }],
      why: {
        en: "With 4 units, each can look after one corner, and 3 can be enough. The hidden layer describes each point anew, in such a way that the output neuron's straight line is all that is needed.",
        zh: "有 4 个神经元时，每个可以各管一个角；有时 3 个也够用。隐藏层换了一种方式来描述每个点，使得输出神经元只用一条直线就能分开它们。",
      },
      code: {
        lines:
          "a, inputs, slopes = x, [x], []\nfor layer in range(len(weights) - 1):\n    z = a @ weights[layer] + biases[layer]\n    a, slope = ___\n    inputs.append(a)\n    slopes.append(slope)\nz = a @ weights[-1] + biases[-1]",
        choices: ["relu(a)", "relu(z)", "z, 1"],
        answer: 1,
        why: {
          en: "The next layer reads the bent value. The forward pass is now whole; it keeps each layer's inputs and slopes for training.",
          zh: "下一层读到的是弯折之后的值。前向传播到这里就完整了，它还记下每层的输入和斜率，留给训练使用。",
        },
      },
    },
    {
      id: "4",
      title: { en: "Or find the right input", zh: "也可以构造特征" },
      experiment: `${xorData}&hidden=`,
      text: {
        en: "Back to one neuron. This time you may give it extra inputs, called **features**, that are worked out from $x_1$ and $x_2$.",
        zh: "回到单个神经元。这一次，你可以给它一些由 $x_1$ 和 $x_2$ 算出来的额外输入，叫作**特征 (feature)**。",
      },
      question: {
        ask: { en: "Which feature solves XOR by itself?", zh: "哪个特征单凭自己就能解决异或？" },
        choices: same("$x_1^2$", "$x_1 x_2$", "$\\sin x_1$"),
        answer: 1,
      },
      task: {
        en: "Switch on [that input](#features), and [train](#train).",
        zh: "打开[这个输入](#features)，然后[训练](#train)。",
      },
      controls: ["features"],
      goal: { conditions: [solved], epochs: 200 },
      hints: [
        {
          en: "Which is positive exactly when $x_1$ and $x_2$ have the same sign?",
          zh: "哪一个恰好在 $x_1$ 和 $x_2$ 同号时为正？",
        },
      ],
      why: {
        en: "The sign of $x_1 x_2$ is the class. You found that feature by thinking. For a photograph or a voice, nobody knows the right features, and that is what hidden layers are for: they learn their own.",
        zh: "$x_1 x_2$ 的正负就是类别。这个特征是你想出来的；可是面对照片或语音，没有人知道该用什么特征。隐藏层的用处正在于此：它们自己学出特征。",
      },
      code: {
        lines: "def features(x1, x2):\n    return np.column_stack(\n        [x1, x2, ___])",
        choices: ["x1 @ x2", "x1 * x2", "x1 + x2"],
        answer: 1,
        why: {
          en: "`*` multiplies each example's own pair. `@` would add them all up into one number.",
          zh: "`*` 把每个样本自己的两个坐标相乘；`@` 则会把所有乘积加成一个数。",
        },
      },
    },
  ],
};
