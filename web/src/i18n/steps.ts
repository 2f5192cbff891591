import { translations } from "./language";
import { whole } from "./numbers";

type Sizes = { rows: number; inputs: number; units: number };

export const stepsText = translations({
  en: {
    back: "Back",
    next: "Next",
    stages: {
      inputs: "Inputs",
      forward: "Forwards",
      loss: "Loss",
      backward: "Backwards",
      gradient: "Gradient",
      update: "Update",
    },
    matrices: "As matrices",
    example: "Example",
    typed: "typed",
    nextUp: "Next to train",
    nextUpHelp: "Follow the first example of the next batch",
    noExamples: "There are no examples to follow yet.",
    layer: "Layer",
    inputNamed: (name: string) => `Input ${name}`,
    asGiven: "As the network gets them",
    imageFacts: (inked: number, label: string) =>
      `This one is a ${label}, and ${inked} of its 784 pixels have ink.`,
    from: "from",
    backFrom: "back from",
    inputAs: (symbol: string) => `input ${symbol}`,
    weightW: "weight w",
    biasB: "bias b",
    outputY: "output ŷ",
    targetY: "target y",
    product: "product",
    sum: "sum",
    others: (count: number) => `${whole(count)} smaller ${count === 1 ? "term" : "terms"}`,
    mask: "mask",
    skipped: "skip",
    mean: "mean",
    running: "running average",
    batchMean: (count: number) => `mean gradient of the next batch of ${whole(count)}`,
    wholeGradient: "whole gradient",
    pauseFirst: "Pause to see the next update.",
    take: "Take this step",
    taken: (before: string, after: string) => `The last step took it from ${before} to ${after}.`,
    edited: (value: string) => ` You then set it to ${value}.`,
    dimensions: { rows: "examples", inputs: "inputs", units: "units" },
    byUnit: "One row of W for each unit",
    says: {
      inputs: "An example is a few numbers. Type your own to see what the network makes of them.",
      scaled: "They are scaled before they go in.",
      image:
        "An image is 784 numbers, from 0 for paper to 1 for ink. Type another example's number above.",
      sum: "The unit multiplies each input by its weight, and adds up the products and its bias.",
      forward:
        "The unit multiplies each input by its weight, adds up the products and its bias, and bends that sum with its activation.",
      softmax:
        "Each output unit makes its own sum, and softmax turns the sums into probabilities that add up to 1.",
      mask: "The mask is 0 for a unit that is switched off or dropped out, and above 1 for one that dropout has kept.",
      loss: {
        "cross-entropy":
          "The loss says how wrong the output is. Cross-entropy is near 0 when the right class gets a probability near 1.",
        squared:
          "The loss says how wrong the output is: half the square of its distance from the target, in the network's own units.",
        absolute:
          "The loss says how wrong the output is: its distance from the target, in the network's own units.",
      },
      cancelled:
        "δ is how fast the loss changes with a unit's sum z. With cross-entropy the activation's slope cancels, which leaves output minus target.",
      outputDelta:
        "δ is how fast the loss changes with a unit's sum z. By the chain rule, it is the loss's slope times the activation's slope.",
      backward:
        "The chain rule: each unit above sends its δ back along the same weight. Their sum, times this unit's slope, is this unit's δ.",
      gradient:
        "For one example, a weight's gradient is its input times its unit's δ. A step uses g, the mean of that over the batch.",
      norm: {
        batch: (count: number) =>
          `Batch normalisation measures this unit's z against its mean μ and standard deviation σ over the batch's ${whole(count)} examples. The learnt γ and β then scale and shift it for the activation.`,
        layer: (count: number) =>
          `Layer normalisation measures this unit's z against the mean μ and standard deviation σ of the layer's ${whole(count)} units. The learnt γ and β then scale and shift it for the activation.`,
        running: () =>
          "This example is not in the next batch, so batch normalisation treats it as in a prediction: μ and σ come from running averages over past batches.",
      },
      normBack: {
        batch:
          "The chain rule goes back through the activation to u, and through γ to ẑ. Each z also moves μ and σ, and so every example's ẑ: hence the two means over the batch.",
        layer:
          "The chain rule goes back through the activation to u, and through γ to ẑ. Each z also moves μ and σ, and so every unit's ẑ: hence the two means over the layer.",
        running:
          "The chain rule goes back through the activation to u, and through γ to ẑ. Outside a batch, μ and σ are constants.",
      },
      biasCancels: "Batch normalisation subtracts it again, so its g is 0; β does its job.",
      biasInput: "A bias is a weight whose input is always 1.",
      alone: "This example is not in the next batch.",
      part: (shown: number, batch: number) =>
        `These are the first ${shown} of the batch's ${whole(batch)}.`,
      update: {
        sgd: "The weight moves against its gradient, by the learning rate η times g. The same step does so for every weight.",
        momentum:
          "Momentum keeps a running sum m of gradients, and the weight moves against it, by the learning rate η times m.",
        rmsprop:
          "RMSProp keeps a running mean v of squared gradients and divides by its root, so that steps are about the learning rate η in size.",
        adam: "Adam keeps running means of the gradient, m, and of its square, v. Both start at 0, which the terms in t, the step's number, make up for. η is the learning rate.",
        adamw:
          "AdamW shrinks the weight a little, and then takes Adam's step: m and v are running means of the gradient and its square, t counts steps, and η is the learning rate.",
      },
      matrices: {
        forward: (input: string) =>
          `A whole batch at once: each sum in Z is one example's row of ${input} times one unit's column of W. Point at a cell of Z.`,
        backward: () =>
          "Going back, the δ of the layer above meets the same weights from the other side, so W is transposed.",
        gradient: (input: string) =>
          `Each weight's gradient pairs its input with its unit's δ in every example, so ${input} is transposed.`,
      },
      transposed: ({ rows, inputs, units }: Sizes, input: string) =>
        `With a row for each unit, as in PyTorch, W is ${units} × ${inputs}. A product pairs each row of ${input} (${rows} × ${inputs}) with a column of ${inputs}, so W must be transposed (ᵀ): its rows become columns. Point at a cell of Z.`,
    },
  },
  zh: {
    back: "上一步",
    next: "下一步",
    stages: {
      inputs: "输入",
      forward: "前向传播",
      loss: "损失",
      backward: "反向传播",
      gradient: "梯度",
      update: "更新",
    },
    matrices: "矩阵形式",
    example: "样本",
    typed: "自填",
    nextUp: "下一个训练样本",
    nextUpHelp: "跟踪下一批的第一个样本",
    noExamples: "还没有可以跟踪的样本。",
    layer: "层",
    inputNamed: (name) => `输入 ${name}`,
    asGiven: "网络实际得到的输入",
    imageFacts: (inked, label) => `这是一个 ${label}，784 个像素中有 ${inked} 个有墨迹。`,
    from: "来自",
    backFrom: "传回自",
    inputAs: (symbol) => `输入 ${symbol}`,
    weightW: "权重 w",
    biasB: "偏置 b",
    outputY: "输出 ŷ",
    targetY: "目标 y",
    product: "乘积",
    sum: "总和",
    others: (count) => `其余 ${whole(count)} 个较小的项`,
    mask: "掩码",
    skipped: "跳跃连接",
    mean: "均值",
    running: "滑动平均",
    batchMean: (count) => `下一批 ${whole(count)} 个样本的平均梯度`,
    wholeGradient: "整个梯度",
    pauseFirst: "暂停后可以查看下一次更新。",
    take: "执行这一步",
    taken: (before, after) => `上一步把它从 ${before} 变成了 ${after}。`,
    edited: (value) => `之后你把它改成了 ${value}。`,
    dimensions: { rows: "样本", inputs: "输入", units: "神经元" },
    byUnit: "W 的每一行对应一个神经元",
    says: {
      inputs: "一个样本就是几个数。填入你自己的数，看看网络怎样处理它们。",
      scaled: "它们会先经过缩放 (scaling) 再进入网络。",
      image: "一张图像就是 784 个数：0 是纸，1 是墨。可以在上方输入另一个样本的编号。",
      sum: "神经元把每个输入乘以对应的权重 (weight)，再把这些乘积和偏置 (bias) 加起来。",
      forward:
        "前向传播 (forward pass)：神经元把每个输入乘以对应的权重，把乘积和偏置加起来，再用激活函数把这个和变弯。",
      softmax: "每个输出神经元各自求和，softmax 再把这些和变成总和为 1 的概率。",
      mask: "被关闭或被随机失活的神经元，掩码 (mask) 是 0；随机失活保留下来的，掩码大于 1。",
      loss: {
        "cross-entropy":
          "损失 (loss) 衡量输出错得有多厉害。正确类别的概率接近 1 时，交叉熵 (cross-entropy) 接近 0。",
        squared:
          "损失 (loss) 衡量输出错得有多厉害：输出与目标之差的平方的一半，按网络内部的单位计算。",
        absolute: "损失 (loss) 衡量输出错得有多厉害：输出与目标的距离，按网络内部的单位计算。",
      },
      cancelled:
        "反向传播 (backpropagation) 从 δ 开始：δ 是损失随神经元的和 z 变化的快慢。使用交叉熵时激活函数的斜率正好抵消，只剩下输出减目标。",
      outputDelta:
        "反向传播 (backpropagation) 从 δ 开始：δ 是损失随神经元的和 z 变化的快慢，等于损失的斜率乘以激活函数的斜率。",
      backward:
        "链式法则 (chain rule)：后一层的每个神经元沿同一个权重把自己的 δ 传回来。它们的和乘以本神经元的斜率，就是本神经元的 δ。",
      gradient:
        "对一个样本，权重的梯度 (gradient) 等于它的输入乘以所属神经元的 δ。每一步用的是整批的平均值 g。",
      norm: {
        batch: (count) =>
          `批归一化 (batch norm) 用这个神经元在整批 ${whole(count)} 个样本上的均值 μ 和标准差 σ 把 z 标准化，再用学到的 γ 和 β 缩放、平移，然后交给激活函数。`,
        layer: (count) =>
          `层归一化 (layer norm) 用本层 ${whole(count)} 个神经元的均值 μ 和标准差 σ 把 z 标准化，再用学到的 γ 和 β 缩放、平移，然后交给激活函数。`,
        running: () =>
          "这个样本不在下一批里，所以批归一化按预测时的做法处理它：μ 和 σ 来自以往各批的滑动平均。",
      },
      normBack: {
        batch:
          "链式法则先经过激活函数回到 u，再经过 γ 回到 ẑ。每个 z 还会改变 μ 和 σ，从而影响每个样本的 ẑ，所以要减去整批上的两个均值项。",
        layer:
          "链式法则先经过激活函数回到 u，再经过 γ 回到 ẑ。每个 z 还会改变 μ 和 σ，从而影响每个神经元的 ẑ，所以要减去整层上的两个均值项。",
        running: "链式法则先经过激活函数回到 u，再经过 γ 回到 ẑ。不在批里时，μ 和 σ 是常数。",
      },
      biasCancels: "批归一化又会把它减掉，所以它的 g 是 0，它的作用由 β 代替。",
      biasInput: "偏置可以看作输入恒为 1 的权重。",
      alone: "这个样本不在下一批里。",
      part: (shown, batch) => `这里是整批 ${whole(batch)} 个样本中的前 ${shown} 个。`,
      update: {
        sgd: "权重逆着梯度移动，移动量是学习率 η 乘以 g。同一步会这样更新每一个权重。",
        momentum: "动量法 (momentum) 保存梯度的累积和 m，权重逆着它移动，移动量是学习率 η 乘以 m。",
        rmsprop:
          "RMSProp 保存梯度平方的滑动平均 v，并除以它的平方根，使每一步的大小都接近学习率 η。",
        adam: "Adam 保存梯度的滑动平均 m 和梯度平方的滑动平均 v。两者都从 0 开始，含步数 t 的项用来修正这一点。η 是学习率。",
        adamw:
          "AdamW 先把权重缩小一点，再走 Adam 的一步：m 和 v 是梯度及其平方的滑动平均，t 是步数，η 是学习率。",
      },
      matrices: {
        forward: (input) =>
          `一次算完整批 (batch)：Z 的每个元素都是 ${input} 的一行（一个样本）乘以 W 的一列（一个神经元）。指向 Z 的任意一格看看。`,
        backward: () => "往回传时，后一层的 δ 从另一侧经过同样的权重，所以 W 要转置 (transpose)。",
        gradient: (input) =>
          `每个权重的梯度要把各个样本里它的输入和所属神经元的 δ 配对，所以 ${input} 要转置 (transpose)。`,
      },
      transposed: ({ rows, inputs, units }, input) =>
        `像 PyTorch 那样每行一个神经元，W 是 ${units} × ${inputs}。矩阵乘法是用 ${input}（${rows} × ${inputs}）的行去乘列，所以要转置 (transpose) W，让每个神经元的 ${inputs} 个权重成为一列。`,
    },
  },
});
