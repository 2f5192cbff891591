/** Problems with a learner's file of gradients. They load with the code that throws them. */

import { translations } from "../language";
import { whole } from "../numbers";
import { addProblems } from ".";
import { quoted } from "./quoted";

export { Problem } from ".";

type Named = { name: string };

const backpropProblems = translations({
  en: {
    "backprop-lacks": ({ name }: Named) =>
      `The file has no array ${quoted(name)}. The check needs the batch X, its targets y, and each layer's W1, b1, dW1, db1 and so on.`,
    "backprop-unread": ({ name }: Named) =>
      `${quoted(name)} is not an array of numbers. Is it still None?`,
    "backprop-twice": ({ names }: { names: string[] }) =>
      `${names.map(quoted).join(" and ")} seem to be the same array. Save only one of them.`,
    "backprop-empty": ({ name }: Named) => `${quoted(name)} holds no numbers.`,
    "backprop-finite": ({ name }: Named) =>
      `${quoted(name)} holds NaN or infinity, so it has no gradient to check. Save the arrays at the first step, before anything overflows.`,
    "backprop-shapes": ({ shapes }: { shapes: string }) =>
      `These arrays do not make a network: ${shapes}. Each W must take what the one before gives, each b needs a number for each unit, and y a target or a class from 0 up for each example.`,
    "backprop-deep": ({ limit }: { limit: number }) =>
      `The check takes up to ${limit} hidden layers.`,
    "backprop-large": ({ work, values }: { work: number; values: number }) =>
      `That is too much to check: examples × parameters may be ${whole(work)}, and examples × units ${whole(values)}. A batch of 8 shows a slip as well as any.`,
  },
  zh: {
    "backprop-lacks": ({ name }) =>
      `文件里缺少数组 ${quoted(name)}。检查需要一批输入 X、目标 y，以及每一层的 W1、b1、dW1、db1 等。`,
    "backprop-unread": ({ name }) => `${quoted(name)} 不是数值数组。它是不是还是 None？`,
    "backprop-twice": ({ names }) =>
      `${names.map(quoted).join(" 和 ")} 似乎是同一个数组。请只保存其中一个。`,
    "backprop-empty": ({ name }) => `${quoted(name)} 里没有数。`,
    "backprop-finite": ({ name }) =>
      `${quoted(name)} 含有 NaN 或无穷大，无法检查梯度。请在第一步、数值溢出之前保存这些数组。`,
    "backprop-shapes": ({ shapes }) =>
      `这些数组拼不成一个网络：${shapes}。每个 W 的输入数要等于前一层的输出数，每个 b 要给每个神经元一个数，y 要给每个样本一个目标或从 0 数起的类别。`,
    "backprop-deep": ({ limit }) => `最多能检查 ${limit} 个隐藏层。`,
    "backprop-large": ({ work, values }) =>
      `数据太多，无法检查：样本数 × 参数数的上限是 ${whole(work)}，样本数 × 神经元数的上限是 ${whole(values)}。8 个样本就足以发现错误。`,
  },
});

declare module "." {
  interface Catalogue extends ReturnType<typeof backpropProblems> {}
}

addProblems(backpropProblems);
