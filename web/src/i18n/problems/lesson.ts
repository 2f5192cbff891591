import { translations } from "../language";
import { whole } from "../numbers";
import { addProblems } from ".";

export { Problem } from ".";

type Field = { path: string };
type Excess = Field & { length: number; limit: number; unit: "characters" | "steps" | "items" };

const UNITS = { characters: "个字符", steps: "个步骤", items: "项" };

const lessonProblems = translations({
  en: {
    "not-a-lesson": () => "This is not a Glassnet lesson.",
    "unknown-lesson": ({ name }: { name: string }) =>
      `There is no lesson called ${JSON.stringify(name)} here. Ask for its shared link or its file.`,
    "lesson-too-large": () => "A lesson can hold 4 MB, and this one is larger.",
    "lesson-json": ({ detail }: { detail: string }) =>
      `This lesson was cut short, or edited into something that is not JSON: ${detail}`,
    "lesson-field": ({ path }: Field) =>
      `The lesson's ${JSON.stringify(path)} holds a value that it cannot have.`,
    "lesson-lacks": ({ path }: Field) => `The lesson lacks ${JSON.stringify(path)}.`,
    "lesson-unknown": ({ path }: Field) =>
      `The lesson has ${JSON.stringify(path)}, which is no field of the format.`,
    "lesson-too-long": ({ path, length, limit, unit }: Excess) =>
      `The lesson's ${JSON.stringify(path)} has ${whole(length)} ${unit}, and the limit is ${whole(limit)}.`,
    "lesson-too-high": ({ path, limit }: Field & { limit: number }) =>
      `The lesson's ${JSON.stringify(path)} is over the limit of ${whole(limit)}.`,
    "lesson-same-id": ({ id }: { id: string }) =>
      `Two steps have the id ${JSON.stringify(id)}. Give each step its own.`,
    "lesson-step": ({ step, fault }: { step: number; fault: string }) => `Step ${step}: ${fault}`,
    "no-hand-ins": () => "There is no hand-in in this.",
    "hand-ins-too-large": ({ limit }: { limit: number }) =>
      `Hand-ins can come to ${limit} MB at a time, and these are more.`,
    "not-a-picture": ({ name }: { name: string }) =>
      `${JSON.stringify(name)} is not a picture that this browser can read. Use PNG or JPEG.`,
    "picture-too-heavy": ({ limit }: { limit: number }) =>
      `A picture for a lesson can be ${limit} MB at most.`,
  },
  zh: {
    "not-a-lesson": () => "这不是 Glassnet 的课程。",
    "unknown-lesson": ({ name }) =>
      `这里没有名为 ${JSON.stringify(name)} 的课程。请索取它的分享链接或文件。`,
    "lesson-too-large": () => "一节课最多 4 MB，这节课超过了上限。",
    "lesson-json": ({ detail }) => `这节课被截断了，或者被改成了不合法的 JSON：${detail}`,
    "lesson-field": ({ path }) => `课程中的 ${JSON.stringify(path)} 取值不合法。`,
    "lesson-lacks": ({ path }) => `课程缺少 ${JSON.stringify(path)}。`,
    "lesson-unknown": ({ path }) => `课程格式里没有 ${JSON.stringify(path)} 这个字段。`,
    "lesson-too-long": ({ path, length, limit, unit }) =>
      `课程中的 ${JSON.stringify(path)} 有 ${whole(length)} ${UNITS[unit]}，上限是 ${whole(limit)}。`,
    "lesson-too-high": ({ path, limit }) =>
      `课程中的 ${JSON.stringify(path)} 超过了上限 ${whole(limit)}。`,
    "lesson-same-id": ({ id }) =>
      `有两个步骤的 id 都是 ${JSON.stringify(id)}。请给每一步起不同的 id。`,
    "lesson-step": ({ step, fault }) => `第 ${step} 步：${fault}`,
    "no-hand-ins": () => "这里面没有找到作业。",
    "hand-ins-too-large": ({ limit }) => `一次最多导入 ${limit} MB 的作业，这些文件超过了上限。`,
    "not-a-picture": ({ name }) =>
      `浏览器无法读取图片 ${JSON.stringify(name)}。请改用 PNG 或 JPEG。`,
    "picture-too-heavy": ({ limit }) => `课程中的图片每张最大 ${limit} MB。`,
  },
});

declare module "." {
  interface Catalogue extends ReturnType<typeof lessonProblems> {}
}

addProblems(lessonProblems);
