/** Problems with the pad and with files of digits. They load with the code that throws them. */

import { translations } from "../language";
import { whole } from "../numbers";
import { addProblems } from ".";

export { Problem } from ".";

type Limit = { limit: number };

const digitsProblems = translations({
  en: {
    "bad-drawing": ({ line }: { line: number }) =>
      `Line ${line} is not a drawing. Each line must be JSON like {"strokes": [[[x, y], …], …]}.`,
    "too-many-examples": ({ limit }: Limit) =>
      `The limit is ${limit} examples of your own. Remove some first.`,
    "drawing-refused": ({ line, reason }: { line: number; reason: string }) =>
      `Line ${line} cannot be read. ${reason}`,
    "picture-unreadable": ({ name }: { name: string }) =>
      `This browser cannot open “${name}” as a picture. Save it as PNG or JPEG.`,
    "picture-blank": () => "No writing was found in that picture. Try a closer or brighter one.",
    "idx-needs-pair": () =>
      "Give one IDX file of images together with its file of labels. A second such pair is the test set.",
    "idx-unpaired": () =>
      "These files are all of one size, and their names do not say which labels belong to which images. Name them like train-images, train-labels, test-images and test-labels.",
    "idx-bad-gzip": ({ name }: { name: string }) =>
      `“${name}” is cut short or damaged, and cannot be unpacked. Download it again.`,
    "idx-unknown": ({ name }: { name: string }) =>
      `“${name}” is not an IDX file of images or labels.`,
    "idx-too-large": ({ name, limit }: Limit & { name: string }) =>
      `“${name}” holds more than the limit of ${whole(limit)} images.`,
    "idx-claims-too-many": ({ name, count, limit }: Limit & { name: string; count: number }) =>
      `The header of “${name}” claims ${whole(count)} examples, and the limit is ${whole(limit)}.`,
  },
  zh: {
    "bad-drawing": ({ line }) =>
      `第 ${line} 行不是笔迹。每一行都应是形如 {"strokes": [[[x, y], …], …]} 的 JSON。`,
    "too-many-examples": ({ limit }) => `你自己的样本最多 ${limit} 个。请先删除一些。`,
    "drawing-refused": ({ line, reason }) => `无法识别第 ${line} 行。${reason}`,
    "picture-unreadable": ({ name }) => `浏览器无法把“${name}”作为图片打开。请另存为 PNG 或 JPEG。`,
    "picture-blank": () => "没有在图片里找到字迹。请试试更近或更亮的图片。",
    "idx-needs-pair": () => "请同时给出一个 IDX 图像文件和它的标签文件。再给一对则作为测试集。",
    "idx-unpaired": () =>
      "这些文件的样本数相同，从文件名也看不出哪份标签对应哪份图像。请按 train-images、train-labels、test-images、test-labels 的方式命名。",
    "idx-bad-gzip": ({ name }) => `“${name}”不完整或已损坏，无法解压。请重新下载。`,
    "idx-unknown": ({ name }) => `“${name}”不是 IDX 图像文件或标签文件。`,
    "idx-too-large": ({ name, limit }) => `“${name}”超过了 ${whole(limit)} 张图像的上限。`,
    "idx-claims-too-many": ({ name, count, limit }) =>
      `“${name}”的文件头声称有 ${whole(count)} 个样本，上限是 ${whole(limit)}。`,
  },
});

declare module "." {
  interface Catalogue extends ReturnType<typeof digitsProblems> {}
}

addProblems(digitsProblems);
