import { describeExpectation, type Expectation } from "../expectations";
import { translations } from "../language";
import { whole } from "../numbers";
import { quoted } from "./quoted";

export const linkProblems = translations({
  en: {
    "bad-value": ({ key, text, expected }: { key: string; text: string; expected: Expectation }) =>
      `${key} cannot be ${quoted(text)}. It must be ${describeExpectation(expected)}.`,
    "ambiguous-number": ({ text }: { text: string }) =>
      `${quoted(text)} could mean ${text.replace(",", "")} or ${text.replace(",", ".")}. Type it without the comma.`,
    "no-inputs": () =>
      "This Playground link switches off or hides every input, so its network has no inputs. Switch on X₁ or X₂, and copy it again.",
    "unknown-key": ({ key }: { key: string }) =>
      `The link has a key that Glassnet does not know: ${quoted(key)}. Check its spelling.`,
    "unknown-part": ({ name }: { name: string }) =>
      `The link shows, hides or locks a part that Glassnet does not have: ${quoted(name)}. Check its spelling.`,
    "too-many-changes": ({ limit }: { limit: number }) =>
      `An experiment can have ${whole(limit)} changes, and this one has more.`,
    "too-many-settings": ({ limit }: { limit: number }) =>
      `An experiment can change its settings ${whole(limit)} times, and this one does so more often.`,
    "saved-elsewhere": () =>
      "This address names an experiment that is too large for a link, and this browser does not have it. Ask for its saved file.",
    conflict: ({ first, second }: { first: string; second: string }) =>
      `${first} does not go with ${second}. Change or remove one of them.`,
    "link-cut": () =>
      "This link was cut short. Copy the whole of it, or ask for the experiment as a file.",
    "link-damaged": () => "Part of this link was altered on its way. Ask for it again.",
    "link-too-long": () => "A link can hold 1 MB, and this one is longer. Use a file instead.",
    "link-inflates": () => "This link unpacks to more than the limit of 8 MB. Use a file instead.",
    "newer-version": ({ version }: { version: string }) =>
      `This was made by a newer Glassnet (format ${quoted(version)}). Reload the page, or update Glassnet.`,
    "not-a-saved-file": () => "This is not a file that Glassnet saved.",
    "file-damaged": () => "This file is damaged or was cut short.",
    "one-file": ({ count }: { count: number }) =>
      `Open these ${count} files one at a time. Start with the data to train on.`,
    "unknown-file": ({ name }: { name: string }) => `Glassnet cannot read ${quoted(name)}.`,
    "file-too-large": ({ name, limit }: { name: string; limit: number }) =>
      `${quoted(name)} is too large: the limit for such a file is ${limit} MB.`,
  },
  zh: {
    "bad-value": ({ key, text, expected }) =>
      `${key} 不能是 ${quoted(text)}，它必须是 ${describeExpectation(expected)}。`,
    "ambiguous-number": ({ text }) =>
      `${quoted(text)} 既可能是 ${text.replace(",", "")}，也可能是 ${text.replace(",", ".")}。请不要用逗号。`,
    "no-inputs": () =>
      "这个 Playground 链接关闭或隐藏了全部输入，网络没有任何输入。请打开 X₁ 或 X₂ 后重新复制。",
    "unknown-key": ({ key }) => `链接里有 Glassnet 不认识的键：${quoted(key)}。请检查拼写。`,
    "too-many-settings": ({ limit }) =>
      `一个实验最多能修改 ${whole(limit)} 次设置，这个实验超过了上限。`,
    "unknown-part": ({ name }) =>
      `链接要显示、隐藏或锁定的部分并不存在：${quoted(name)}。请检查拼写。`,
    "too-many-changes": ({ limit }) =>
      `一个实验最多能有 ${whole(limit)} 次修改，这个实验超过了上限。`,
    "saved-elsewhere": () =>
      "这个地址指向一个大得放不进链接的实验，而这个浏览器里没有它。请索取保存的实验文件。",
    conflict: ({ first, second }) => `${first} 与 ${second} 不能同时使用。请修改或删去其中一个。`,
    "link-cut": () => "这个链接被截断了。请复制完整的链接，或索取实验文件。",
    "link-damaged": () => "这个链接的一部分在传递途中被改动了。请重新索取。",
    "link-too-long": () => "链接最多能容纳 1 MB，这个链接超过了上限。请改用文件。",
    "link-inflates": () => "这个链接解压后超过 8 MB 的上限。请改用文件。",
    "newer-version": ({ version }) =>
      `它由更新版本的 Glassnet 生成（格式 ${quoted(version)}）。请刷新页面或更新 Glassnet。`,
    "not-a-saved-file": () => "这不是 Glassnet 保存的文件。",
    "file-damaged": () => "这个文件已损坏或不完整。",
    "one-file": ({ count }) => `请逐个打开这 ${count} 个文件，先打开用来训练的数据。`,
    "unknown-file": ({ name }) => `Glassnet 无法读取 ${quoted(name)}。`,
    "file-too-large": ({ name, limit }) => `${quoted(name)} 太大了：这类文件的上限是 ${limit} MB。`,
  },
});
