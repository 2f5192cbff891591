import { translations } from "./language";
import { brief, whole } from "./numbers";

export const transportText = translations(
  {
    name: "Run",
    button: { paused: "Train", training: "Pause", replaying: "Cancel" },
    stepUnit: "Step by",
    units: { epoch: "1 epoch", batch: "1 batch" },
    back: { epoch: "Back one epoch", batch: "Back one batch" },
    forward: { epoch: "Forward one epoch", batch: "Forward one batch" },
    restart: "Restart",
    restartHelp: "Go back to the same starting weights",
    newWeights: "New weights",
    newWeightsHelp: "Start again from other random weights",
    timeline: "Timeline",
    replaying: "Replaying",
    batches: (count: number) => `+ ${whole(count)} ${count === 1 ? "batch" : "batches"}`,
    pace: "Pace",
    paces: { slow: "Slow", normal: "Normal pace", fast: "Fast", fastest: "Fastest" },
    score: (split: string, figure: string) => `${split} ${figure.replace("Acc", "acc")}`,
    pausedAt: (epoch: number, score: string) => `Paused at epoch ${whole(epoch)}. ${score}.`,
    downloading: "Downloading digits",
    downloadFailed: "The digits did not arrive.",
    retry: "Try again",
    halts: {
      diverged: (rate: number) =>
        `The numbers overflowed, so training paused at the last finite weights. A learning rate of ${brief(rate)} is too high here.`,
      "no-data": () => "There is nothing to learn from yet. Click the plot to add points.",
      "stopped-early": () =>
        "Training stopped early, and the weights with the lowest validation loss are back.",
      finished: () => "Training reached its stop epoch. Press Train to go further.",
    },
  },
  {
    name: "运行",
    button: { paused: "训练", training: "暂停", replaying: "取消" },
    stepUnit: "步长",
    units: { epoch: "1 轮", batch: "1 批" },
    back: { epoch: "后退一轮", batch: "后退一批" },
    forward: { epoch: "前进一轮", batch: "前进一批" },
    restart: "重新开始",
    restartHelp: "回到相同的初始权重",
    newWeights: "换一组权重",
    newWeightsHelp: "用另一组随机权重重新开始",
    timeline: "时间轴",
    replaying: "正在重放",
    batches: (count) => `+ ${whole(count)} 批`,
    pace: "速度",
    paces: { slow: "慢速", normal: "常速", fast: "快速", fastest: "全速" },
    score: (split, figure) => `${split}${figure.replace(/ \(.*/, "")}`,
    pausedAt: (epoch, score) => `已暂停在第 ${whole(epoch)} 轮。${score}。`,
    downloading: "正在下载数字图像",
    downloadFailed: "数字图像下载失败。",
    retry: "重试",
    halts: {
      diverged: (rate) =>
        `数值溢出，训练已停在最后一组有限的权重上。学习率 ${brief(rate)} 在这里太大了。`,
      "no-data": () => "还没有可以学习的数据。在图上点击来添加一些点。",
      "stopped-early": () => "训练已提前停止 (early stopping)，并恢复了验证损失最低时的权重。",
      finished: () => "训练已到达设定的轮数。按“训练”可以继续。",
    },
  },
);
