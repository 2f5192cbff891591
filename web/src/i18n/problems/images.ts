/** Problems with images that the training worker can raise, and that are therefore always loaded. */

import { translations } from "../language";
import { whole } from "../numbers";

type Limit = { limit: number };
type Count = Limit & { count: number };
/** An IDX file of images has three dimensions, and one of labels has one. */
type Which = { dimensions: number };
type Claim = Which & { claimed: number; held: number };

const kind = ({ dimensions }: Which) => (dimensions === 3 ? "images" : "labels");
const kindZh = ({ dimensions }: Which) => (dimensions === 3 ? "图像" : "标签");

export const imageProblems = translations({
  en: {
    "reader-not-loaded": () => "The built-in reader could not be downloaded. Check the connection.",
    "not-an-image-network": () =>
      "This run does not classify images, so its network cannot read digits.",
    "too-many-marks": ({ limit }: Limit) =>
      `The limit is ${limit} digits and other marks at a time. Try a part of the writing.`,
    "picture-too-large": ({ pixels, limit }: Limit & { pixels: number }) =>
      `That picture has ${whole(Math.ceil(pixels / 1e6))} megapixels, and the limit is ${whole(limit / 1e6)}.`,
    "idx-not-idx": (which: Which) =>
      `The file of ${kind(which)} is not an IDX file of unsigned bytes.`,
    "idx-no-header": (which: Which) => `The file of ${kind(which)} is cut short inside its header.`,
    "idx-image-size": ({ width, height }: { width: number; height: number }) =>
      `These images are ${width}×${height} pixels, and only 28×28 can be used.`,
    "idx-truncated": (file: Claim) =>
      `The header claims ${whole(file.claimed)} ${kind(file)}, but the file holds only ${whole(file.held)}. It may be cut short.`,
    "idx-surplus": (file: Claim) =>
      `The header claims ${whole(file.claimed)} ${kind(file)}, but the file holds ${whole(file.held)}.`,
    "idx-counts-differ": ({ images, labels }: { images: number; labels: number }) =>
      `There are ${whole(images)} images but ${whole(labels)} labels. The two files do not belong together.`,
    "idx-empty": () => "These IDX files hold no images.",
    "too-many-images": ({ count, limit }: Count) =>
      `That file has ${whole(count)} images, and the limit is ${whole(limit)}.`,
    "idx-too-many-classes": ({ count, limit }: Count) =>
      `Those labels make ${whole(count)} classes, and the limit is ${whole(limit)}.`,
  },
  zh: {
    "reader-not-loaded": () => "无法下载内置网络。请检查网络连接。",
    "not-an-image-network": () => "这个实验不是图像分类，它的网络无法识别数字。",
    "too-many-marks": ({ limit }) => `一次最多识别 ${limit} 个数字或符号。请分几次识别。`,
    "picture-too-large": ({ pixels, limit }) =>
      `这张图片有 ${whole(pixels / 1e4)} 万像素，上限是 ${whole(limit / 1e4)} 万。`,
    "idx-not-idx": (which) => `${kindZh(which)}文件不是无符号字节的 IDX 文件。`,
    "idx-no-header": (which) => `${kindZh(which)}文件在文件头处就被截断了。`,
    "idx-image-size": ({ width, height }) =>
      `这些图像是 ${width}×${height} 像素，只能使用 28×28 的。`,
    "idx-truncated": (file) =>
      `文件头声称有 ${whole(file.claimed)} 个${kindZh(file)}，但文件里只有 ${whole(file.held)} 个，可能被截断了。`,
    "idx-surplus": (file) =>
      `文件头声称有 ${whole(file.claimed)} 个${kindZh(file)}，但文件里有 ${whole(file.held)} 个。`,
    "idx-counts-differ": ({ images, labels }) =>
      `图像有 ${whole(images)} 张，标签却有 ${whole(labels)} 个。这两个文件不配套。`,
    "idx-empty": () => "这些 IDX 文件里没有图像。",
    "too-many-images": ({ count, limit }) =>
      `该文件有 ${whole(count)} 张图像，上限是 ${whole(limit)}。`,
    "idx-too-many-classes": ({ count, limit }) =>
      `这些标签构成 ${whole(count)} 个类别，上限是 ${whole(limit)}。`,
  },
});
