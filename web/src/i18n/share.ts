import { translations } from "./language";

export const shareText = translations(
  { link: "Link", copyLink: "Copy link" },
  { link: "链接", copyLink: "复制链接" },
);
