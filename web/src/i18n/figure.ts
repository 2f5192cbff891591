import { translations } from "./language";

export const figureText = translations({
  en: {
    name: "Neural network figure",
    openFull: "Open in Glassnet",
    overflowed: "The numbers overflowed.",
    training: "Training",
    graphOf: (name: string) => `The graph of ${name}, and of its slope, from z = −4 to 4.`,
    slope: "its slope",
  },
  zh: {
    name: "神经网络图示",
    openFull: "在 Glassnet 中打开",
    overflowed: "数值溢出了。",
    training: "正在训练",
    graphOf: (name: string) => `${name} 及其导数的图像，z 从 −4 到 4。`,
    slope: "导数",
  },
});
