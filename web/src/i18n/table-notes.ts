/** What the reader of tables decided or left out. */

import { translations } from "./language";
import { brief, whole } from "./numbers";
import { quoted } from "./problems/quoted";

type Named = { name: string };
type Example = Named & { example: string };
type Counted = Example & { count: number };
type Gaps = { gaps: (Named & { count: number; isText: boolean })[] };
type Cell = Named & { line: number; cell: string };

const some = (lines: number[]): string =>
  lines.slice(0, 8).join(", ") + (lines.length > 8 ? `, … (${whole(lines.length)})` : "");

const few = (words: string[], comma: string): string =>
  [...words.slice(0, 8), ...(words.length > 8 ? ["…"] : [])].join(comma);

/** The total, and each column's share, among numbers and among text. */
function tally(gaps: Gaps["gaps"], comma: string) {
  const list = (isText: boolean) =>
    few(
      gaps
        .filter((each) => each.isText === isText)
        .map(({ name, count }) => `${quoted(name)} ${whole(count)}`),
      comma,
    );
  return {
    total: gaps.reduce((sum, { count }) => sum + count, 0),
    numbers: list(false),
    texts: list(true),
  };
}

function filledIn(gaps: Gaps["gaps"], inText: string): string {
  const { total, numbers, texts } = tally(gaps, ", ");
  const ways = [
    numbers && `the training rows' median (${numbers})`,
    texts && `${inText} (${texts})`,
  ];
  return `${whole(total)} ${total === 1 ? "gap is" : "gaps are"} filled with ${ways.filter(Boolean).join(", or ")}.`;
}

function filledInChinese(gaps: Gaps["gaps"], inText: string): string {
  const { total, numbers, texts } = tally(gaps, "、");
  const ways = [
    numbers && `数字用训练集的中位数（${numbers}）`,
    texts && `文字${inText}（${texts}）`,
  ];
  return `填补了 ${whole(total)} 个缺失值：${ways.filter(Boolean).join("；")}。`;
}

export const tableNotes = translations({
  en: {
    encoding: ({ name }: Named) =>
      `The file is not UTF-8, and was read as ${name}. If letters look wrong, choose another encoding.`,
    "no-header": ({ line }: { line: number }) =>
      `No header was found, so line ${line} is data and columns go by number.`,
    ignored: ({ lines, example }: { lines: number[]; example: string }) =>
      `Left out as a title, units, a note or a total: ${lines.length > 1 ? "lines" : "line"} ${some(lines)} (${quoted(example)}).`,
    decimal: ({ name, example, value }: Example & { value: number }) =>
      `In ${quoted(name)}, ${quoted(example)} was read as ${value}. If that is wrong, choose the other decimal mark.`,
    unit: ({ name, unit }: Named & { unit: string }) =>
      `${quoted(name)} was read as numbers, in ${quoted(unit)}.`,
    date: ({ name, example, value }: Example & { value: number }) =>
      `Dates in ${quoted(name)} were read as years: ${quoted(example)} is ${brief(value, 7)}.`,
    sentinel: ({ name, example }: Example) =>
      `${quoted(name)} has the value ${example}, which was read as a number. If it means "missing", clear those cells.`,
    merged: ({ name, other, usual }: Named & { other: string; usual: string }) =>
      `In ${quoted(name)}, ${quoted(other)} was counted as ${quoted(usual)}.`,
    "lone-class": ({ name, example }: Example) =>
      `Only one row has ${quoted(example)} in ${quoted(name)}. It is a class of its own; is it a misprint?`,
    constant: ({ name }: Named) =>
      `${quoted(name)} never varies, so nothing can be learnt from it.`,
    measured: ({ name, as }: Named & { as: string }) =>
      `${quoted(name)} is used as ${quoted(as)}, because training keeps only about seven digits.`,
    "na-missing": ({ name, example }: Example) =>
      `In ${quoted(name)}, ${quoted(example)} was read as a missing value. If it is a category, choose so.`,
    "na-category": ({ name, example }: Example) =>
      `In ${quoted(name)}, ${quoted(example)} was read as a category, not as a missing value.`,
    sheet: ({ name, others }: Named & { others: string[] }) =>
      `The largest sheet, ${quoted(name)}, was read. You can choose another: ${few(others.map(quoted), ", ")}.`,
    weights: ({ line }: { line: number }) =>
      `Rows have weights, as on line ${line}. They are not used: every row counts once.`,
    "toss-up": ({ name, others }: Named & { others: string[] }) =>
      `${quoted(name)} was taken for the target, but it could be ${few(others.map(quoted), " or ")}. Choose with --target.`,
    mixed: ({ name, example, count }: Counted) =>
      `${quoted(name)} is not used, because it has both numbers and text, such as ${quoted(example)} (${whole(count)} cells).`,
    words: ({ name, example, lines }: Example & { lines: number[] }) =>
      `In ${quoted(name)}, what is not a usable number, such as ${quoted(example)}, counts as a gap: ${lines.length > 1 ? "lines" : "line"} ${some(lines)}.`,
    filled: ({ gaps }: Gaps) => filledIn(gaps, "a category of their own"),
    "filled-new": ({ gaps }: Gaps) => filledIn(gaps, "none of the categories"),
    "new-category": ({ name, example, count }: Counted) =>
      `In ${quoted(name)}, ${whole(count)} ${count === 1 ? "cell has" : "cells have"} a category that training never saw, such as ${quoted(example)}. It counts as none of the others.`,
    tiny: ({ count }: { count: number }) =>
      `${count} rows are too few to hold any out. The network trains on every row, and is scored on the same rows.`,
    missing: ({ line, name }: Cell) => `Line ${line}: ${quoted(name)} has no value.`,
    unreadable: ({ line, name, cell }: Cell) =>
      `Line ${line}: ${quoted(cell)} in ${quoted(name)} is not a usable number.`,
    ragged: ({ line, cells, width }: { line: number; cells: number; width: number }) =>
      `Line ${line}: ${cells} ${cells === 1 ? "cell" : "cells"}, where the table has ${width}.`,
  },
  zh: {
    encoding: ({ name }) => `文件不是 UTF-8 编码，已按 ${name} 读取。如有乱码，请换一种编码。`,
    "no-header": ({ line }) => `没有找到表头，所以第 ${line} 行是数据，各列按序号命名。`,
    ignored: ({ lines, example }) =>
      `第 ${some(lines)} 行是标题、单位、注释或合计，已略去（${quoted(example)}）。`,
    decimal: ({ name, example, value }) =>
      `${quoted(name)} 中的 ${quoted(example)} 被读作 ${value}。如果不对，请换一种小数点。`,
    unit: ({ name, unit }) => `${quoted(name)} 被读作数字，单位是 ${quoted(unit)}。`,
    date: ({ name, example, value }) =>
      `${quoted(name)} 中的日期被读作年份：${quoted(example)} 即 ${brief(value, 7)}。`,
    sentinel: ({ name, example }) =>
      `${quoted(name)} 中的 ${example} 被当作数字。如果它表示“缺失”，请清空这些单元格。`,
    merged: ({ name, other, usual }) =>
      `${quoted(name)} 中的 ${quoted(other)} 被算作 ${quoted(usual)}。`,
    "lone-class": ({ name, example }) =>
      `${quoted(name)} 中只有一行是 ${quoted(example)}。它自成一类，是不是写错了？`,
    constant: ({ name }) => `${quoted(name)} 从不变化，从中学不到任何东西。`,
    measured: ({ name, as }) =>
      `训练只保留约七位数字，所以 ${quoted(name)} 按 ${quoted(as)} 使用。`,
    "na-missing": ({ name, example }) =>
      `${quoted(name)} 中的 ${quoted(example)} 被当作缺失值。如果它是一个类别，请改选。`,
    "na-category": ({ name, example }) =>
      `${quoted(name)} 中的 ${quoted(example)} 被当作一个类别，而不是缺失值。`,
    sheet: ({ name, others }) =>
      `已读取最大的工作表 ${quoted(name)}。也可以改选：${few(others.map(quoted), "、")}。`,
    weights: ({ line }) => `有些行带有权重（如第 ${line} 行）。这些权重不会被使用，每行只算一次。`,
    "toss-up": ({ name, others }) =>
      `暂以 ${quoted(name)} 为目标，但目标也可能是 ${few(others.map(quoted), "或")}。请用 --target 指定。`,
    mixed: ({ name, example, count }) =>
      `${quoted(name)} 中既有数字又有文字（如 ${quoted(example)}，共 ${whole(count)} 格），所以没有使用。`,
    words: ({ name, example, lines }) =>
      `${quoted(name)} 中不是可用数字的内容（如 ${quoted(example)}）按缺失值处理：第 ${some(lines)} 行。`,
    filled: ({ gaps }) => filledInChinese(gaps, "的缺失自成一类"),
    "filled-new": ({ gaps }) => filledInChinese(gaps, "的缺失不算作任何一类"),
    "new-category": ({ name, example, count }) =>
      `${quoted(name)} 中有 ${whole(count)} 格是训练时没见过的类别（如 ${quoted(example)}），不算作任何一类。`,
    tiny: ({ count }) =>
      `只有 ${count} 行，留不出测试集。网络将用全部的行来训练，得分也在这些行上计算。`,
    missing: ({ line, name }) => `第 ${line} 行：${quoted(name)} 没有值。`,
    unreadable: ({ line, name, cell }) =>
      `第 ${line} 行：${quoted(name)} 中的 ${quoted(cell)} 不是可用的数字。`,
    ragged: ({ line, cells, width }) =>
      `第 ${line} 行：有 ${cells} 个单元格，而表格有 ${width} 列。`,
  },
});
