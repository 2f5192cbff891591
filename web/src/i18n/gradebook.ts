/** The gradebook. The words for verdicts are in goals.ts. */

import { translations } from "./language";
import { whole } from "./numbers";

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${whole(count)} ${count === 1 ? one : many}`;

const MOST_NAMES = 3;
const some = (names: string[], between: string): string =>
  names.slice(0, MOST_NAMES).join(between) + (names.length > MOST_NAMES ? "…" : "");

export const gradebookText = translations({
  en: {
    paste: "Paste hand-ins",
    pasteFirst:
      "Paste anything that has hand-in links in it: a list, a chat log, mails, a spreadsheet.\n\nOr drop files, a folder or a zip here.",
    pasteMore: "Paste or drop more here",
    chooseFiles: "Choose files…",
    whatAVerdictShows:
      "Each hand-in finds its lesson, and its runs are replayed against your copy. That shows that a run meets the goal, not who made it. Hand-ins and marks stay in this browser.",
    added: (fresh: number, known: number) =>
      `${counted(fresh, "link")} added.${known > 0 ? ` Here already: ${whole(known)}.` : ""}`,
    lessonAdded: "The lesson is added.",
    removed: (count: number) => `${counted(count, "link")} removed.`,
    pile: (title: string, count: number) => `${title} (${counted(count, "hand-in")})`,
    lacksLesson: (names: string[], title: string) =>
      `${counted(names.length, "hand-in")} (${some(names, ", ")}) for ${title ? `“${title}”, which` : "a lesson that"} is not in this browser. Drop the teacher's copy of the lesson here.`,
    lacksKey:
      "Only the students' copy of this lesson is here, and it has no answers. Drop the teacher's copy here.",
    found: (file?: string) =>
      `These are marked against a lesson that came with them${file ? `, in ${file}` : ""}. If that is not yours, drop your own copy here by itself.`,
    isMine: "It is mine",
    removeThese: "Remove them",
    notCounted: (count: number) => `Not counted: ${whole(count)}`,
    noName: "No name",
    line: (line: number) => `line ${line}`,
    removeBroken: "Remove the links that hold no hand-in",
    replaying: (done: number, total: number) =>
      `Replaying runs${total ? `: ${whole(done)} of ${whole(total)}` : "…"}`,
    retry: "Try again",

    pages: "Pages of the gradebook",
    wholeClass: "Class",
    name: "Name",
    total: "Total",
    outOf: (most: string) => `of ${most}`,
    meanOf: (mean: string, most: number) => `mean ${mean} of ${most}`,
    practice: "no points",
    toMark: (count: number) => `${whole(count)} to mark`,
    run: "The run",
    twoBrowsers: "name from two browsers",
    summary: (students: number, waiting: number) =>
      `${counted(students, "student")}. ${waiting > 0 ? `${counted(waiting, "answer")} to mark.` : "All is marked."}`,
    removeAll: "Remove all",
    saveVerdicts: "Save every verdict",
    verdictsFile: "verdicts",
    saveCsv: "Save CSV",

    answers: "Answers",
    answered: "Answered",
    noAnswer: "No answer that counts",
    noRun: "No run",
    otherNumbers: "Other numbers",
    more: "More",
    bands: { full: "Full points", some: "Some points", none: "No points", waiting: "To mark" },
    amongMet: (figure: string) => `${figure}, among those who met it`,
    written: "Written answers",
    model: "Your model answer",
    wall: "What their networks learnt",
    points: "Points",
    markForAnswer: (name: string, step: number) => `${name}: mark for answer ${step}`,
    markForRun: (name: string, step: number) => `${name}: mark for run ${step}`,
    sameWords: (names: string[]) => `Same words as ${some(names, ", ")}`,

    nothing: "Nothing handed in.",
    sent: (count: number, when: string) =>
      `${counted(count, "hand-in")}${when && `, made ${when} by the student's clock`}.${count > 1 ? " The best run and the latest answer count." : ""}`,
    sameBrowser: (names: string[]) =>
      `Made in the same browser as the work of ${some(names, ", ")}`,
    isOneStudent: "This name came from two browsers or more. It is one student.",
    removeStudent: "Remove this student's hand-ins",
  },
  zh: {
    paste: "粘贴作业",
    pasteFirst:
      "把含有作业链接的内容粘贴到这里：名单、聊天记录、邮件、表格都可以。\n\n也可以把文件、文件夹或 zip 压缩包拖进来。",
    pasteMore: "继续粘贴或拖入作业",
    chooseFiles: "选择文件…",
    whatAVerdictShows:
      "每份作业会自动对应到它的课程，其中的训练按你的那份课程重放。重放只能说明这次训练达到了目标，不能说明它出自谁手。作业和分数只保存在这个浏览器里。",
    added: (fresh, known) =>
      `新增 ${whole(fresh)} 个链接。${known > 0 ? `另有 ${whole(known)} 个此前已导入。` : ""}`,
    lessonAdded: "课程已导入。",
    removed: (count) => `已移除 ${whole(count)} 个链接。`,
    pile: (title, count) => `${title}（${whole(count)} 份）`,
    lacksLesson: (names, title) =>
      `有 ${whole(names.length)} 份作业（${some(names, "、")}）对应的课程${title && `“${title}”`}不在这个浏览器里。请把该课程的教师版拖到这里。`,
    lacksKey: "这里只有本课的学生版，其中没有答案。请把教师版拖到这里。",
    found: (file) =>
      `目前依据的是随作业一起导入的课程${file ? `（${file}）` : ""}。如果那不是你的，请把你自己的那份单独拖到这里。`,
    isMine: "这是我的课程",
    removeThese: "移除这些作业",
    notCounted: (count) => `未计入：${whole(count)} 项`,
    noName: "未署名",
    line: (line) => `第 ${line} 行`,
    removeBroken: "移除不含作业的链接",
    replaying: (done, total) => `正在重放${total ? `：${whole(done)} / ${whole(total)}` : "…"}`,
    retry: "重试",

    pages: "成绩册的各页",
    wholeClass: "全班",
    name: "姓名",
    total: "总分",
    outOf: (most) => `满分 ${most}`,
    meanOf: (mean, most) => `平均 ${mean}，满分 ${most}`,
    practice: "不计分",
    toMark: (count) => `${whole(count)} 题待评`,
    run: "查看训练",
    twoBrowsers: "同名，来自不同浏览器",
    summary: (students, waiting) =>
      `共 ${whole(students)} 名学生，${waiting > 0 ? `还有 ${whole(waiting)} 题待评分。` : "已全部评完。"}`,
    removeAll: "全部移除",
    saveVerdicts: "导出判定明细",
    verdictsFile: "判定明细",
    saveCsv: "导出成绩 CSV",

    answers: "作答情况",
    answered: "已作答",
    noAnswer: "未作答或无效",
    noRun: "未训练",
    otherNumbers: "其他数值",
    more: "更多",
    bands: { full: "满分", some: "部分得分", none: "零分", waiting: "待评分" },
    amongMet: (figure) => `达标者的${figure}`,
    written: "简答题作答",
    model: "参考答案",
    wall: "全班的训练结果",
    points: "得分",
    markForAnswer: (name, step) => `${name}：第 ${step} 步作答的得分`,
    markForRun: (name, step) => `${name}：第 ${step} 步训练的得分`,
    sameWords: (names) => `与 ${some(names, "、")} 的答案雷同`,

    nothing: "未提交。",
    sent: (count, when) =>
      `共提交 ${whole(count)} 次${when && `，时间 ${when}（以学生的设备为准）`}。${count > 1 ? "训练取最好的一次，作答取最后一次。" : ""}`,
    sameBrowser: (names) => `与 ${some(names, "、")} 的作业出自同一个浏览器`,
    isOneStudent: "这个姓名来自不止一个浏览器，但确实是同一名学生",
    removeStudent: "移除这名学生的作业",
  },
});
