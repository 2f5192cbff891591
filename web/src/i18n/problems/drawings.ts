/** Problems with a user's own images and drawings. They load with the code that throws them. */

import "./archives";
import "./digits";
import { translations } from "../language";
import { whole } from "../numbers";
import { addProblems } from ".";
import { quoted } from "./quoted";

export { Problem } from ".";

type Limit = { limit: number };
type Line = { line: number };
type Named = { name: string };
type Count = { count: number };

const drawingProblems = translations({
  en: {
    "too-many-drawings": ({ limit }: Limit) =>
      `The limit is ${whole(limit)} drawings. A file has one on each line, so keep only its first lines.`,
    "too-many-classes-named": ({ count, limit }: Count & Limit) =>
      `That makes ${whole(count)} classes, and the limit is ${limit}.`,
    "name-too-long": ({ name, limit }: Named & Limit) =>
      `The class ${quoted(name)} has a name of more than ${limit} characters. Shorten it.`,
    "name-taken": ({ name }: Named) => `There is already a class called ${quoted(name)}.`,
    "drawing-unlabelled": ({ line }: Line) =>
      `The drawing on line ${whole(line)} has no "label" or "word" to say what it shows.`,
    "too-many-lines": ({ limit }: Limit) =>
      `This file has more than ${whole(limit)} lines, which is the limit.`,
    "line-too-long": ({ line, limit }: Line & Limit) =>
      `Line ${whole(line)} is longer than the limit of ${whole(limit)} characters.`,
    "no-drawings": () => "This file holds no drawings.",
    "no-pixel-rows": () => "No row of 784 pixels was found in this file.",
    "pixel-columns": ({ count }: Count) =>
      `Beside the label or ID there are ${count} columns, and a 28×28 image has 784 pixels.`,
    "row-width": ({ line, count, wanted }: Line & Count & { wanted: number }) =>
      `Line ${whole(line)} has ${whole(count)} cells in place of ${wanted}. The file may be cut short or damaged.`,
    "bad-pixel": ({ line, column, cell }: Line & { column: number; cell: string }) =>
      `Line ${whole(line)}, column ${column} holds ${quoted(cell)}. Pixels must all run from 0 to 255, from 0 to 1 or from −1 to 1.`,
    "row-unlabelled": ({ line, cell }: Line & { cell: string }) =>
      `Line ${whole(line)} has ${quoted(cell)} in place of a label. Give it one, or remove the line.`,
    "stray-column": ({ name }: Named) =>
      `The column ${quoted(name)} lies among the pixels. Move it before or after them.`,
    "label-unclear": () =>
      'More than one column could hold the labels. Add a row of names, and call that column "label".',
    "label-column": ({ target }: { target: string }) =>
      `There is no column ${quoted(target)} beside the 784 pixels.`,
    "pixel-range": ({ name, value }: Named & { value: string }) =>
      `${quoted(name)} holds ${value}. Pixels must all run from 0 to 255, from 0 to 1 or from −1 to 1, so save them before they are standardised.`,
    "images-in-colour": ({ name, shape }: Named & { shape: string }) =>
      `${quoted(name)} is ${shape}, and only grey images of 28×28 pixels can be used.`,
    "labels-unfit": ({ name, count }: Named & Count) =>
      `${quoted(name)} does not hold one whole number or name for each of the ${whole(count)} images.`,
    "no-images": ({ name }: Named) => `${quoted(name)} holds no 28×28 images.`,
  },
  zh: {
    "too-many-drawings": ({ limit }) =>
      `最多 ${whole(limit)} 幅画。文件里每行一幅，请只保留前面的若干行。`,
    "too-many-classes-named": ({ count, limit }) =>
      `这样共有 ${whole(count)} 个类别，上限是 ${limit}。`,
    "name-too-long": ({ name, limit }) =>
      `类别 ${quoted(name)} 的名字超过了 ${limit} 个字符。请缩短。`,
    "name-taken": ({ name }) => `已经有一个名为 ${quoted(name)} 的类别了。`,
    "drawing-unlabelled": ({ line }) =>
      `第 ${whole(line)} 行的画没有 "label" 或 "word"，不知道画的是什么。`,
    "too-many-lines": ({ limit }) => `这个文件超过了 ${whole(limit)} 行的上限。`,
    "line-too-long": ({ line, limit }) =>
      `第 ${whole(line)} 行超过了 ${whole(limit)} 个字符的上限。`,
    "no-drawings": () => "这个文件里没有画。",
    "no-pixel-rows": () => "这个文件里没有找到含 784 个像素的行。",
    "pixel-columns": ({ count }) =>
      `除标签或编号外只有 ${count} 列，而 28×28 的图像有 784 个像素。`,
    "row-width": ({ line, count, wanted }) =>
      `第 ${whole(line)} 行有 ${whole(count)} 个单元格，应为 ${wanted} 个。文件可能不完整或已损坏。`,
    "bad-pixel": ({ line, column, cell }) =>
      `第 ${whole(line)} 行第 ${column} 列是 ${quoted(cell)}。像素值必须都在 0 到 255、0 到 1 或 −1 到 1 之间。`,
    "row-unlabelled": ({ line, cell }) =>
      `第 ${whole(line)} 行应是标签的位置写着 ${quoted(cell)}。请补上标签，或删去这一行。`,
    "stray-column": ({ name }) =>
      `${quoted(name)} 这一列夹在像素中间。请把它移到所有像素之前或之后。`,
    "label-unclear": () => '不止一列可能是标签。请加一行列名，并把标签列命名为 "label"。',
    "label-column": ({ target }) => `784 个像素之外没有 ${quoted(target)} 这一列。`,
    "pixel-range": ({ name, value }) =>
      `${quoted(name)} 里有 ${value}。像素值必须都在 0 到 255、0 到 1 或 −1 到 1 之间，请在标准化之前保存。`,
    "images-in-colour": ({ name, shape }) =>
      `${quoted(name)} 的形状是 ${shape}，而这里只能使用 28×28 的灰度图像。`,
    "labels-unfit": ({ name, count }) =>
      `${quoted(name)} 没有为这 ${whole(count)} 张图像各给出一个整数或名称。`,
    "no-images": ({ name }) => `${quoted(name)} 里没有 28×28 的图像。`,
  },
});

declare module "." {
  interface Catalogue extends ReturnType<typeof drawingProblems> {}
}

addProblems(drawingProblems);
