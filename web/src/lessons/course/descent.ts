import { type CourseLesson, same, showing, training } from "./bilingual";

const twoPoints =
  "data=rows&task=regression&rows=-1,-1;1,3&hidden=&weights=0,0&optimizer=sgd&batch=full&showTest=false&score=none";
const slowly = `landscape=curve&pace=slow&${training("panel-landscape", "card-result", "step")}`;

export const descent: CourseLesson = {
  id: "descent",
  title: { en: "Going downhill", zh: "梯度下降法" },
  summary: { en: "Loss, gradient descent and the learning rate.", zh: "损失、梯度下降和学习率。" },
  steps: [
    {
      id: "1",
      title: { en: "One number for how wrong", zh: "损失函数" },
      experiment: `${twoPoints}&frame=-1,5,-2,4&symbols=w,b&${showing("panel-landscape", "card-result", "card-network")}`,
      text: {
        en: "The neuron $wx + b$ should pass through [two points](#card-result), (−1, −1) and (1, 3). The **loss** $L$ scores it: square each miss, halve it, and take the mean. With $w$ and $b$ at 0, the misses are 1 and 3, and $L = 2.5$. [The map](#panel-landscape) shows $L$ for every $w$ and $b$: it is a valley, and the dot is where we stand.",
        zh: "我们想让神经元 $wx + b$ 经过[两个点](#card-result)：(−1, −1) 和 (1, 3)。**损失 (loss)** $L$ 用来衡量它错了多少：把每个误差平方、除以二，再取平均。$w$ 和 $b$ 都为 0 时，两个误差是 1 和 3，$L = 2.5$。[等高线图](#panel-landscape)画出了每一组 $w$、$b$ 对应的 $L$：它像一个山谷，圆点就是我们现在的位置。",
      },
      question: {
        ask: {
          en: "What will $L$ be with $w = 1$ and $b = 0$?",
          zh: "当 $w = 1$、$b = 0$ 时，$L$ 是多少？",
        },
        choices: same("0", "1", "2"),
        answer: 1,
      },
      task: {
        en: "Press $w$ in [the network](#card-network), and set it to 1. Then change $w$ and $b$, or click on the map, until you stand at the bottom.",
        zh: "点击[网络图](#card-network)中的 $w$，把它改成 1。然后继续调整 $w$ 和 $b$，或者直接在等高线图上点击，一直走到谷底。",
      },
      controls: ["edits"],
      goal: { conditions: [{ figure: "trainLoss", atMost: 0.01 }], epochs: 0 },
      hints: [
        {
          en: "From the first point to the second, the line rises 4 over a distance of 2.",
          zh: "从第一个点到第二个点，横向走了 2，纵向升高了 4。",
        },
        { en: "The weight is 2 and the bias is 1.", zh: "权重是 2，偏置是 1。" },
      ],
      why: {
        en: "With $w = 1$ the misses are 0 and 2, so $L = 1$. You then changed a number, saw whether the loss fell, and carried on. That is all that learning is, and the loss is its only guide.",
        zh: "$w = 1$ 时两个误差是 0 和 2，所以 $L = 1$。接下来你改一个数，看损失有没有下降，再接着改。所谓学习就是这个过程，而损失是唯一的依据。",
      },
      code: {
        lines: "def loss(z, y):\n    error = z - y\n    return ___ / 2 / len(z)",
        choices: ["np.sum(error)", "np.sum(error)**2", "np.sum(error**2)"],
        answer: 2,
        why: {
          en: "Square first, or a miss above and a miss below would cancel.",
          zh: "要先平方再求和，否则偏高和偏低的误差会互相抵消。",
        },
      },
    },
    {
      id: "2",
      title: { en: "Follow the slope", zh: "梯度下降" },
      experiment: `${twoPoints}&lr=0.1&frame=-1,5&${slowly}`,
      text: {
        en: "A network cannot see the map. It only feels the slope under its feet, the **gradient**. [This cut](#panel-landscape) through the valley shows it as a tangent: −2. **Gradient descent** steps the other way, by the gradient times a **learning rate** $\\eta$, here 0.1. $$w \\leftarrow w - \\eta \\cdot \\frac{\\partial L}{\\partial w}$$",
        zh: "网络看不到整张图，只知道脚下的坡度，也就是**梯度 (gradient)**。在山谷的[这个剖面](#panel-landscape)上，它就是切线的斜率，此刻是 −2。**梯度下降 (gradient descent)** 朝相反的方向迈步，步长是梯度乘以**学习率 (learning rate)** $\\eta$，这里取 0.1。$$w \\leftarrow w - \\eta \\cdot \\frac{\\partial L}{\\partial w}$$",
      },
      question: {
        ask: {
          en: "$w$ starts at 0. Where is it after one step?",
          zh: "$w$ 从 0 出发，走一步之后是多少？",
        },
        choices: same("−0.2", "0.2", "2"),
        answer: 1,
      },
      task: {
        en: "[Step forward](#step) once, and see where the dot lands. Then [train](#train). An **epoch** is one pass through the data, which here is one step.",
        zh: "[前进一步](#step)，看圆点落在哪里，然后[训练](#train)。把数据完整过一遍叫作一**轮 (epoch)**，在这里一轮就是一步。",
      },
      goal: { conditions: [{ figure: "trainLoss", atMost: 0.01 }], epochs: 40 },
      why: {
        en: "A negative gradient means that a larger $w$ lowers the loss, so $w$ rises to 0.2. The steps then shrink by themselves, because the slope flattens towards the bottom. The bias learns by the same rule meanwhile, which is why the whole cut sinks.",
        zh: "梯度为负，说明增大 $w$ 能降低损失，所以 $w$ 升到 0.2。之后步子会自动变小，因为越接近谷底，坡就越平缓。偏置同时也在按同样的规则更新，所以整条剖面曲线会跟着下沉。",
      },
      code: {
        lines:
          "# each parameter, and its gradient\nfor p, g in zip(weights + biases, dW + db):\n    p -= ___",
        choices: ["rate * g", "rate * p", "g / rate"],
        answer: 0,
        why: {
          en: "These two lines are all of gradient descent, for any network.",
          zh: "对任何网络来说，梯度下降都只是这两行。",
        },
      },
    },
    {
      id: "3",
      title: { en: "Too small, too large", zh: "学习率的大小" },
      experiment: `${twoPoints}&lr=0.01&frame=-7,11&${slowly}`,
      text: {
        en: "The gradient gives the direction, but you must choose how far to go. A rate $\\eta$ of 0.01 crawls.",
        zh: "梯度只给出方向，走多远要由你来定。学习率 $\\eta$ 取 0.01 时，走得非常慢。",
      },
      question: {
        ask: { en: "What will a rate of 3 do?", zh: "学习率取 3 会怎样？" },
        choices: [
          { en: "Arrive sooner", zh: "更快到达" },
          { en: "Wobble, then settle", zh: "晃几下，然后稳定下来" },
          { en: "Get worse at every step", zh: "每走一步都更糟" },
        ],
        answer: 2,
      },
      task: {
        en: "Set [the rate](#lr) to 3, [step forward](#step) a few times, and watch [the valley](#panel-landscape). Then [restart](#restart), and find a rate that arrives within 10 steps.",
        zh: "把[学习率](#lr)设为 3，[前进](#step)几步，观察[山谷](#panel-landscape)中的路线。然后[重新开始](#restart)，找一个能在 10 步之内到达的学习率。",
      },
      controls: ["lr"],
      goal: { conditions: [{ figure: "trainLoss", atMost: 0.01 }], epochs: 10 },
      hints: [{ en: "Try a rate between 0.3 and 1.", zh: "试试 0.3 到 1 之间的学习率。" }],
      why: {
        en: "At 3, each step jumps across the valley and lands higher on the other side: training **diverges**. In this valley a rate of 1 lands on the bottom at once, and 2 bounces for ever. Every problem has its own limit, so people try rates about three times apart.",
        zh: "学习率为 3 时，每一步都跨过谷底，落到对面更高的地方，这叫**发散 (divergence)**。在这个山谷里，学习率为 1 能一步到底，为 2 则永远来回弹跳。每个问题的界限都不同，所以人们通常按三倍左右的间隔逐个尝试。",
      },
      code: {
        lines:
          "def loss(z, y):\n    error = z - y\n    value = np.sum(error**2) / 2 / len(z)\n    # and its slope for each output\n    return value, ___",
        choices: ["error / len(z)", "error**2 / len(z)", "np.abs(error) / len(z)"],
        answer: 0,
        why: {
          en: "The slope of half a square is the miss itself, sign and all. That is why the loss is halved.",
          zh: "平方的一半求导之后，正好是带着正负号的误差本身。损失里要除以二，就是为了这个。",
        },
      },
    },
    {
      id: "4",
      title: { en: "A loss for classes", zh: "分类用的损失" },
      experiment: `data=moons&optimizer=sgd&lr=0.0001&score=loss&${training("card-result", "panel-loss")}`,
      text: {
        en: "Accuracy moves in jumps, so it has no slope to follow. For classes, $L$ is the **cross-entropy**: minus the logarithm of the probability given to the right class. It is small for a confident right answer, and huge for a confident wrong one.",
        zh: "准确率是跳着变化的，没法对它求梯度。所以分类问题的 $L$ 用**交叉熵 (cross-entropy)**：取网络给正确类别的概率，求对数，再加负号。有把握地答对，它就很小；有把握地答错，它就极大。",
      },
      question: {
        ask: {
          en: "This run's loss falls smoothly, but very slowly. What does that suggest?",
          zh: "这次训练的损失下降得很平稳，但非常慢。这说明什么？",
        },
        choices: [
          { en: "The rate is too small", zh: "学习率太小" },
          { en: "The rate is too large", zh: "学习率太大" },
          { en: "The network is too small", zh: "网络太小" },
        ],
        answer: 0,
      },
      task: {
        en: "[Train](#train) and watch [the loss](#panel-loss). You can change [the rate](#lr) while it runs, or [restart](#restart) with another.",
        zh: "[训练](#train)并观察[损失](#panel-loss)。可以一边训练一边改[学习率](#lr)，也可以换一个值[重新开始](#restart)。",
      },
      controls: ["lr"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.95 }], epochs: 200 },
      hints: [{ en: "It can be a thousand times larger.", zh: "它可以再大一千倍。" }],
      why: {
        en: "The loss curve tells you what to do. Smooth and nearly flat: raise the rate. Jagged or climbing: lower it. And a loss stuck at 0.69, which is $\\ln 2$, belongs to a network that says “fifty-fifty” to everything.",
        zh: "损失曲线会告诉你该怎么办：平滑而几乎不动，就调大学习率；剧烈抖动或者上升，就调小。如果损失停在 0.69，也就是 $\\ln 2$，说明网络对什么都只会回答“五五开”。",
      },
      code: {
        lines: "p = 1 / (1 + np.exp(-z))\n# the slope of cross-entropy\ndelta = ___ / len(z)",
        choices: ["(y - p)", "(p - y)", "-np.log(p)"],
        answer: 1,
        why: {
          en: "Prediction minus target, again. If the prediction is too high, the slope is positive, and descent lowers it.",
          zh: "又是预测减目标。预测偏高时斜率为正，梯度下降就会把它压低。",
        },
      },
    },
  ],
};
