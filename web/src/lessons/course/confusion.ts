import { type CourseLesson, same, showing, training } from "./bilingual";

const narrow = `data=gauss&classes=3&noise=0.2&count=1000&hidden=1&stop=100&score=none`;

export const confusion: CourseLesson = {
  id: "confusion",
  title: { en: "The confusion matrix", zh: "混淆矩阵" },
  summary: {
    en: "What accuracy hides; precision and recall.",
    zh: "准确率掩盖了什么；精确率与召回率。",
  },
  steps: [
    {
      id: "1",
      title: { en: "Which mistakes?", zh: "错在哪里？" },
      experiment: `${narrow}&epoch=100&${showing("card-result", "panel-metrics")}`,
      text: {
        en: "This trained network is right about 87% of the time. [The **confusion matrix**](#panel-metrics) shows where the rest went. Each row is an actual class and each column a predicted one, so right answers lie on the diagonal.",
        zh: "这个训练好的网络准确率大约是 87%。其余的错在哪里？看[**混淆矩阵 (confusion matrix)**](#panel-metrics)：每一行是实际类别，每一列是预测类别，所以答对的都在对角线上。",
      },
      question: {
        ask: { en: "Which class does it miss most often?", zh: "哪个类别最常被漏掉？" },
        choices: [
          { en: "Class 0", zh: "类别 0" },
          { en: "Class 1", zh: "类别 1" },
          { en: "Class 2", zh: "类别 2" },
        ],
        answer: 2,
      },
      task: {
        en: "Click the cells off the diagonal. [The plot](#card-result) picks out the points in each.",
        zh: "点击对角线以外的格子，[图中](#card-result)会标出对应的那些点。",
      },
      why: {
        en: "Read along a row to see what became of one class. The share of the row on the diagonal is its **recall**: about 70% for class 2, and over 90% for the others. One figure for accuracy hid that most mistakes fall on one class.",
        zh: "沿着一行看，就知道这一类都被判成了什么。一行中落在对角线上的比例，叫作**召回率 (recall)**：类别 2 只有 70% 左右，另外两类都在 90% 以上。单看准确率，就发现不了错误大多集中在同一类上。",
      },
    },
    {
      id: "2",
      title: { en: "Leave no class behind", zh: "一类也不能落下" },
      experiment: `${narrow}&${training("card-result", "panel-metrics")}`,
      text: {
        en: "The network has just one hidden unit, so it must squeeze the whole plane into one number, and class 2 gets caught between the others.",
        zh: "这个网络只有一个隐藏神经元，只好把整个平面压成一个数，类别 2 就被夹在了另外两类中间。",
      },
      question: {
        ask: {
          en: "How many hidden units does it take to find nearly all of every class?",
          zh: "要把每一类都几乎找全，需要几个隐藏神经元？",
        },
        choices: same("2", "3", "9"),
        answer: 0,
      },
      task: {
        en: "Add [units](#hidden), [train](#train), and watch the cells off the diagonal empty.",
        zh: "增加[神经元](#hidden)并[训练](#train)，看对角线以外的格子怎样被清空。",
      },
      controls: ["hidden"],
      goal: { conditions: [{ figure: "lowestRecall", atLeast: 0.9 }], epochs: 100 },
      why: {
        en: "Two numbers are enough to place a point on a plane, so 2 units will do. Judging by the worst class matters most when a class is rare: if 1 patient in 100 is ill, “healthy” for everyone is 99% accurate and finds nobody.",
        zh: "两个数就足以确定平面上的位置，所以 2 个神经元就够了。某个类别很少见时，尤其要看最差的那一类：如果 100 个人里只有 1 个患病，对所有人都说“健康”也有 99% 的准确率，却一个病人也查不出来。",
      },
    },
    {
      id: "3",
      title: { en: "Misses or false alarms", zh: "漏报还是误报" },
      experiment: `data=gauss&noise=0.6&hidden=&weights=2,2,0&symbols=b&score=none&${showing("card-result", "panel-metrics", "card-network")}`,
      text: {
        en: "Say that class 1 means “ill”, and that a miss is much worse than a false alarm. Now read down its *column*: the share of those called ill who really are is the **precision**.",
        zh: "假设类别 1 表示“患病”，而漏报比误报严重得多。这次沿着它的那一*列*看：被判为患病的人当中，真正患病的比例叫作**精确率 (precision)**。",
      },
      question: {
        ask: {
          en: "A higher bias $b$ makes the neuron say “ill” more readily. What happens for class 1?",
          zh: "偏置 $b$ 越大，神经元越容易判为“患病”。类别 1 的指标会怎样变化？",
        },
        choices: [
          { en: "Recall and precision both rise", zh: "召回率和精确率都上升" },
          { en: "Recall rises, precision falls", zh: "召回率上升，精确率下降" },
          { en: "Recall falls, precision rises", zh: "召回率下降，精确率上升" },
        ],
        answer: 1,
      },
      task: {
        en: "Press $b$ in [the network](#card-network). Set it to 3, then to −3, and watch [the matrix](#panel-metrics).",
        zh: "点击[网络图](#card-network)中的 $b$，先设为 3，再设为 −3，观察[矩阵](#panel-metrics)的变化。",
      },
      controls: ["edits"],
      why: {
        en: "At 3 it finds 100% of the ill, but its precision falls to about 70%. Where classes overlap, moving the border only trades one kind of mistake for the other, and which is worse is for people to decide. **F1** sums up both figures, and is high only if both are.",
        zh: "偏置为 3 时，病人 100% 都被找出来了，精确率却降到 70% 左右。类别互相重叠时，移动分界线只是用一种错误换另一种错误，哪一种更严重，要由人来决定。**F1** 把两个指标合成一个，只有两者都高，它才会高。",
      },
    },
    {
      id: "4",
      title: { en: "Ten classes", zh: "十个类别" },
      experiment: `data=mnist&subset=10000&testSubset=2000&hidden=32&stop=5&score=none&${training("panel-metrics")}`,
      text: {
        en: "The matrix is at its best with many classes. This small network will learn to read handwritten digits.",
        zh: "类别越多，混淆矩阵越有用。这个小网络要学着识别手写数字。",
      },
      question: {
        ask: {
          en: "Which digit will have the highest recall?",
          zh: "下面哪个数字的召回率会最高？",
        },
        choices: same("1", "5", "8"),
        answer: 0,
      },
      task: {
        en: "[Train](#train). Then find the largest cells off the diagonal in [the matrix](#panel-metrics), and click them to see the digits.",
        zh: "[训练](#train)，然后在[矩阵](#panel-metrics)中找出对角线以外最大的几格，点开看看那些数字。",
      },
      why: {
        en: "It finds over 97% of the 1s, which look like little else. The mistakes are far from random: they gather where digits share strokes, as 4, 7 and 9 do, or 3, 5 and 8. Looking at the worst cell tells you what to improve next.",
        zh: "1 和别的数字都不太像，97% 以上都能认出来。错误并不是随机的，而是集中在笔画相近的数字之间，比如 4、7、9，或者 3、5、8。看看错得最多的那一格，就知道下一步该改进什么。",
      },
    },
  ],
};
