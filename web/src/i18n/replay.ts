import { translations } from "./language";
import { whole } from "./numbers";

export interface Replayed {
  epoch: number;
  /** The fingerprint here, and the one that came with the work. */
  actual: string;
  expected?: string;
  /** Whether the weights came from a file, with no replay. */
  isStored: boolean;
}

export const replayText = translations({
  en: {
    withoutLesson:
      "This is the experiment alone. Its lesson is in another browser: ask for the lesson's shared link or file.",
    same: ({ epoch, actual, isStored }: Replayed) =>
      `${isStored ? "Opened at" : "Replayed to"} epoch ${whole(epoch)}. The fingerprint ${actual} matches: this is exactly the run that was ${isStored ? "saved" : "shared"}.`,
    different: ({ actual, expected }: Replayed) =>
      `This is not the run that was shared: its fingerprint is ${actual}, not ${expected}. If you edited the link, that is why; otherwise ask for it again.`,
    "other-version": ({ actual, expected, isStored }: Replayed) =>
      isStored
        ? "Other version: another release of Glassnet saved this. It carries on from its stored weights, but a replay may differ from them."
        : `Other version: another release of Glassnet made this. The data, settings and starting weights are the same, but training may differ. The fingerprint here is ${actual}${expected ? `; there it was ${expected}` : ""}.`,
  },
  zh: {
    withoutLesson: "这里只有实验本身。它所属的课程在另一个浏览器里，请索取课程的分享链接或文件。",
    same: ({ epoch, actual, isStored }) =>
      `已${isStored ? "打开" : "重放"}到第 ${whole(epoch)} 轮。指纹 ${actual} 一致：这正是${isStored ? "保存" : "分享"}的那次运行。`,
    different: ({ actual, expected }) =>
      `这不是分享的那次运行：它的指纹是 ${actual}，而不是 ${expected}。如果你修改过链接，原因就在于此；否则请重新索取。`,
    "other-version": ({ actual, expected, isStored }) =>
      isStored
        ? "其他版本：它由另一个版本的 Glassnet 保存。训练会从保存的权重继续，但重放的结果可能与之不同。"
        : `其他版本：它由另一个版本的 Glassnet 生成。数据、设置和初始权重都相同，但训练结果可能不同。这里的指纹是 ${actual}${expected ? `，原来是 ${expected}` : ""}。`,
  },
});
