import { type CourseLesson, showing, training } from "./bilingual";

const large = "hidden=32,32&activation=relu";
const bySize = "sweep=hidden&values=0;1;2;4;8;16,16;32,32,32&measure=score";
const withLoss = `score=loss&${training("card-result", "panel-loss")}`;
const fewMoons = `data=moons&count=300&test=90&noise=0.3&${large}`;

export const overfitting: CourseLesson = {
  id: "overfitting",
  title: { en: "Overfitting", zh: "过拟合" },
  summary: { en: "Learning by heart, and three remedies.", zh: "死记硬背，以及三种对策。" },
  steps: [
    {
      id: "1",
      title: { en: "Learning pure noise", zh: "学习纯噪声" },
      experiment: `data=noise&count=100&test=50&${large}&stop=2000&pace=fast&${training("card-result", "panel-loss")}`,
      text: {
        en: "[These points](#card-result) are scattered at random, and their classes have nothing to do with their places. There is no pattern to find. The network trains on half of them, and is tested on the rest.",
        zh: "[这些点](#card-result)是随机撒下的，类别与位置毫无关系，根本没有规律可找。网络用其中一半训练，用另一半测试。",
      },
      question: {
        ask: { en: "How well will it do?", zh: "它的表现会怎样？" },
        choices: [
          { en: "Badly on both halves", zh: "两边都很差" },
          { en: "Perfectly in training, badly in the test", zh: "训练全对，测试很差" },
          { en: "Well on both halves", zh: "两边都很好" },
        ],
        answer: 1,
      },
      task: {
        en: "[Train](#train), and compare the two curves under [Loss](#panel-loss).",
        zh: "[训练](#train)，并比较[损失](#panel-loss)面板中的两条曲线。",
      },
      why: {
        en: "It scores 100% in training and about 50% in the test, like a coin. With over 1,000 parameters for 50 points, it simply fenced each one in. This is **overfitting**, and it is why a training score proves nothing.",
        zh: "训练准确率是 100%，测试却只有 50% 左右，和抛硬币一样。用 1,000 多个参数对付 50 个点，它只是把每个点都圈了起来。这就是**过拟合 (overfitting)**，也是训练成绩说明不了问题的原因。",
      },
    },
    {
      id: "size",
      title: { en: "Too small, too large", zh: "欠拟合与过拟合" },
      experiment: `data=sine&count=100&test=80&noise=0.3&stop=3000&${bySize}&score=none&${showing("panel-compare")}`,
      text: {
        en: "Networks of growing size now learn a wave from the same 20 noisy points. [The chart](#panel-compare) has the error at which each ends, over several seeds.",
        zh: "让由小到大的几个网络，用同样的 20 个带噪声的点去学一条波形。[图中](#panel-compare)是它们最终的误差，每种大小都试了几个随机种子。",
      },
      question: {
        ask: { en: "Which does best on new points?", zh: "在新的点上，哪一种表现最好？" },
        choices: [
          { en: "The smallest", zh: "最小的网络" },
          { en: "One in the middle", zh: "中等大小的网络" },
          { en: "The largest", zh: "最大的网络" },
        ],
        answer: 1,
      },
      task: {
        en: "Follow the training error from left to right, and then the test error. Find where they part.",
        zh: "先从左到右看训练误差，再看测试误差，找出两条线从哪里开始分开。",
      },
      why: {
        en: "The training error only falls, but the test error makes a U. On the left the network cannot follow the wave, and on the right it follows the noise too. The rest of this lesson keeps a large network from doing that.",
        zh: "训练误差一路下降，测试误差却呈 U 形：左边的网络连波形都学不出来，右边的连噪声也学了进去。接下来的几步，就是想办法不让大网络去学噪声。",
      },
    },
    {
      id: "2",
      title: { en: "Stop in time", zh: "及时停止训练" },
      experiment: `${fewMoons}&${withLoss}`,
      text: {
        en: "Real data is part pattern and part noise. Here are noisy moons, with only 30 points to train on.",
        zh: "真实的数据里既有规律，也有噪声。这里是带噪声的双月，只有 30 个点用于训练。",
      },
      question: {
        ask: {
          en: "The training loss will keep falling. What will the test loss do?",
          zh: "训练损失会一直下降。测试损失呢？",
        },
        choices: [
          { en: "Fall with it", zh: "跟着一起下降" },
          { en: "Fall, then stay level", zh: "先下降，然后持平" },
          { en: "Fall, then rise", zh: "先下降，然后上升" },
        ],
        answer: 2,
      },
      task: {
        en: "[Train](#train) to the end. Then drag [the timeline](#timeline) back to where the test [loss](#panel-loss) was lowest.",
        zh: "[训练](#train)到结束，然后把[时间轴](#timeline)拖回测试[损失](#panel-loss)最低的地方。",
      },
      goal: { conditions: [{ figure: "testLoss", atMost: 0.4 }], epochs: 300 },
      hints: [{ en: "Look near epoch 30.", zh: "看看第 30 轮附近。" }],
      why: {
        en: "The network learns the broad shape first and the accidents later, and grows ever surer of them. **Early stopping** keeps the weights from the turning point. You just peeked at the test set to find it, which flatters the score; in real work, set aside a separate **validation set** for such choices.",
        zh: "网络先学到大致的形状，之后才去记那些偶然的细节，而且越记越牢。**提前停止 (early stopping)** 就是保留转折点上的权重。你刚才是偷看测试集才找到它的，这会让成绩虚高；实际工作中，应当另外留出**验证集 (validation set)** 来做这类选择。",
      },
    },
    {
      id: "3",
      title: { en: "Charge for large weights", zh: "惩罚过大的权重" },
      experiment: `${fewMoons}&penalty=l2&lambda=0.0001&pace=fast&${withLoss}`,
      text: {
        en: "Sharp, confident borders need large weights. An **L2 penalty** adds the squares of the weights to the loss $L$, times a strength $\\lambda$, so each weight must earn its size. It is one kind of **regularisation**.",
        zh: "要画出陡峭、非此即彼的分界线，就需要很大的权重。**L2 正则项 (L2 penalty)** 把权重的平方和乘以强度 $\\lambda$ 加到损失 $L$ 上，权重越大，惩罚越重。这是**正则化 (regularization)** 的一种。",
      },
      question: {
        ask: { en: "What will a very strong penalty do?", zh: "正则强度非常大时会怎样？" },
        choices: [
          { en: "Give the best test score", zh: "测试成绩最好" },
          { en: "Flatten the pattern along with the noise", zh: "把规律连同噪声一起抹平" },
          { en: "Overfit even more", zh: "过拟合更严重" },
        ],
        answer: 1,
      },
      task: {
        en: "Try [a strength](#lambda) of 1. Then [restart](#restart), and find one that keeps the test loss low to the very end.",
        zh: "先试试把[正则强度](#lambda)设为 1。然后[重新开始](#restart)，找一个能让测试损失一直低到最后的值。",
      },
      controls: ["lambda"],
      goal: {
        conditions: [
          { figure: "testLoss", atMost: 0.4 },
          { figure: "epoch", atLeast: 1000 },
        ],
        epochs: 1000,
      },
      hints: [{ en: "Try 0.01 or 0.03.", zh: "试试 0.01 或 0.03。" }],
      why: {
        en: "Too weak, and the test loss climbs as before. Too strong, and the weights shrink to nothing, which is **underfitting**. In between, the border is soft where the data is unsure. **Dropout**, which silences random units in training, is another way to hold a network back.",
        zh: "太弱，测试损失照样上升；太强，权重都缩没了，这叫**欠拟合 (underfitting)**。强度适中时，数据拿不准的地方，分界也是柔和的。另一种约束网络的办法是**随机失活 (dropout)**，也就是训练时随机关闭一些神经元。",
      },
    },
    {
      id: "4",
      title: { en: "The best remedy", zh: "最好的对策" },
      experiment: `data=moons&count=3000&test=50&noise=0.3&subset=30&${large}&showTest=false&${training("card-result")}`,
      text: {
        en: "Stopping and penalties make the most of what you have, but they add no knowledge. This time you can have more examples. The test points stay the same.",
        zh: "提前停止和正则项只是把手头的数据用好，并不能带来新的知识。这一次你可以要更多的样本，测试点保持不变。",
      },
      question: {
        ask: {
          en: "With many more examples, what will the *training* accuracy do?",
          zh: "样本多了很多之后，*训练*准确率会怎样？",
        },
        choices: [
          { en: "Rise", zh: "上升" },
          { en: "Stay the same", zh: "不变" },
          { en: "Fall", zh: "下降" },
        ],
        answer: 2,
      },
      task: {
        en: "[Train](#train) with 30 examples, then with [many more](#subset). Compare the two scores under [the plot](#card-result).",
        zh: "先用 30 个样本[训练](#train)，再用[多得多的样本](#subset)训练。比较[图](#card-result)下方的两个准确率。",
      },
      controls: ["subset"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.89 }], epochs: 50 },
      hints: [{ en: "Try 1,000.", zh: "试试 1,000。" }],
      why: {
        en: "With 1,000 examples there are too many to learn by heart, so the training score falls and the test score rises, until both are near 90%. What is left is the overlap of the moons, which no network can undo.",
        zh: "1,000 个样本多得背不下来，于是训练成绩下降，测试成绩上升，最后都在 90% 左右。剩下的错误来自两个月牙本身的重叠，任何网络都消除不了。",
      },
    },
  ],
};
