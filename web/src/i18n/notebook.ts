/** The Markdown of exported notebooks. */

import { translations } from "./language";

export const notebookText = translations({
  en: {
    title: (sizes: string, how: string) => `A ${sizes} network, ${how}`,
    open: "Open this run in Glassnet",
    linkEnd: "To open this run, put this after Glassnet's address:",
    ownData: "The link does not hold your own data. Glassnet asks for it if need be.",
    settings: "Settings",
    data: "Data",
    loading: "Loading the data",
    network: "The network",
    learning: "Learning from one batch",
    distortion: "Distorting the images",
    training: "The training loop",
    result: "Running it",
    plots: {
      regions: "The class that it gives each place, and the training examples",
      curve: "The curve that it has learnt, and the training examples",
      confusion: "Which classes it confuses",
      errors: "Its predictions against the targets",
      returned: "The examples in grey, and their reconstructions",
      returnedImages: "Images, and under them their reconstructions",
    },
  },
  zh: {
    title: (sizes, how) => `一个 ${sizes} 网络，${how}`,
    open: "在 Glassnet 中打开这次训练",
    linkEnd: "要打开这次训练，请把下面的内容接在 Glassnet 的网址后面：",
    ownData: "链接不包含你自己的数据。需要时 Glassnet 会请你提供。",
    settings: "设置",
    data: "数据",
    loading: "读取数据",
    network: "网络",
    learning: "从一批样本中学习",
    distortion: "图像变形",
    training: "训练循环",
    result: "运行",
    plots: {
      regions: "网络给每个位置的类别，以及训练样本",
      curve: "学到的曲线，以及训练样本",
      confusion: "哪些类别被混淆了：行是实际类别 (actual)，列是预测类别 (predicted)",
      errors: "预测值 (predicted) 与实际值 (actual) 的对比",
      returned: "样本（灰色）及其重构",
      returnedImages: "图像，下方是各自的重构",
    },
  },
});
