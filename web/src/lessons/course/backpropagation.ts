import { type CourseLesson, same, showing, training } from "./bilingual";

const typed =
  "data=rows&task=regression&activation=relu&optimizer=sgd&lr=0.01&batch=full&score=none";
const chain = `${typed}&rows=2,2&hidden=1`;
const open = `${chain}&weights=1.5,0,2,0&${showing("card-network")}`;
const forwards = "symbols=w,z1,y,loss";
const batch = `${typed}&rows=1,2,1;3,1,5&shuffle=false&matrices=true`;

export const backpropagation: CourseLesson = {
  id: "backpropagation",
  title: { en: "Backpropagation by hand", zh: "手算反向传播" },
  summary: {
    en: "Gradients, from single numbers to matrices.",
    zh: "求梯度：从单个的数到矩阵。",
  },
  steps: [
    {
      id: "1",
      title: { en: "Start at the end", zh: "从最后一层算起" },
      experiment: `${open}&${forwards},delta2,?gradient2`,
      text: {
        en: "**Backpropagation** finds every gradient by walking back from the loss. First read [this chain](#card-network) forwards:\n\n- $z^{(1)} = w^{(1)} x = 3$, and ReLU keeps it: $a = 3$\n- the output is $\\hat y = w^{(2)} a = 6$\n- the target is $y = 2$, so the miss is $\\delta^{(2)} = 4$, and half its square is the loss, $L = 8$.",
        zh: "**反向传播 (backpropagation)** 从损失出发往回算，求出每一个梯度。先把[这条链](#card-network)从左往右算一遍：\n\n- $z^{(1)} = w^{(1)} x = 3$，经过 ReLU 不变，$a = 3$\n- 输出 $\\hat y = w^{(2)} a = 6$\n- 目标 $y = 2$，所以误差 $\\delta^{(2)} = 4$，损失是它平方的一半，$L = 8$。",
      },
      question: {
        ask: {
          en: "$L$ rises 4 times as fast as $\\hat y$. How fast does it rise with $w^{(2)}$?",
          zh: "$L$ 对 $\\hat y$ 的变化率是 4。那么它对 $w^{(2)}$ 的变化率是多少？",
        },
        choices: same("4", "8", "12"),
        answer: 2,
      },
      task: {
        en: "Press $\\frac{\\partial L}{\\partial w^{(2)}}$ in [the picture](#card-network) to uncover it.",
        zh: "点击[图中](#card-network)的 $\\frac{\\partial L}{\\partial w^{(2)}}$，核对答案。",
      },
      why: {
        en: "$w^{(2)}$ multiplies $a$, so $\\hat y$ moves 3 times as fast as $w^{(2)}$, and $L$ moves 4 times as fast as that. Rates along a chain multiply; this is the **chain rule**. $$\\frac{\\partial L}{\\partial w^{(2)}} = a \\cdot \\delta^{(2)} = 12$$",
        zh: "$w^{(2)}$ 乘的是 $a$，所以 $\\hat y$ 对 $w^{(2)}$ 的变化率是 3，$L$ 对它的变化率又是 4。一环扣一环，变化率逐个相乘，这就是**链式法则 (chain rule)**。$$\\frac{\\partial L}{\\partial w^{(2)}} = a \\cdot \\delta^{(2)} = 12$$",
      },
    },
    {
      id: "2",
      title: { en: "Pass the blame back", zh: "把误差往回传" },
      experiment: `${open}&${forwards},delta2,gradient2,?delta1,?gradient1`,
      text: {
        en: "A unit's $\\delta$ is how fast $L$ rises with its sum. The hidden unit has no target of its own. It reaches the loss only through $w^{(2)} = 2$, so it takes its $\\delta^{(1)}$ from $\\delta^{(2)} = 4$. Its ReLU is on the sloping side, where the slope is 1.",
        zh: "神经元的误差项 $\\delta$，就是 $L$ 对它的加权和的导数。隐藏神经元没有自己的目标，只能通过 $w^{(2)} = 2$ 影响损失，所以 $\\delta^{(1)}$ 要由 $\\delta^{(2)} = 4$ 推出来。它的 ReLU 此时处在激活的一侧，导数为 1。",
      },
      question: {
        ask: { en: "What is the gradient of $w^{(1)}$?", zh: "$w^{(1)}$ 的梯度是多少？" },
        choices: same("8", "16", "24"),
        answer: 1,
      },
      task: {
        en: "Uncover $\\delta^{(1)}$ in [the picture](#card-network), and then $\\frac{\\partial L}{\\partial w^{(1)}}$.",
        zh: "依次点开[图中](#card-network)的 $\\delta^{(1)}$ 和 $\\frac{\\partial L}{\\partial w^{(1)}}$。",
      },
      why: {
        en: "Back through the weight and the slope, $$\\delta^{(1)} = \\delta^{(2)} \\cdot w^{(2)} \\cdot 1 = 8$$ Times the input $x$, that is 16. Each layer needs only the $\\delta$ of the one after it, so a single walk back finds all the gradients, even a million of them.",
        zh: "往回先乘权重，再乘导数：$$\\delta^{(1)} = \\delta^{(2)} \\cdot w^{(2)} \\cdot 1 = 8$$ 再乘以输入 $x$ 就是 16。每一层只用到后一层的 $\\delta$，所以哪怕有一百万个梯度，往回算一遍也就全有了。",
      },
    },
    {
      id: "3",
      title: { en: "A closed gate", zh: "梯度传不回去的时候" },
      experiment: `${chain}&weights=-1.5,0,2,0&stop=500&${forwards},b2,delta,?gradient1&${training("card-network")}`,
      text: {
        en: "Now $w^{(1)} = -1.5$. The sum $z^{(1)}$ is negative, so ReLU gives $a = 0$.",
        zh: "现在 $w^{(1)} = -1.5$。加权和 $z^{(1)}$ 为负，经过 ReLU 得到 $a = 0$。",
      },
      question: {
        ask: { en: "What will training do to $w^{(1)}$?", zh: "训练会让 $w^{(1)}$ 怎样变化？" },
        choices: [
          { en: "Raise it until the unit wakes", zh: "逐渐增大，直到神经元被激活" },
          { en: "Lower it further", zh: "继续减小" },
          { en: "Nothing at all", zh: "纹丝不动" },
        ],
        answer: 2,
      },
      task: {
        en: "Uncover $\\frac{\\partial L}{\\partial w^{(1)}}$. Then [train](#train), and watch which numbers move.",
        zh: "点开 $\\frac{\\partial L}{\\partial w^{(1)}}$，然后[训练](#train)，看哪些数在变。",
      },
      why: {
        en: "On its flat side, ReLU's slope is 0, and one zero makes the whole product zero: $\\delta^{(1)} = 0$. Only $b^{(2)}$ learns. A unit that is off for every example is called **dead**.",
        zh: "ReLU 在负半轴的导数是 0，连乘时只要有一个零，结果就是零：$\\delta^{(1)} = 0$。只有 $b^{(2)}$ 还在学习。对所有样本都不激活的神经元，叫作**死亡神经元 (dead unit)**。",
      },
    },
    {
      id: "row",
      title: { en: "Two inputs, one δ", zh: "两个输入，同一个 δ" },
      experiment: `${typed}&rows=1,2,1&hidden=&weights=1,1,0&symbols=w,y,loss,delta,?gradient&${showing("card-network")}`,
      text: {
        en: "One step towards matrices: a unit with two inputs. It gives $\\hat y = 3$ where $y = 1$, so $\\delta = 2$. Both weights share that one $\\delta$.",
        zh: "向矩阵迈出第一步：一个神经元，两个输入。它输出 $\\hat y = 3$，而 $y = 1$，所以 $\\delta = 2$。两个权重共用这一个 $\\delta$。",
      },
      question: {
        ask: {
          en: "What are the gradients of $w_1$ and $w_2$?",
          zh: "$w_1$ 和 $w_2$ 的梯度分别是多少？",
        },
        choices: same("2, 2", "2, 4", "1, 2"),
        answer: 1,
      },
      task: {
        en: "Uncover both in [the picture](#card-network).",
        zh: "点开[图中](#card-network)的两个梯度。",
      },
      why: {
        en: "The rule has not changed: each weight's own input, times $\\delta$. So the list of gradients is the list of inputs times one number: $$(x_1, x_2) \\cdot \\delta = (2, 4)$$",
        zh: "规则没有变：各自的输入乘以 $\\delta$。所以梯度向量就是输入向量乘上一个数：$$(x_1, x_2) \\cdot \\delta = (2, 4)$$",
      },
    },
    {
      id: "batch",
      title: { en: "Two examples make a matrix", zh: "两个样本，写成矩阵" },
      experiment: `${batch}&hidden=&weights=1,1,0&stage=gradient&${showing("panel-steps")}`,
      text: {
        en: "The same unit gets a second example, (3, 1), which it misses by −1. The examples are the rows of $X$, and $\\delta$ has a row for each. The loss is their mean, and so is its gradient.",
        zh: "还是这个神经元，再加一个样本 (3, 1)，它的误差是 −1。每个样本是 $X$ 的一行，$\\delta$ 也是每个样本一行。损失取的是平均，梯度也就取平均。",
      },
      question: {
        ask: {
          en: "The first example gave the first weight a gradient of 2. What does the second give it?",
          zh: "对第一个权重，第一个样本给出的梯度是 2。第二个样本给出多少？",
        },
        choices: same("−1", "−3", "3"),
        answer: 1,
      },
      task: {
        en: "Point at each number of $\\frac{\\partial L}{\\partial W}$ in [the product](#panel-steps), and read its sum underneath.",
        zh: "在[算式](#panel-steps)中逐个指向 $\\frac{\\partial L}{\\partial W}$ 的数，看看下方的计算过程。",
      },
      why: {
        en: "Its input 3 times its −1 is −3, and the mean of 2 and −3 is −0.5. “Multiply, then add up over the examples” is a dot product of a *column* of $X$ with $\\delta$. That is why $X$ is transposed.",
        zh: "输入 3 乘以 −1 得 −3，2 与 −3 的平均是 −0.5。“先相乘，再对样本求和”，正是 $X$ 的一*列*与 $\\delta$ 的点积，所以 $X$ 要转置。",
      },
    },
    {
      id: "layer",
      title: { en: "Back through a whole layer", zh: "整层一起往回传" },
      experiment: `${batch}&hidden=2&weights=1,0,0,1,0,0,2,-1,3&stage=backward&${showing("panel-steps")}`,
      text: {
        en: "Now two hidden units feed the output, through weights $W$ of 2 and −1. Each takes the output's $\\delta$ times its own weight, as the lone one did, and for each example.",
        zh: "现在有两个隐藏神经元，它们到输出的权重 $W$ 是 2 和 −1。和只有一个时一样，每个神经元得到的都是输出的 $\\delta$ 乘以自己的权重，每个样本各算一份。",
      },
      question: {
        ask: {
          en: "With 10 examples and 2 hidden units, what shape goes back?",
          zh: "如果有 10 个样本、2 个隐藏神经元，传回去的矩阵是什么形状？",
        },
        choices: same("10 × 1", "2 × 1", "10 × 2"),
        answer: 2,
      },
      task: {
        en: "Point at the numbers of $\\frac{\\partial L}{\\partial A}$ in [the product](#panel-steps), to see which $\\delta$ and which weight made each.",
        zh: "在[算式](#panel-steps)中指向 $\\frac{\\partial L}{\\partial A}$ 的各个数，看它来自哪个 $\\delta$ 和哪个权重。",
      },
      why: {
        en: "A gradient has the shape of the thing that it belongs to: a row for each example, and a column for each unit. The blame goes back along the weights that carried the signal forwards, and the transpose turns them round. Times the slopes, it is the hidden layer's own $\\delta$.",
        zh: "梯度的形状总是与它所对应的量相同：每个样本一行，每个神经元一列。误差沿着前向传播用过的权重原路返回，所以权重要转置。再逐个乘以激活函数的导数，就是隐藏层自己的 $\\delta$。",
      },
      code: {
        lines: "if layer > 0:\n    da = ___\n    delta = da * slopes[layer - 1]",
        choices: ["delta @ weights[layer].T", "delta @ inputs[layer].T", "delta / weights[layer]"],
        answer: 0,
        why: {
          en: "`@` is the product in the picture, and `*` applies each unit's own slope.",
          zh: "`@` 就是图中的矩阵乘法，`*` 是逐个乘以各神经元自己的导数。",
        },
      },
    },
    {
      id: "loop",
      title: { en: "The whole loop", zh: "完整的循环" },
      experiment: `${batch}&hidden=2&weights=1,0,0,1,0,0,2,-1,3&stage=gradient&${showing("panel-steps")}`,
      text: {
        en: "With its own $\\delta$, the hidden layer finds its gradients as the lone unit did: its inputs $X$, transposed, times $\\delta$. Two products for each layer, from the last to the first, are all of backpropagation.",
        zh: "有了自己的 $\\delta$，隐藏层求梯度的办法就和单个神经元一样：输入 $X$ 转置之后乘以 $\\delta$。从最后一层到第一层，每层做两次矩阵乘法，这就是反向传播的全部。",
      },
      task: {
        en: "Check one number of [the product](#panel-steps) by hand. Then fill the gap in the loop.",
        zh: "从[算式](#panel-steps)中挑一个数，动手验算，再把循环里的空填上。",
      },
      code: {
        lines:
          "for layer in reversed(range(len(weights))):\n    dW.insert(0, ___)\n    db.insert(0, delta.sum(axis=0))\n    if layer > 0:\n        da = delta @ weights[layer].T\n        delta = da * slopes[layer - 1]",
        choices: ["weights[layer] * delta", "inputs[layer].T @ delta", "delta @ inputs[layer]"],
        answer: 1,
        why: {
          en: "The product adds up over the batch. In a program, `delta` has been divided by the number of examples already.",
          zh: "矩阵乘法顺便对整批样本求了和。在程序里，`delta` 事先已经除以了样本数。",
        },
      },
    },
    {
      id: "4",
      title: { en: "Check it with a nudge", zh: "用数值方法检验梯度" },
      experiment: `${open}&${forwards},gradient1`,
      text: {
        en: "A gradient is a promise about small changes, so it can be checked. We are back at the chain, where $L = 8$ and $\\frac{\\partial L}{\\partial w^{(1)}} = 16$.",
        zh: "梯度说的是参数微小变化时损失怎么变，所以可以直接验证。回到最初那条链：$L = 8$，$\\frac{\\partial L}{\\partial w^{(1)}} = 16$。",
      },
      question: {
        ask: {
          en: "If $w^{(1)}$ rises by 0.01, about what will $L$ be?",
          zh: "如果 $w^{(1)}$ 增加 0.01，$L$ 大约是多少？",
        },
        choices: same("7.84", "8.01", "8.16"),
        answer: 2,
      },
      task: {
        en: "Press $w^{(1)}$ in [the picture](#card-network), and set it to 1.51.",
        zh: "点击[图中](#card-network)的 $w^{(1)}$，把它改成 1.51。",
      },
      controls: ["edits"],
      goal: { conditions: [{ figure: "trainLoss", atLeast: 8.15, atMost: 8.17 }], epochs: 0 },
      why: {
        en: "$L$ rose by 16 × 0.01, as promised. This **gradient check** runs the network twice for each parameter: too slow for training, but the best way to find a bug in your own backpropagation. Outside the lessons, the Layers panel does it for any network, and checks the gradients of your own program too.",
        zh: "$L$ 增加了 16 × 0.01，与梯度相符。这种**梯度检验 (gradient check)** 对每个参数都要把网络算两遍，用来训练太慢，用来查自己写的反向传播却最可靠。在课程之外，“各层”面板能对任何网络做这项检验，也能核对你自己程序算出的梯度。",
      },
      code: {
        lines: "h = 1e-5\nup = loss_at(w + h)\ndown = loss_at(w - h)\ngradient = ___",
        choices: ["(up - down) / h", "(up - down) / (2 * h)", "(up + down) / (2 * h)"],
        answer: 1,
        why: {
          en: "The two points are `2 * h` apart. You have now written the forward pass, the loss, backpropagation and the update. Outside the lessons, the Code panel shows them as one program that you can run.",
          zh: "两个点相距 `2 * h`。至此，前向传播、损失、反向传播和参数更新你都写过了。在课程之外，“代码”面板会把它们拼成一个可以直接运行的程序。",
        },
      },
    },
  ],
};
