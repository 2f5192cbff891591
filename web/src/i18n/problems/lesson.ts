import { translations } from "../language";
import { addProblems } from ".";

export { Problem } from ".";

const lessonProblems = translations({
  en: {
    "not-a-lesson": () => "This is not a Glassnet lesson.",
    "unknown-lesson": ({ name }: { name: string }) =>
      `There is no lesson called ${JSON.stringify(name)} here. Ask for its shared link or its file.`,
    "lesson-too-large": () => "A lesson can hold 4 MB, and this one is larger.",
    "lesson-json": ({ detail }: { detail: string }) =>
      `This lesson was cut short, or edited into something that is not JSON: ${detail}`,
    "lesson-field": ({ path }: { path: string }) =>
      `The lesson's ${JSON.stringify(path)} is missing, unknown, too long or of the wrong kind.`,
    "lesson-same-id": ({ id }: { id: string }) =>
      `Two steps have the id ${JSON.stringify(id)}. Give each step its own.`,
    "lesson-step": ({ step, fault }: { step: number; fault: string }) => `Step ${step}: ${fault}`,
    "no-hand-ins": () => "There is no link in this text.",
  },
  zh: {
    "not-a-lesson": () => "这不是 Glassnet 的课程。",
    "unknown-lesson": ({ name }) =>
      `这里没有名为 ${JSON.stringify(name)} 的课程。请索取它的分享链接或文件。`,
    "lesson-too-large": () => "一节课最多 4 MB，这节课超过了上限。",
    "lesson-json": ({ detail }) => `这节课被截断了，或者被改成了不合法的 JSON：${detail}`,
    "lesson-field": ({ path }) => `课程中的 ${JSON.stringify(path)} 缺失、未知、过长或类型不对。`,
    "lesson-same-id": ({ id }) =>
      `有两个步骤的 id 都是 ${JSON.stringify(id)}。请给每一步起不同的 id。`,
    "lesson-step": ({ step, fault }) => `第 ${step} 步：${fault}`,
    "no-hand-ins": () => "这段文字里没有链接。",
  },
});

declare module "." {
  interface Catalogue extends ReturnType<typeof lessonProblems> {}
}

addProblems(lessonProblems);
