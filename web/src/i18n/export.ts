/** The Export dialog and the Code panel. */

import { translations } from "./language";
import { whole } from "./numbers";

export const exportText = translations({
  en: {
    code: "Code",
    codeHelp:
      "A Python program or a Jupyter notebook that repeats this run and prints its losses. The data is in the file.",
    digitsHelp:
      "A Python program or a Jupyter notebook that repeats this run. Unpack the digits into the same folder.",
    libraries: { numpy: "NumPy", pytorch: "PyTorch" },
    digits: "Digit files",
    ends: (epoch: number, isHere: boolean): string =>
      isHere
        ? "Trains to where this run is, and prints the same losses."
        : `Trains for ${whole(epoch)} epochs, and prints the losses.`,
    copy: "Copy",
    download: "Download",
    notebook: "Notebook",
    model: "Model",
    modelHelp:
      "The network as it is now, with its scaling and class names, so it takes raw inputs. In the PyTorch program:",
    figures: "Figures",
    figuresHelp: "The plots that are on screen, at print size. Open a panel to add its plots.",
    tables: "Tables",
    tablesHelp: "Each example, with or without its split and prediction; and the losses so far.",
    trainFirst: "The digits are downloaded when training starts.",
    data: "Data",
    predictions: "Predictions",
    history: "History",
  },
  zh: {
    code: "代码",
    codeHelp: "一个 Python 程序或 Jupyter 笔记本，能重现这次训练并打印损失。数据就在文件里。",
    digitsHelp:
      "一个能重现这次训练的 Python 程序或 Jupyter 笔记本。请把数字图像解压到同一个文件夹。",
    libraries: { numpy: "NumPy", pytorch: "PyTorch" },
    digits: "数字图像文件",
    ends: (epoch, isHere) =>
      isHere ? "训练到当前的位置，并打印出同样的损失。" : `训练 ${whole(epoch)} 轮，然后打印损失。`,
    copy: "复制",
    download: "下载",
    notebook: "笔记本",
    model: "模型",
    modelHelp: "当前的网络，连同缩放方式和类别名称，可直接接受原始输入。在 PyTorch 程序中：",
    figures: "图",
    figuresHelp: "屏幕上的各幅图，按印刷尺寸导出。打开某个面板，它的图也会列在这里。",
    tables: "表格",
    tablesHelp: "每个样本（可附上所属集合和预测），以及至今的损失记录。",
    trainFirst: "数字图像会在训练开始时下载。",
    data: "数据",
    predictions: "预测",
    history: "训练记录",
  },
});
