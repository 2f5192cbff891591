import { type CourseLesson, same, training } from "./bilingual";

const recipe = "preset=moons";
const solved = { figure: "testAccuracy", atLeast: 0.95 } as const;

export const moons: CourseLesson = {
  id: "moons",
  title: { en: "Two moons", zh: "双月" },
  summary: { en: "Batches, epochs and luck.", zh: "批、轮和运气。" },
  steps: [
    {
      id: "1",
      title: { en: "Batches and epochs", zh: "批与轮" },
      experiment: `${recipe}&${training("card-result", "step", "batch")}`,
      text: {
        en: "Each step of training learns from one **batch** of examples. An **epoch** is over when every training example has been used once. Here there are 400 of them, and [a batch](#batch) holds 32.",
        zh: "训练的每一步只从一**批 (batch)** 样本中学习。所有训练样本都用过一遍，就是一**轮 (epoch)**。这里有 400 个训练样本，[每批](#batch) 32 个。",
      },
      question: {
        ask: {
          en: "How often do the weights change in one epoch?",
          zh: "在一轮之中，权重会更新多少次？",
        },
        choices: same("1", "13", "400"),
        answer: 1,
      },
      task: {
        en: "Set [the stepper](#step) to 1 batch, and count your steps until the epoch changes.",
        zh: "把[每次前进的量](#step)从“1 轮”改成“1 批”，数一数要前进几步，轮数才会增加。",
      },
      why: {
        en: "There are 12 full batches and a last one of 16: 13 steps. The examples are then shuffled for the next epoch. Each batch gives only a rough gradient, and that chance is the “stochastic” in **stochastic gradient descent**, or SGD.",
        zh: "12 个整批，加上最后剩下的 16 个样本，一共 13 步。之后样本会重新打乱，进入下一轮。每一批给出的只是梯度的粗略估计，**随机梯度下降 (stochastic gradient descent, SGD)** 中的“随机”就是这么来的。",
      },
    },
    {
      id: "2",
      title: { en: "Many rough steps", zh: "小批量与全批量" },
      experiment: `${recipe}&batch=full&${training("card-result", "panel-loss")}&score=loss`,
      text: {
        en: "A full batch uses all the examples for each step, and so gets the exact gradient. But you may pass through the data only 5 times.",
        zh: "全批量 (full batch) 每一步都用上全部样本，得到的是精确的梯度。不过，你只能把数据过 5 遍。",
      },
      question: {
        ask: { en: "Which gets further in 5 epochs?", zh: "同样是 5 轮，哪一种走得更远？" },
        choices: [
          { en: "The full batch", zh: "全批量" },
          { en: "Small batches", zh: "小批量" },
          { en: "Neither: they see the same data", zh: "一样远，因为看到的数据相同" },
        ],
        answer: 1,
      },
      task: {
        en: "[Train](#train) as it is. Then [restart](#restart), choose another [batch size](#batch), and train again.",
        zh: "先照原样[训练](#train)。然后[重新开始](#restart)，换一个[批大小](#batch)再训练。",
      },
      controls: ["batch"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.8 }], epochs: 5 },
      hints: [{ en: "Try 16 or 8.", zh: "试试 16 或 8。" }],
      why: {
        en: "The full batch took 5 exact steps. Batches of 8 take 250 rough ones for the same arithmetic, and their errors mostly cancel. Very small batches make the loss jitter, and give up the speed of matrix products, so sizes of a few dozen are usual.",
        zh: "全批量只走了 5 步，虽然步步精确。每批 8 个样本时，同样的计算量能走 250 步，每步的偏差又大多互相抵消。批太小会让损失抖动，也发挥不出矩阵乘法的速度，所以通常取几十个。",
      },
    },
    {
      id: "3",
      title: { en: "Luck", zh: "运气" },
      experiment: `${recipe}&seed=4&pace=fast&${training("card-network", "card-result", "newWeights")}`,
      text: {
        en: "This is a well-known recipe: 4 ReLU units, trained for 1,000 epochs. Its starting weights are random, drawn from a **seed**. The same seed always gives the same run.",
        zh: "这是教程里常见的配置：4 个 ReLU 神经元，训练 1,000 轮。初始权重是随机的，由**随机种子 (seed)** 决定；种子相同，训练过程就完全相同。",
      },
      question: {
        ask: {
          en: "How many seeds lead to a border that follows the moons?",
          zh: "有多少种子能学出贴合月牙的分界线？",
        },
        choices: [
          { en: "Nearly all", zh: "几乎全部" },
          { en: "About a third", zh: "大约三分之一" },
          { en: "Almost none", zh: "几乎没有" },
        ],
        answer: 1,
      },
      task: {
        en: "[Train](#train) to the end. If it stalls, press [New weights](#newWeights) and train again.",
        zh: "[训练](#train)到结束。如果卡住了，就按[换一组权重](#newWeights)再训练。",
      },
      controls: ["seed"],
      goal: { conditions: [solved], epochs: 1000 },
      why: {
        en: "About a third of the first 20 seeds meet the goal. The rest stall near 87%, with a nearly straight border. Their few units began in poor places, from where small steps barely help: a plateau, or a **local minimum**. So never judge a recipe, or a change to it, by one run.",
        zh: "前 20 个种子中，大约三分之一能达到目标，其余都卡在 87% 上下，分界线几乎是直的。它们仅有的几个神经元起点不好，往哪里迈一小步都难有改善，陷在了平坦区或**局部极小值 (local minimum)** 里。所以，不要只凭一次训练就评判一种配置或一项改动。",
      },
    },
    {
      id: "4",
      title: { en: "Make luck matter less", zh: "降低对初始值的依赖" },
      experiment: `${recipe}&seed=2&pace=fast&${training("card-network", "card-result")}`,
      text: {
        en: "Here is another unlucky seed, and this time you cannot change it. We know that 4 units are enough to draw the border.",
        zh: "这个种子的运气也不好，而且这次不能换。我们已经知道，4 个神经元足以画出这条分界线。",
      },
      question: {
        ask: { en: "What will spare units do?", zh: "多出来的神经元会起什么作用？" },
        choices: [
          { en: "Nothing: they are not needed", zh: "没有作用，因为用不着" },
          { en: "Make stalling more likely", zh: "让训练更容易卡住" },
          { en: "Make stalling rare", zh: "让训练很少卡住" },
        ],
        answer: 2,
      },
      task: {
        en: "Widen [the layer](#hidden), and [train](#train).",
        zh: "加宽[隐藏层](#hidden)，然后[训练](#train)。",
      },
      controls: ["hidden"],
      goal: { conditions: [solved], epochs: 1000 },
      hints: [{ en: "Try 16 units.", zh: "试试 16 个神经元。" }],
      why: {
        en: "Each unit is a lottery ticket, and only a few need to win. With 16 units, all of the first 10 seeds meet the goal. Networks are made wider than they need to be because that makes them easier to train.",
        zh: "每个神经元都像一张彩票，只要有几张中奖就够了。用 16 个神经元时，前 10 个种子全部达标。人们把网络做得比实际需要的更宽，正是因为这样更容易训练。",
      },
    },
  ],
};
