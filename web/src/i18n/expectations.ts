import { translations } from "./language";
import { whole } from "./numbers";

/** What a key accepts, in a form that errors, controls and the reference page can all use. */
export type Expectation =
  | { kind: "choice"; options: readonly string[] }
  | { kind: "number"; least: number; most: number; isWhole: boolean; zero?: string }
  | { kind: "list"; item: Expectation; shortest: number; longest: number }
  | { kind: "text"; longest: number }
  | { kind: "flag" }
  | { kind: "rows" }
  | { kind: "hash" };

const bound = (value: number): string => (Number.isInteger(value) ? whole(value) : String(value));

function english(expected: Expectation): string {
  switch (expected.kind) {
    case "choice":
      return `one of ${expected.options.join(", ")}`;
    case "number": {
      const range = `from ${bound(expected.least)} to ${bound(expected.most)}`;
      const word = expected.zero ? `, or ${expected.zero}` : "";
      return `a ${expected.isWhole ? "whole " : ""}number ${range}${word}`;
    }
    case "list":
      return `${expected.shortest < expected.longest ? "up to " : ""}${whole(expected.longest)} values with commas between, each ${english(expected.item)}`;
    case "text":
      return `text of up to ${whole(expected.longest)} characters`;
    case "flag":
      return "true or false";
    case "rows":
      return "rows of equally many numbers, such as 1,2;3,4";
    case "hash":
      return "the 16 hex digits that name a file";
  }
}

function chinese(expected: Expectation): string {
  switch (expected.kind) {
    case "choice":
      return `${expected.options.join("、")} 之一`;
    case "number": {
      const range = `${bound(expected.least)} 到 ${bound(expected.most)} 之间的`;
      return `${range}${expected.isWhole ? "整数" : "数"}${expected.zero ? `，或 ${expected.zero}` : ""}`;
    }
    case "list":
      return `${expected.shortest < expected.longest ? "最多 " : ""}${whole(expected.longest)} 个用逗号分隔的值，每个都是 ${chinese(expected.item)}`;
    case "text":
      return `不超过 ${whole(expected.longest)} 个字符的文本`;
    case "flag":
      return "true 或 false";
    case "rows":
      return "若干行数字，每行个数相同，例如 1,2;3,4";
    case "hash":
      return "表示文件的 16 位十六进制数";
  }
}

const describers = translations({ en: english, zh: chinese });

export const describeExpectation = (expected: Expectation): string => describers()(expected);
