/** What a student sees of homework: its questions, and the hand-in. */

import { translations } from "./language";
import { whole } from "./numbers";

export const homeworkText = translations({
  en: {
    question: "Question",
    worth: (what: string, points: number) =>
      `${what} · ${points} ${points === 1 ? "point" : "points"}`,
    yourAnswer: "Your answer",
    notANumber: "This cannot be read as a number. Write one such as 0.25, 25% or 1/4.",
    within: (tolerance: string) => `It counts if it is within ${tolerance}.`,
    theNumber: (answer: string) => `The answer is ${answer}.`,
    tooLong: (length: number, limit: number) =>
      `This has ${whole(length)} characters, and the limit is ${whole(limit)}. What is past that is not kept.`,
    fewest: (figure: string) => `${figure}: as few as you can`,
    best: (count: number) =>
      `Your best so far is ${whole(count)}. That is the run that you hand in.`,
    spent: "The budget is spent, and the goal is not met.",

    holds: "One hand-in holds the whole lesson. Your teacher gets your name, the time, and this:",
    noAnswer: "No answer yet.",
    noRun: "No run yet.",
    aRun: "A run.",
    nothingAsked: "Nothing to hand in.",
    outcomes: { pass: "Goal met", fail: "Goal not met", refused: "Does not count", open: "Run" },
    atEpoch: (epoch: number) => `epoch ${whole(epoch)}`,
    picture: "What the network learnt",
    openRun: "Open the run",
    yourName: "Your name",
    copyLink: "Copy link",
    saveFile: "Save as a file",
    link: "Hand-in link",
    replaying: "Replaying your runs…",
    howToSend: "Send your teacher the link or the file. If you change anything, hand in again.",
    longLink: "This link is long, and chat programs may cut it. The file is safer.",
  },
  zh: {
    question: "问题",
    worth: (what, points) => `${what} · ${points} 分`,
    yourAnswer: "你的答案",
    notANumber: "这不是一个能识别的数。请写成 0.25、25% 或 1/4 这样的形式。",
    within: (tolerance) => `误差不超过 ${tolerance} 即算正确。`,
    theNumber: (answer) => `正确答案是 ${answer}。`,
    tooLong: (length, limit) =>
      `现在有 ${whole(length)} 个字，上限是 ${whole(limit)} 个，超出的部分不会保存。`,
    fewest: (figure) => `${figure}：越少越好`,
    best: (count) => `你目前的最好成绩是 ${whole(count)}，交作业时交的就是那一次。`,
    spent: "轮数已经用完，目标还没有达到。",

    holds: "整节课只需交一次。老师会收到你的姓名、提交时间，以及下面这些内容：",
    noAnswer: "还没有作答。",
    noRun: "还没有训练。",
    aRun: "一次训练。",
    nothingAsked: "这一步没有要交的内容。",
    outcomes: { pass: "已达标", fail: "未达标", refused: "无效", open: "训练记录" },
    atEpoch: (epoch) => `第 ${whole(epoch)} 轮`,
    picture: "网络学到的结果",
    openRun: "打开这次训练",
    yourName: "你的姓名",
    copyLink: "复制链接",
    saveFile: "保存为文件",
    link: "作业链接",
    replaying: "正在重放你的训练…",
    howToSend: "把链接或文件发给老师。之后如有改动，请重新提交。",
    longLink: "链接比较长，聊天软件可能会把它截断，发文件更稳妥。",
  },
});
