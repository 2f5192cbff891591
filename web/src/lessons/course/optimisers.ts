import { type CourseLesson, showing, training } from "./bilingual";

const ravine =
  "data=rows&task=regression&rows=-5,-4;5,6&hidden=&weights=3,-3&optimizer=sgd&batch=full&frame=-3,5,-4,4&score=none";
const race = `${ravine}&lr=0.01&race=optimizers&raceSteps=100&${showing("panel-landscape")}`;

export const optimisers: CourseLesson = {
  id: "optimisers",
  title: { en: "Optimisers", zh: "优化器" },
  summary: { en: "Momentum and Adam, in a narrow valley.", zh: "在狭长的山谷里看动量法和 Adam。" },
  steps: [
    {
      id: "ravine",
      title: { en: "A narrow valley", zh: "狭长的山谷" },
      experiment: `${ravine}&lr=0.07&stop=60&pace=slow&${training("panel-landscape")}`,
      text: {
        en: "Again a line is fitted to two points, but now their inputs are −5 and 5. So $L$ changes fast with $w$ and slowly with $b$, and [the valley](#panel-landscape) is long and narrow. Real networks are full of such valleys.",
        zh: "还是用直线拟合两个点，但这次的输入是 −5 和 5。于是 $L$ 随 $w$ 变得快，随 $b$ 变得慢，[山谷](#panel-landscape)又长又窄。真实的网络里到处都是这样的地形。",
      },
      question: {
        ask: { en: "What path will gradient descent take?", zh: "梯度下降会走出什么样的路线？" },
        choices: [
          { en: "Straight to the bottom", zh: "直奔谷底" },
          { en: "A zigzag across the valley", zh: "在两壁之间来回折返" },
          { en: "A spiral", zh: "盘旋而下" },
        ],
        answer: 1,
      },
      task: {
        en: "[Train](#train). Then [restart](#restart), and try [a rate](#lr) $\\eta$ of 0.01, and of 0.1.",
        zh: "先[训练](#train)。然后[重新开始](#restart)，把[学习率](#lr) $\\eta$ 分别改成 0.01 和 0.1 试试。",
      },
      controls: ["lr"],
      why: {
        en: "The gradient points across the valley, not along it. One $\\eta$ must serve both directions: at 0.1 the steep one diverges, and at 0.01 the gentle one crawls. An **optimiser** is a better rule for turning gradients into steps.",
        zh: "梯度主要指向两侧的陡壁，而不是谷底延伸的方向。两个方向只能共用一个 $\\eta$：取 0.1，陡的方向发散；取 0.01，缓的方向又走不动。**优化器 (optimizer)** 就是由梯度算出更新量的规则，可以设计得更聪明。",
      },
    },
    {
      id: "momentum",
      title: { en: "Momentum", zh: "动量法" },
      experiment: `${race}&racers=sgd,momentum`,
      text: {
        en: "With **momentum**, each step keeps most of the step before it, like a heavy ball. [Here](#panel-landscape) it races plain descent, from the same $w$ and $b$, at the same small rate.",
        zh: "**动量法 (momentum)** 的每一步都保留上一步的大部分，就像一个有惯性的球。[图中](#panel-landscape)它和普通的梯度下降从同样的 $w$、$b$ 出发，学习率也一样小。",
      },
      question: {
        ask: {
          en: "Why does it get so much further along the valley?",
          zh: "它为什么能沿着山谷走出远得多？",
        },
        choices: [
          { en: "Its gradients are more exact", zh: "它的梯度算得更准" },
          { en: "Pushes that agree add up", zh: "方向一致的梯度会累加起来" },
          { en: "It knows where the bottom is", zh: "它知道谷底在哪里" },
        ],
        answer: 1,
      },
      task: {
        en: "Follow each path from the start, and compare the $L$ at which they end.",
        zh: "从起点开始看两条路线，再比较它们最终的 $L$。",
      },
      why: {
        en: "Across the valley the gradient keeps changing its sign, so those pushes cancel. Along it they agree, and build up to ten times one step. The price is overshoot: the ball swings before it settles.",
        zh: "横跨山谷的方向上，梯度正负交替，互相抵消；沿着山谷的方向上，梯度始终同向，最多能累积到单步的十倍。代价是会冲过头，要来回摆动几次才停下。",
      },
    },
    {
      id: "adaptive",
      title: { en: "A step size for each parameter", zh: "每个参数各用各的步长" },
      experiment: `${race}&raceRates=0.01,0.01,0.05,0.1`,
      text: {
        en: "**RMSProp** divides each parameter's gradient by its own recent size, so that $w$ and $b$ move about equally fast, however steep each is. **Adam** does that, and has momentum too.",
        zh: "**RMSProp** 把每个参数的梯度除以它自己近期的大小，这样不论坡度陡缓，$w$ 和 $b$ 都走得差不多快。**Adam** 在此基础上又加上了动量。",
      },
      question: {
        ask: { en: "Which way do those two set off?", zh: "这两种方法一开始朝哪个方向走？" },
        choices: [
          { en: "Straight down the steepest slope", zh: "沿最陡的方向" },
          { en: "Diagonally: as far in each parameter", zh: "沿对角线，两个参数改变得一样多" },
          { en: "Along the valley", zh: "沿着山谷" },
        ],
        answer: 1,
      },
      task: {
        en: "Compare the first stretch of the four paths in [the picture](#panel-landscape).",
        zh: "比较[图中](#panel-landscape)四条路线最开始的一段。",
      },
      why: {
        en: "A gradient divided by its own size is only its sign, so the first step is diagonal. The rate is then a distance, whatever the scale of $L$. That is why one rate suits Adam on many different problems.",
        zh: "梯度除以自身的大小，就只剩下正负号，所以第一步沿着对角线。这时学习率就是每步走的距离，与 $L$ 的尺度无关。Adam 用同一个学习率就能应付许多不同的问题，原因就在这里。",
      },
    },
    {
      id: "spiral",
      title: { en: "On a real network", zh: "换到真正的网络上" },
      experiment: `data=spiral&hidden=16,16&activation=relu&optimizer=sgd&lr=0.01&score=loss&${training("card-result", "panel-loss")}`,
      text: {
        en: "This network has hundreds of parameters, and as many directions in which its valley may be narrow. You may not touch the rate.",
        zh: "这个网络有几百个参数，山谷在哪个方向上都可能很窄。这一次不许改学习率。",
      },
      question: {
        ask: {
          en: "Plain descent fails here. What is it short of?",
          zh: "普通的梯度下降在这里学不会。它缺的是什么？",
        },
        choices: [
          { en: "Units", zh: "神经元" },
          { en: "Examples", zh: "样本" },
          { en: "Speed along gentle slopes", zh: "在缓坡上前进的速度" },
        ],
        answer: 2,
      },
      task: {
        en: "[Train](#train). Then [restart](#restart) with each of the other [optimisers](#optimizer), and compare [the loss](#panel-loss).",
        zh: "先[训练](#train)。然后[重新开始](#restart)，逐个换用其他[优化器](#optimizer)，比较[损失](#panel-loss)。",
      },
      controls: ["optimizer"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.95 }], epochs: 200 },
      why: {
        en: "All of them learn the spiral, with the same network and data. Adam is the usual first choice. An optimiser changes only the path: the valley, and what lies at its bottom, stay the same.",
        zh: "网络和数据都没有变，其他几种优化器却都学会了螺旋。通常首选 Adam。优化器改变的只是路线，山谷本身和谷底的位置都没有变。",
      },
    },
  ],
};
