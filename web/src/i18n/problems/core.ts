import { translations } from "../language";
import { whole } from "../numbers";

type Limit = { limit: number };
type Index = { index: number; count: number };
type Counts = { expected: number; actual: number };

export const coreProblems = translations({
  en: {
    unexpected: ({ detail }: { detail: string }) => `Something went wrong: ${detail}`,
    "fixed-setting": () =>
      "This experiment changes, in mid-run, a setting that cannot change then.",
    "unknown-name": () =>
      "This experiment names a data set or an option that this version does not have.",
    "no-such-row": ({ index, count }: Index) =>
      `There is no row or point ${whole(index)}: the data has ${whole(count)}, counted from 0.`,
    "no-such-column": ({ index, count }: Index) =>
      `There is no column ${whole(index)}: the data has ${whole(count)}, counted from 0.`,
    "no-such-class": ({ index, count }: Index) =>
      `There is no class ${whole(index)}: there can be ${whole(count)}, counted from 0.`,
    "no-such-layer": ({ index, count }: Index) =>
      `There is no layer ${whole(index)}: the network has ${whole(count)}, counted from 0.`,
    "no-such-unit": ({ index, count }: Index) =>
      `There is no unit ${whole(index)}: the layer has ${whole(count)}, counted from 0.`,
    "no-such-input": ({ index, count }: Index) =>
      `There is no input ${whole(index)}: the layer has ${whole(count)} with its bias, counted from 0.`,
    "no-landscape": () =>
      "A loss landscape needs training examples with targets, and this run has none.",
    "same-parameter": () => "A landscape needs two different parameters.",
    "no-such-parameter": ({ index, count }: Index) =>
      `There is no weight or bias ${whole(index)}: the network has ${whole(count)}, counted from 0.`,
    "off-grid": ({ index, count }: Index) =>
      `A point lies at ${whole(index)}, outside the plot's ${whole(count)} positions.`,
    "bad-class": ({ count }: { count: number }) =>
      `Each target must be one of the ${whole(count)} classes: a whole number, counted from 0.`,
    "value-count": ({ expected, actual }: Counts) =>
      `The rows need ${whole(expected)} values, but ${whole(actual)} were given.`,
    "target-count": ({ expected, actual }: Counts) =>
      `The rows need ${whole(expected)} targets, but ${whole(actual)} were given.`,
    "pixel-count": ({ expected, actual }: Counts) =>
      `The images need ${whole(expected)} bytes, but ${whole(actual)} were given.`,
    "activation-count": ({ expected, actual }: Counts) =>
      `The hidden layers need ${whole(expected)} activations, but ${whole(actual)} were given.`,
    "norm-count": ({ expected, actual }: Counts) =>
      `The hidden layers need ${whole(expected)} normalisations, but ${whole(actual)} were given.`,
    "batch-of-one": () =>
      "Batch normalisation needs at least two examples in a batch, since one alone has no variance. Use a larger batch, more training examples, or layer normalisation.",
    "dropout-count": ({ expected, actual }: Counts) =>
      `The hidden layers need ${whole(expected)} dropout rates, but ${whole(actual)} were given.`,
    "feature-columns": ({ expected, actual }: Counts) =>
      `Features such as x² need ${whole(expected)} columns, but the data has ${whole(actual)}.`,
    "generator-columns": ({ expected, actual }: Counts) =>
      `This data set has ${whole(expected)} columns, but ${whole(actual)} were asked for.`,
    "no-columns": () => "The data needs at least one column of inputs.",
    "no-plot": () => "Points can be added only to a plot of one or two columns with one target.",
    "images-have-no-columns": () => "A network for images cannot be given a row of numbers.",
    "layer-width": ({ units, limit }: Limit & { units: number }) =>
      `A layer has ${whole(units)} units. It must have from 1 to ${whole(limit)}.`,
    "bad-batch": ({ value }: { value: number }) => `A batch cannot have ${whole(value)} examples.`,
    "bad-period": ({ value }: { value: number }) =>
      `A schedule's period must be 1 epoch or more, but it is ${whole(value)}.`,
    "change-order": ({ step, earliest }: { step: number; earliest: number }) =>
      `A change at step ${whole(step)} is listed after one at step ${whole(earliest)}.`,
    "saved-position": () => "The saved progress stops at a place that its run does not have.",
    "saved-order": () => "The saved progress lists rows that its data does not have.",
    "saved-streams": () => "The saved progress has damaged random numbers.",
    "weight-count": ({ expected, actual }: Counts) =>
      `This network has ${whole(expected)} weights and biases, but ${whole(actual)} were given.`,
    "too-many-parameters": ({ count, limit }: Limit & { count: number }) =>
      `That network would have ${whole(count)} parameters, and the limit is ${whole(limit)}. Use fewer or narrower layers.`,
    "too-much-memory": ({ megabytes, limit }: Limit & { megabytes: number }) =>
      `That would need about ${whole(megabytes)} MB for data and network, and the limit is ${whole(limit)} MB of a tab's 1 GB. Use less data or a smaller network.`,
    "too-many-rows": ({ limit }: Limit) => `The limit is ${whole(limit)} points or rows.`,
    "out-of-memory": () => "Memory ran out. Close other tabs, or use a smaller network.",
    "download-failed": () => "The digits could not be downloaded. Check the connection.",
    "needs-file": ({ hash }: { hash: string }) =>
      `This experiment needs a file that is not in the link (${hash}). Ask for its saved file, or for a link that contains the data.`,
  },
  zh: {
    unexpected: ({ detail }) => `出错了：${detail}`,
    "fixed-setting": () => "这个实验在运行中途修改了那时不能修改的设置。",
    "unknown-name": () => "这个实验用到了此版本没有的数据集或选项。",
    "no-such-row": ({ index, count }) =>
      `没有第 ${whole(index)} 行或点：数据共有 ${whole(count)} 个，从 0 数起。`,
    "no-such-column": ({ index, count }) =>
      `没有第 ${whole(index)} 列：数据共有 ${whole(count)} 列，从 0 数起。`,
    "no-such-class": ({ index, count }) =>
      `没有第 ${whole(index)} 类：最多有 ${whole(count)} 类，从 0 数起。`,
    "no-such-layer": ({ index, count }) =>
      `没有第 ${whole(index)} 层：网络共有 ${whole(count)} 层，从 0 数起。`,
    "no-such-unit": ({ index, count }) =>
      `没有第 ${whole(index)} 个神经元：该层共有 ${whole(count)} 个，从 0 数起。`,
    "no-such-input": ({ index, count }) =>
      `没有第 ${whole(index)} 个输入：该层连同偏置共有 ${whole(count)} 个，从 0 数起。`,
    "no-landscape": () => "损失地形需要带目标的训练样本，而这次实验没有。",
    "same-parameter": () => "损失地形需要两个不同的参数。",
    "no-such-parameter": ({ index, count }) =>
      `没有第 ${whole(index)} 个权重或偏置：网络共有 ${whole(count)} 个，从 0 数起。`,
    "off-grid": ({ index, count }) =>
      `有一个点位于 ${whole(index)}，超出了图的 ${whole(count)} 个位置。`,
    "bad-class": ({ count }) => `每个目标都必须是 ${whole(count)} 个类别之一：从 0 数起的整数。`,
    "value-count": ({ expected, actual }) =>
      `这些行需要 ${whole(expected)} 个值，但给出了 ${whole(actual)} 个。`,
    "target-count": ({ expected, actual }) =>
      `这些行需要 ${whole(expected)} 个目标，但给出了 ${whole(actual)} 个。`,
    "pixel-count": ({ expected, actual }) =>
      `这些图像需要 ${whole(expected)} 个字节，但给出了 ${whole(actual)} 个。`,
    "activation-count": ({ expected, actual }) =>
      `隐藏层需要 ${whole(expected)} 个激活函数，但给出了 ${whole(actual)} 个。`,
    "norm-count": ({ expected, actual }) =>
      `隐藏层需要 ${whole(expected)} 个归一化设置，但给出了 ${whole(actual)} 个。`,
    "batch-of-one": () =>
      "批归一化要求每批至少有两个样本，因为单个样本没有方差。请增大批大小、增加训练样本，或改用层归一化。",
    "dropout-count": ({ expected, actual }) =>
      `隐藏层需要 ${whole(expected)} 个丢弃率，但给出了 ${whole(actual)} 个。`,
    "feature-columns": ({ expected, actual }) =>
      `x² 等特征需要 ${whole(expected)} 列，但数据有 ${whole(actual)} 列。`,
    "generator-columns": ({ expected, actual }) =>
      `这个数据集有 ${whole(expected)} 列，但要求的是 ${whole(actual)} 列。`,
    "no-columns": () => "数据至少需要一列输入。",
    "no-plot": () => "只能向有一列或两列输入、一个目标的图添加点。",
    "images-have-no-columns": () => "不能给图像网络输入一行数字。",
    "layer-width": ({ units, limit }) =>
      `某一层有 ${whole(units)} 个神经元，必须在 1 到 ${whole(limit)} 之间。`,
    "bad-batch": ({ value }) => `一个批次不能有 ${whole(value)} 个样本。`,
    "bad-period": ({ value }) => `调度周期至少为 1 轮，但现在是 ${whole(value)}。`,
    "change-order": ({ step, earliest }) =>
      `第 ${whole(step)} 步的修改排在了第 ${whole(earliest)} 步的修改之后。`,
    "saved-position": () => "保存的进度停在了这次运行中不存在的位置。",
    "saved-order": () => "保存的进度列出了数据中不存在的行。",
    "saved-streams": () => "保存的进度中的随机数已损坏。",
    "weight-count": ({ expected, actual }) =>
      `这个网络有 ${whole(expected)} 个权重和偏置，但给出了 ${whole(actual)} 个。`,
    "too-many-parameters": ({ count, limit }) =>
      `该网络将有 ${whole(count)} 个参数，上限是 ${whole(limit)}。请减少层数或每层的宽度。`,
    "too-much-memory": ({ megabytes, limit }) =>
      `数据和网络约需 ${whole(megabytes)} MB，上限是 ${whole(limit)} MB（每个标签页共 1 GB）。请减少数据或缩小网络。`,
    "too-many-rows": ({ limit }) => `最多只能有 ${whole(limit)} 个点或行。`,
    "out-of-memory": () => "内存不足。请关闭其他标签页，或缩小网络。",
    "download-failed": () => "无法下载数字图像。请检查网络连接。",
    "needs-file": ({ hash }) =>
      `这个实验需要一个不在链接里的文件（${hash}）。请索取保存的实验文件，或包含数据的链接。`,
  },
});
