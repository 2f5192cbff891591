import { translations } from "./language";
import { whole } from "./numbers";

export const layersText = translations({
  en: {
    table: "Figures for each layer",
    layer: "Layer",
    kinds: { outputs: "Outputs", weights: "Weights", gradients: "Gradients" },
    norms: { "batch-norm": "batch norm", "layer-norm": "layer norm" } as Record<string, string>,
    ofUnit: (symbol: string, unit: string) => `${symbol} of ${unit}`,
    idle: "Blocked",
    idleHelp:
      "Dead: units whose slope is 0 for every example. Saturated: values at which the activation's slope is under 4% of its steepest.",
    dead: "dead",
    saturated: "saturated",
    sample: (examples: number) =>
      `Histogram, range, mean μ and variance σ², on ${whole(examples)} training examples.`,
    sizeHelp:
      "The root mean square of each layer's weight gradients, on up to 64 training examples.",
    now: "Gradient size now",
    atStart: "at the start",
    size: "Gradient size",
    byDepth: "By depth",
    overTime: "Over time",
    depth: "Layer, from the first to the output",
    check: "Check the gradients",
    checkHelp:
      "Each weight is nudged up and down by h = 0.00001, in double precision. Each row is the one in its layer that agrees least. The error of a tiny gradient is taken relative to 0.00001.",
    checkHeads: ["Parameter", "Backpropagation", "(L₊ − L₋) / 2h", "Relative error"],
    agrees: (compared: number, examples: number, epoch: number) =>
      `Backpropagation agrees with finite differences for all ${whole(compared)} parameters checked, on ${examples} ${examples === 1 ? "example" : "examples"} at epoch ${whole(epoch)}.`,
    disagrees: (compared: number, examples: number, epoch: number) =>
      `Of ${whole(compared)} parameters checked on ${examples} ${examples === 1 ? "example" : "examples"} at epoch ${whole(epoch)}, some differ by over 0.0001.`,
    kinks: (count: number) => ` Left out: ${whole(count)} on a kink, where there is no derivative.`,
    unmeasurable: (count: number) =>
      ` Left out: ${whole(count)} where the numbers are too large for the nudge to show a slope.`,
    cannotCheck:
      "The gradients cannot be checked here: the numbers are too large for a nudge of 0.00001 to show a slope.",
    nothingToCheck:
      "There is nothing to check: it takes a training example, and a loss with a slope.",
  },
  zh: {
    table: "各层的数值",
    layer: "层",
    kinds: { outputs: "输出", weights: "权重", gradients: "梯度" },
    norms: { "batch-norm": "批归一化", "layer-norm": "层归一化" },
    ofUnit: (symbol, unit) => `${unit}的 ${symbol}`,
    idle: "受阻",
    idleHelp:
      "死亡 (dead)：对每个样本斜率都是 0 的神经元。饱和 (saturated)：激活函数的斜率不到最大斜率 4% 的那些值。",
    dead: "死亡",
    saturated: "饱和",
    sample: (examples) =>
      `以零为中心的直方图 (histogram)，以及范围、均值 μ 和方差 σ²，基于 ${whole(examples)} 个训练样本。`,
    sizeHelp: "各层权重梯度的均方根，基于最多 64 个训练样本。",
    now: "当前梯度大小",
    atStart: "开始时",
    size: "梯度大小",
    byDepth: "随深度",
    overTime: "随时间",
    depth: "层：从第一层到输出层",
    check: "梯度检验 (gradient check)",
    checkHelp:
      "用双精度把每个权重上下各挪动 h = 0.00001。每一行是该层中最不吻合的那个参数。梯度极小时，误差相对于 0.00001 计算。",
    checkHeads: ["参数", "反向传播", "(L₊ − L₋) / 2h", "相对误差"],
    agrees: (compared, examples, epoch) =>
      `第 ${whole(epoch)} 轮，在 ${examples} 个样本上检验了 ${whole(compared)} 个参数，反向传播与有限差分 (finite differences) 全部吻合。`,
    disagrees: (compared, examples, epoch) =>
      `第 ${whole(epoch)} 轮，在 ${examples} 个样本上检验了 ${whole(compared)} 个参数，有些相差超过 0.0001。`,
    kinks: (count) => `另有 ${whole(count)} 个正好位于没有导数的折点上，未参与比较。`,
    unmeasurable: (count) => `另有 ${whole(count)} 个因数值太大而测不出斜率，未参与比较。`,
    cannotCheck: "这里无法检验梯度：数值太大，挪动 0.00001 测不出斜率。",
    nothingToCheck: "没有可以检验的内容：需要训练样本，以及有斜率的损失。",
  },
});
