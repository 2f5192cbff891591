import { translations } from "./language";

export const importanceText = translations({
  en: {
    title: "Which inputs matter.",
    method: (classifies: boolean, split: string) =>
      `The ${classifies ? "accuracy" : "R²"} lost when each is shuffled among the ${split.toLowerCase()} rows.`,
    more: (count: number) => `${count} more matter less.`,
    working: "Shuffling each input…",
    pauseFirst: "Pause to see which inputs matter.",
  },
  zh: {
    title: "哪些输入重要：",
    method: (classifies, split) =>
      `把一列在${split}集的各行之间打乱后，${classifies ? "准确率" : "R² "}下降多少。`,
    more: (count) => `其余 ${count} 列影响更小。`,
    working: "正在逐列打乱…",
    pauseFirst: "暂停后即可看到哪些输入重要。",
  },
});
