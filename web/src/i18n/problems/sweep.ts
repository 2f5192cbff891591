import { translations } from "../language";
import { addProblems } from ".";

export { Problem } from ".";

const sweepProblems = translations({
  en: {
    "sweep-key": ({ key }: { key: string }) => `“${key}” is not a setting that can be swept.`,
    "sweep-size": ({ most }: { most: number }) =>
      `A sweep takes from 1 to ${most} values, with semicolons between them.`,
    "sweep-twice": ({ key }: { key: string }) =>
      `“${key}” is swept twice. Choose another setting as the second.`,
    "sweep-runs": ({ count, most }: { count: number; most: number }) =>
      `That makes ${count} runs, and a sweep takes up to ${most}. Use fewer seeds or values.`,
  },
  zh: {
    "sweep-key": ({ key }) => `“${key}”不是可以扫描的设置。`,
    "sweep-size": ({ most }) => `一次扫描需要 1 到 ${most} 个取值，用分号隔开。`,
    "sweep-twice": ({ key }) => `“${key}”被扫描了两次。第二个设置请另选一个。`,
    "sweep-runs": ({ count, most }) =>
      `这样共有 ${count} 次运行，而一次扫描最多 ${most} 次。请减少种子数或取值。`,
  },
});

declare module "." {
  interface Catalogue extends ReturnType<typeof sweepProblems> {}
}

addProblems(sweepProblems);
