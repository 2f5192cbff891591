import { translations } from "./language";
import { whole } from "./numbers";

type Counts = { train: number; validation: number; test: number };

export const controlsText = translations(
  {
    data: "Data",
    training: "Training",
    network: "Network",
    more: "More",
    counts: ({ train, validation, test }: Counts) =>
      `${whole(train)} to train, ${validation ? `${whole(validation)} to validate, ` : ""}${whole(test)} to test`,
    eachLayer: "Set each layer apart",
    ofLayer: (label: string, layer: number) => `${label} ${layer}`,
    hiddenLayers: (count: number) => `${count} hidden ${count === 1 ? "layer" : "layers"}`,
    addLayer: "Add a hidden layer",
    removeLayer: "Remove a hidden layer",
    addUnit: (layer: number) => `Add a unit to layer ${layer}`,
    removeUnit: (layer: number) => `Remove a unit from layer ${layer}`,
  },
  {
    data: "数据",
    training: "训练",
    network: "网络",
    more: "更多",
    counts: ({ train, validation, test }) =>
      `训练 ${whole(train)} 个，${validation ? `验证 ${whole(validation)} 个，` : ""}测试 ${whole(test)} 个`,
    eachLayer: "逐层设置",
    ofLayer: (label, layer) => `第 ${layer} 层${label}`,
    hiddenLayers: (count) => `${count} 个隐藏层`,
    addLayer: "增加一个隐藏层",
    removeLayer: "减少一个隐藏层",
    addUnit: (layer) => `给第 ${layer} 层增加一个神经元`,
    removeUnit: (layer) => `给第 ${layer} 层减少一个神经元`,
  },
);
