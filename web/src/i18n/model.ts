import { translations } from "./language";

export const modelText = translations({
  en: {
    opening: (name: string) => `Opening ${name}…`,
    opened: (name: string) => `${name} is now your network.`,
    paragraph: (sentences: string[]) => sentences.filter(Boolean).join(" "),
    change: "Change…",
    howRead: (name: string) => `How ${name} was read`,
    scales: {
      pixels: {
        unit: "pixels from 0 to 1",
        raw: "pixels from 0 to 255",
        centered: "pixels from −1 to 1",
        standard: "standardised pixels",
      },
      inputs: {
        unit: "inputs from 0 to 1",
        raw: "unscaled inputs",
        centered: "inputs from −1 to 1",
        standard: "standardised inputs",
      },
    },
    result: (figure: string, score: string, count: string) =>
      `${figure.replace(/^A/, "a")} ${score} on ${count} training examples`,
    fitted: (parts: string[], result: string) =>
      `Of the usual choices, ${parts.join(" and ")} fitted best: ${result}.`,
    noneFitted: (parts: string[]) =>
      `It fits these training examples with none of the usual choices, so it has ${parts.join(" and ")}. Was it trained on other data?`,
    yours: (parts: string[], result: string) => `In use: ${parts.join(" and ")}, with ${result}.`,
    explanation: (withActivation: boolean, count: string) =>
      `The file does not say ${withActivation ? "which activation it was trained with, or " : ""}how its inputs were scaled. The usual choices were tried on ${count} training examples. Pick another to start again from the file's weights.`,
    caption: (figure: string) =>
      `${figure}, and under it the loss. The best fit has a low loss, and predicts neither too much nor too little on average.`,
    filesOwn: "The file's activation",
    complete: "The file says all that is needed.",
    notes: {
      folded:
        "A batch normalisation that is not just before an activation became part of the weights next to it.",
      added:
        "A layer that starts as the identity was added, to hold a step that comes in another order here. The outputs are the file's.",
      gelu: "GELU here is its tanh form, which differs from the file's by up to 0.0005.",
      "two-sigmoids": "Its two outputs go through a softmax here, which picks the same class.",
      reordered: "Its outputs were put in the order of the data's classes.",
      target: "Its outputs fitted best as standardised targets.",
    },
    leftOut: (names: string) => `Left out, as no part of a perceptron: ${names}.`,
  },
  zh: {
    opening: (name) => `正在打开 ${name}…`,
    opened: (name) => `已把 ${name} 用作你的网络。`,
    paragraph: (sentences) => sentences.join(""),
    change: "更改…",
    howRead: (name) => `${name} 是怎样读取的`,
    scales: {
      pixels: {
        unit: "像素取 0 到 1",
        raw: "像素取 0 到 255",
        centered: "像素取 −1 到 1",
        standard: "像素标准化",
      },
      inputs: {
        unit: "输入取 0 到 1",
        raw: "输入不缩放",
        centered: "输入取 −1 到 1",
        standard: "输入标准化",
      },
    },
    result: (figure, score, count) => `在 ${count} 个训练样本上，${figure}为 ${score}`,
    fitted: (parts, result) => `常见的做法中，“${parts.join("、")}”最吻合：${result}。`,
    noneFitted: (parts) =>
      `常见的做法都不能让它拟合这些训练样本，暂时按“${parts.join("、")}”处理。它是不是用别的数据训练的？`,
    yours: (parts, result) => `当前采用“${parts.join("、")}”：${result}。`,
    explanation: (withActivation, count) =>
      `文件没有说明${withActivation ? "训练时用的激活函数，也没有说明" : ""}输入是怎样缩放的。常见的做法已在 ${count} 个训练样本上逐一试过。另选一种，就会从文件里的权重重新开始。`,
    caption: (figure) =>
      `上面是${figure}，下面是损失。最吻合的一种损失小，而且平均而言预测不偏高也不偏低。`,
    filesOwn: "文件自带的激活函数",
    complete: "所需的信息文件里都有。",
    notes: {
      folded: "有批归一化不是紧挨在激活函数之前，已把它并入相邻的权重。",
      added: "有一步运算的顺序与这里不同，为此加了一层初始为恒等映射的层。输出与原文件一致。",
      gelu: "这里的 GELU 是 tanh 近似形式，与文件里的最多相差 0.0005。",
      "two-sigmoids": "它的两个输出在这里改用 softmax，预测的类别不变。",
      reordered: "已把它的输出按数据的类别顺序重新排列。",
      target: "把它的输出看作标准化之后的目标值最吻合。",
    },
    leftOut: (names) => `以下内容不属于多层感知机，已略去：${names}。`,
  },
});
