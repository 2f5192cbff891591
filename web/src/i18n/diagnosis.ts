import { translations } from "./language";
import { brief, percent } from "./numbers";

/** A finding's figures, which cpp/inspect/diagnosis/diagnosis.h explains. */
interface Evidence {
  /** The name of the layer, input or target concerned. */
  place: string;
  layer: number;
  value: number;
  reference: number;
  classifies: boolean;
}

const score = (quality: number, classifies: boolean): string =>
  classifies ? percent(quality, 0) : brief(quality, 2);
const scores = ({ value, reference, classifies }: Evidence): string[] =>
  [value, reference].map((quality) => score(quality, classifies));

export const diagnosisText = translations({
  en: {
    findings: {
      diverged: ({ value, reference }: Evidence) =>
        reference > 0
          ? `The numbers blew up: learning rate × penalty is ${brief(value)} × ${brief(reference)} = ${brief(value * reference)}, and from 2 up each step enlarges the weights.`
          : `The numbers blew up: a learning rate of ${brief(value)} is too high here.`,
      "unscaled-inputs": ({ place, value }: Evidence) =>
        `The data is unscaled: ${place} is typically ${brief(value, 2)} in size, and networks learn best near 1.`,
      symmetric: ({ place, value, reference }: Evidence) =>
        `${place} started with equal weights, so ${value} of its ${reference} units ${value === 1 ? "is a copy" : "are copies"} of another and cannot learn anything else.`,
      "dead-units": ({ place, value, reference }: Evidence) =>
        `${place} has dead units: ${value} of ${reference} give 0 for every example checked, so no gradient reaches them.`,
      saturated: ({ place, value }: Evidence) =>
        `${place} is saturated: ${percent(value, 0)} of its values sit on the activation's flat ends, where hardly any gradient passes.`,
      "vanishing-gradients": ({ value, reference }: Evidence) =>
        `The gradient vanishes on its way back: it is ${brief(reference, 2)} at the output, but only ${brief(value, 2)} in the first layer.`,
      "no-gradient": ({ place, value }: Evidence) =>
        `${place} lets no gradient through: a step is flat on both sides, so the chain rule multiplies by a slope of 0, and ${value === 1 ? "that layer never learns" : `${value} hidden layers never learn`}.`,
      oscillating: ({ value, reference }: Evidence) =>
        `The loss keeps jumping between ${brief(reference, 2)} and ${brief(value, 2)}, because the steps overshoot.`,
      "rate-too-low": ({ value, reference }: Evidence) =>
        value === 0
          ? "The learning rate is 0, so the weights never move."
          : `Learning is very slow at a rate of ${brief(value)}: a step ${reference} times as long would still go downhill.`,
      "linear-model": ({ value, classifies }: Evidence) =>
        `This network is linear, and the data needs a curve: its ${classifies ? "accuracy" : "error"} stays at ${score(value, classifies)}, and its mistakes are not noise, since nearby examples share them.`,
      overfitting: (evidence: Evidence) => {
        const [train, test] = scores(evidence);
        return `The network is overfitting: its ${evidence.classifies ? "accuracy" : "error"} is ${train} on the training examples, but ${test} on the test examples.`;
      },
      "rate-too-high": ({ place, value }: Evidence) =>
        `${place} has stopped learning, because a learning rate of ${brief(value)} is too high here: the long steps threw its weights too far.`,
      "weights-too-large": ({ value }: Evidence) =>
        `The starting weights or biases are too large: they magnify the signal so much that the loss is ${brief(value, 2)} before the first step.`,
      "penalty-too-strong": ({ layer, value, reference, classifies }: Evidence) =>
        `The ${layer < 0 ? "weight decay" : "penalty"} is too strong: at ${brief(value)} it keeps the weights too small to fit even the training examples, where the ${classifies ? "accuracy" : "error"} is ${score(reference, classifies)}.`,
      "kinks-outside-data": ({ place, value, reference }: Evidence) =>
        `${place} started with every ReLU kink outside the data. There a unit is only a straight line, and ${value} of its ${reference} still ${value === 1 ? "is" : "are"}.`,
      "too-few-units": ({ place, value, reference, classifies }: Evidence) =>
        `${place} has too few units for this data: with ${value}, the ${classifies ? "accuracy" : "error"} is ${score(reference, classifies)} even on the training examples.`,
    },
    paused: " Training paused at the last finite weights.",
    remedy: (changes: string[]) => `Try ${changes.join(", ")}`,
    remedyHelp: "Starts again with this change. Undo brings this run back.",
    noPenalty: "no penalty",
    allExamples: "all the examples",
    changes: {
      lr: (value: string) => `rate ${value}`,
      lambda: (value: string) => `λ ${value}`,
      decay: (value: string) => `decay ${value}`,
      penalty: (value: string) => `an ${value} penalty`,
      scaling: () => "scaling the data",
      init: (value: string) => `${value} weights`,
      bias: () => "zero biases",
      skip: () => "skip connections",
      clip: () => "clipping",
      hidden: (value: string) => `hidden layers of ${value}`,
      count: (value: string) => `${value} examples`,
      subset: (value: string) => `${value} examples`,
      patience: () => "early stopping",
      output: () => "the usual output",
    },
  },
  zh: {
    findings: {
      diverged: ({ value, reference }) =>
        reference > 0
          ? `数值发散 (diverged) 了：学习率 × 正则强度 = ${brief(value)} × ${brief(reference)} = ${brief(value * reference)}，达到 2 以后，每一步都会放大权重。`
          : `数值发散 (diverged) 了：学习率 ${brief(value)} 在这里太大了。`,
      "unscaled-inputs": ({ place, value }) =>
        `数据没有缩放 (scaling)：${place} 的典型大小是 ${brief(value, 2)}，而网络在 1 附近学得最好。`,
      symmetric: ({ place, value, reference }) =>
        `${place}的初始权重相同 (symmetry)，${reference} 个神经元中有 ${value} 个只是别的神经元的副本，学不到新东西。`,
      "dead-units": ({ place, value, reference }) =>
        `${place}有死亡神经元 (dead units)：${reference} 个中有 ${value} 个对检查的每个样本都输出 0，梯度传不到它们。`,
      saturated: ({ place, value }) =>
        `${place}已饱和 (saturated)：${percent(value, 0)} 的值落在激活函数平坦的两端，梯度几乎传不过去。`,
      "vanishing-gradients": ({ value, reference }) =>
        `梯度消失 (vanishing gradients)：输出层的梯度是 ${brief(reference, 2)}，传到第一层只剩 ${brief(value, 2)}。`,
      "no-gradient": ({ place, value }) =>
        `梯度传不过${place}：阶跃函数 (step) 两侧都是平的，斜率为 0，链式法则一乘就全成了 0，${value === 1 ? "这一层" : `有 ${value} 个隐藏层`}永远学不到东西。`,
      oscillating: ({ value, reference }) =>
        `损失在 ${brief(reference, 2)} 和 ${brief(value, 2)} 之间振荡 (oscillating)，因为每一步都冲过了头。`,
      "rate-too-low": ({ value, reference }) =>
        value === 0
          ? "学习率是 0，权重永远不会变。"
          : `学习率 ${brief(value)} 太小，学得很慢：步子放大 ${reference} 倍，损失仍然会下降。`,
      "linear-model": ({ value, classifies }) =>
        `这个网络是线性的 (linear)，而数据需要曲线：它的${classifies ? "准确率" : "误差"}停在 ${score(value, classifies)}，而且相邻的样本错得一样，可见不是噪声。`,
      overfitting: (evidence) => {
        const [train, test] = scores(evidence);
        return `网络过拟合 (overfitting) 了：${evidence.classifies ? "准确率" : "误差"}在训练样本上是 ${train}，在测试样本上却是 ${test}。`;
      },
      "rate-too-high": ({ place, value }) =>
        `学习率 ${brief(value)} 太大：过长的步子把${place}的权重甩得太远，它已经学不动了。`,
      "weights-too-large": ({ value }) =>
        `初始权重或偏置太大：信号被放大得太多，还没走第一步，损失就已经是 ${brief(value, 2)}。`,
      "penalty-too-strong": ({ layer, value, reference, classifies }) =>
        `${layer < 0 ? "权重衰减 (weight decay) " : "正则项 (penalty) "}太强：${brief(value)} 的强度把权重压得太小，连训练样本都拟合不了，${classifies ? "准确率" : "误差"}是 ${score(reference, classifies)}。`,
      "kinks-outside-data": ({ place, value, reference }) =>
        `${place}的 ReLU 折点 (kinks) 一开始全在数据之外。这样的神经元只是一条直线，${reference} 个中至今还有 ${value} 个如此。`,
      "too-few-units": ({ place, value, reference, classifies }) =>
        `${place}的神经元太少 (too few units)：只有 ${value} 个，即使在训练样本上，${classifies ? "准确率" : "误差"}也是 ${score(reference, classifies)}。`,
    },
    paused: "训练已停在最后一组有限的权重上。",
    remedy: (changes) => `试试：${changes.join("、")}`,
    remedyHelp: "带着这个改动重新开始。撤销可以回到当前的运行。",
    noPenalty: "去掉正则项",
    allExamples: "全部样本",
    changes: {
      lr: (value) => `学习率 ${value}`,
      lambda: (value) => `λ ${value}`,
      decay: (value) => `权重衰减 ${value}`,
      penalty: (value) => `${value} 正则项`,
      scaling: () => "缩放数据",
      init: (value) => `${value} 初始化`,
      bias: () => "零偏置",
      skip: () => "跳跃连接",
      clip: () => "梯度裁剪",
      hidden: (value) => `隐藏层 ${value}`,
      count: (value) => `${value} 个样本`,
      subset: (value) => `${value} 个样本`,
      patience: () => "提前停止",
      output: () => "默认的输出",
    },
  },
});
