import { translations } from "./language";

export const shellText = translations(
  {
    navigation: "Workspaces",
    workspaces: { points: "Points", curve: "Curve", digits: "Digits" },
    presets: "Presets",
    otherLanguage: "中文",
    light: "Light theme",
    dark: "Dark theme",
    projector: "Projector mode: large type and thick lines",
    close: "Close",
    dismiss: "Dismiss",
    panels: "Panels",
    growPanel: "Make this panel taller",
    shrinkPanel: "Make this panel shorter",
    fingerprint: "Fingerprint",
    fingerprintHelp:
      "A digest of every weight. Two screens that show the same one show the same network.",
    notLoaded: "This part could not be loaded. Check the connection, and reload the page.",
    recovered:
      "Training stopped unexpectedly, perhaps for lack of memory. Your run is back where it was: press Train to go on.",
    noWorker: "The training engine could not start. Check the connection, and reload the page.",
  },
  {
    navigation: "工作区",
    workspaces: { points: "散点", curve: "曲线", digits: "数字" },
    presets: "预设",
    otherLanguage: "English",
    light: "浅色主题",
    dark: "深色主题",
    projector: "投影模式：大字号、粗线条",
    close: "关闭",
    dismiss: "知道了",
    panels: "面板",
    growPanel: "加高这个面板",
    shrinkPanel: "缩小这个面板",
    fingerprint: "指纹",
    fingerprintHelp: "全部权重的摘要 (fingerprint)。两块屏幕上的指纹相同，网络就完全相同。",
    notLoaded: "这一部分未能加载。请检查网络连接并刷新页面。",
    recovered: "训练意外中断，可能是内存不足。已恢复到中断的位置，按“训练”即可继续。",
    noWorker: "训练引擎无法启动。请检查网络连接并刷新页面。",
  },
);
