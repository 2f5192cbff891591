/** Problems with zip archives and NumPy's files. They load with the code that throws them. */

import { translations } from "../language";
import { whole } from "../numbers";
import { addProblems } from ".";
import { quoted } from "./quoted";

export { Problem } from ".";

type Named = { name: string };
type Limited = Named & { limit: number };

const archiveProblems = translations({
  en: {
    "zip-damaged": ({ name }: Named) =>
      `${quoted(name)} is cut short or damaged, and cannot be unpacked. Save or download it again.`,
    "zip-encrypted": ({ name }: Named) => `${quoted(name)} has a password. Save it without one.`,
    "zip-too-large": ({ name, limit }: Limited) =>
      `${quoted(name)} is too large: the limit is ${limit} MB once unpacked.`,
    "zip-too-many": ({ name, limit }: Limited) =>
      `${quoted(name)} holds more than ${whole(limit)} files, which is the limit.`,
    "array-damaged": ({ name }: Named) =>
      `${quoted(name)} is cut short, damaged or not NumPy's. Save it again with np.save or np.savez.`,
    "array-type": ({ name, type }: Named & { type: string }) =>
      type === "|O"
        ? `${quoted(name)} holds pickled Python objects, which are never run here. Save each array under a name of its own: np.savez("file.npz", **arrays).`
        : `${quoted(name)} has the type ${quoted(type)}. Convert it with .astype("float32") before saving.`,
    "no-arrays": ({ name }: Named) => `${quoted(name)} holds no arrays of numbers.`,
    "arrays-unknown": ({ name, arrays }: Named & { arrays: string }) =>
      `The arrays in ${quoted(name)} (${arrays}) are neither 28×28 images nor a network's weights.`,
  },
  zh: {
    "zip-damaged": ({ name }) => `${quoted(name)} 不完整或已损坏，无法解压。请重新保存或下载。`,
    "zip-encrypted": ({ name }) => `${quoted(name)} 设有密码。请去掉密码后重新保存。`,
    "zip-too-large": ({ name, limit }) => `${quoted(name)} 太大了：解压后的上限是 ${limit} MB。`,
    "zip-too-many": ({ name, limit }) =>
      `${quoted(name)} 里的文件超过了 ${whole(limit)} 个的上限。`,
    "array-damaged": ({ name }) =>
      `${quoted(name)} 不完整、已损坏，或不是 NumPy 文件。请用 np.save 或 np.savez 重新保存。`,
    "array-type": ({ name, type }) =>
      type === "|O"
        ? `${quoted(name)} 是用 pickle 保存的 Python 对象，这里不会运行它。请给每个数组单独命名后保存：np.savez("file.npz", **arrays)。`
        : `${quoted(name)} 的类型是 ${quoted(type)}。请先用 .astype("float32") 转换再保存。`,
    "no-arrays": ({ name }) => `${quoted(name)} 里没有数值数组。`,
    "arrays-unknown": ({ name, arrays }) =>
      `${quoted(name)} 里的数组（${arrays}）既不是 28×28 的图像，也不是网络的权重。`,
  },
});

declare module "." {
  interface Catalogue extends ReturnType<typeof archiveProblems> {}
}

addProblems(archiveProblems);
