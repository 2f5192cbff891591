import { translations } from "./language";

export const presetText = translations({
  en: {
    neuron: {
      title: "One neuron",
      sentence: "Three inputs, three weights and a bias add up to 2.3.",
    },
    layer: {
      title: "A layer and a batch",
      sentence: "Three neurons on three examples make one matrix product.",
    },
    "overfit-one": {
      title: "Overfit one example",
      sentence: "The first test of any network: can it learn a single example?",
    },
    "memorise-noise": {
      title: "Memorise noise",
      sentence: "It gets all 100 random examples right, and new ones no better than chance.",
    },
    saturated: {
      title: "Saturated outputs",
      sentence: "The same at ten times the rate: the sigmoids jam, and it learns next to nothing.",
    },
    moons: {
      title: "Two moons",
      sentence:
        "Four ReLU units part scikit-learn's moons. This seed was chosen: most others stall.",
    },
    "wave-stuck": {
      title: "A wave it cannot follow",
      sentence:
        "Every ReLU kink starts at x = 0, the data's edge. Only one gets far in, so the fit ends as a V.",
    },
    wave: {
      title: "A wave, fitted",
      sentence: "With scaled data, tanh and Adam, ten units follow the wave down to its noise.",
    },
    "digits-full-batch": {
      title: "Digits, one step an epoch",
      sentence: "Large starting weights and full batches reach only about 80% in 500 epochs.",
    },
    "digits-50": {
      title: "Digits with 50 units",
      sentence: "The same network with He weights and small batches passes 97%.",
    },
    digits: { title: "Digits, fast", sentence: "The default: 98% in seconds." },
    "digits-99": {
      title: "Digits to 99%",
      sentence: "Two normalised layers, and images that are distorted afresh in every epoch.",
    },
    "digits-best": {
      title: "Digits, the best",
      sentence: "Distorted and generated handwriting, for digits as people really write them.",
    },
    autoencoder: {
      title: "A map of digits",
      sentence:
        "An autoencoder squeezes each image into two numbers, and draws it again from them.",
    },
  },
  zh: {
    neuron: { title: "一个神经元", sentence: "三个输入、三个权重和一个偏置，加起来是 2.3。" },
    layer: { title: "一层与一批", sentence: "三个神经元处理三个样本，就是一次矩阵乘法。" },
    "overfit-one": {
      title: "过拟合一个样本",
      sentence: "检验网络的第一步：它能不能学会单独一个样本？",
    },
    "memorise-noise": {
      title: "记住噪声",
      sentence: "100 个随机样本全部答对，新样本却和瞎猜一样。",
    },
    saturated: {
      title: "输出饱和",
      sentence: "同一个实验，学习率大十倍：sigmoid 卡死，几乎什么也学不到。",
    },
    moons: {
      title: "双月",
      sentence:
        "四个 ReLU 神经元分开 scikit-learn 的双月数据。这个种子是挑出来的，多数种子会卡住。",
    },
    "wave-stuck": {
      title: "跟不上的波浪",
      sentence:
        "每个 ReLU 的折点都从数据边缘的 x = 0 开始，只有一个移到了中间，所以最后只拟合出一个 V 形。",
    },
    wave: {
      title: "拟合波浪",
      sentence: "缩放数据，再用 tanh 和 Adam，十个神经元就能把误差降到噪声水平。",
    },
    "digits-full-batch": {
      title: "数字：每轮一步",
      sentence: "初始权重过大，又用全批量，500 轮后只有约 80%。",
    },
    "digits-50": {
      title: "数字：50 个神经元",
      sentence: "同一个网络，改用 He 初始化和小批量，就超过 97%。",
    },
    digits: { title: "数字：快速", sentence: "默认设置：几秒钟达到 98%。" },
    "digits-99": {
      title: "数字：达到 99%",
      sentence: "两个带归一化的隐藏层，每一轮都让图像重新变形。",
    },
    "digits-best": {
      title: "数字：最佳",
      sentence: "加入变形和生成的手写数字，认得出各种日常写法。",
    },
    autoencoder: {
      title: "数字地图",
      sentence: "自编码器把每张图压缩成两个数，再根据这两个数把它画回来。",
    },
  },
});
