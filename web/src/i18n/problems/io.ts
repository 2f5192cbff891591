/** Problems with tables, models and exports. They load with the code that throws them. */

import { translations } from "../language";
import { whole } from "../numbers";
import { addProblems } from ".";
import { quoted } from "./quoted";

export { Problem } from ".";

const some = (names: string[]): string =>
  names.slice(0, 12).map(quoted).join(", ") + (names.length > 12 ? ", …" : "");

type Named = { name: string };
type Extent = { rows: number; column: string; limit: number };
type Counted = Named & { count: number; limit: number };

const ioProblems = translations({
  en: {
    "table-empty": () => "This file is empty.",
    "table-binary": () =>
      "This is not a text file. Tables are read from CSV, TSV, ARFF, .xlsx or plain text.",
    "table-bad-gzip": () =>
      "This file is cut short or damaged, and cannot be unpacked. Download it again.",
    "table-workbook": () =>
      "Of workbooks, only .xlsx without a password can be read. Save this one so or as CSV, or copy its cells and paste them.",
    "table-archive": () => "This archive holds no workbook, and no CSV, TSV, ARFF or text file.",
    "workbook-damaged": () =>
      "This workbook is damaged. Open it in a spreadsheet, and save it again.",
    "workbook-extent": ({ rows, column, limit }: Extent) =>
      `A sheet reaches down to row ${whole(rows)} and across to column ${column}, and the limit is ${whole(limit)} cells. Delete the cells that lie outside the table.`,
    "sheet-unknown": ({ name, names }: Named & { names: string[] }) =>
      `There is no sheet ${quoted(name)} with anything in it. Use one of ${some(names)}.`,
    "arff-line": ({ line }: { line: number }) =>
      `Line ${whole(line)} is not ARFF. An attribute needs a name and a type, and a sparse row needs pairs of a column's number and a value.`,
    "arff-relational": ({ name }: Named) =>
      `${quoted(name)} is a relational attribute, which holds a table in each row. Flatten it first.`,
    "columns-lacking": ({ names }: { names: string[] }) =>
      `To be predicted, a file needs the network's inputs, and this one lacks ${some(names)}.`,
    "column-not-numbers": ({ name, example }: Named & { example: string }) =>
      `The network learnt ${quoted(name)} as numbers, but here it holds text, such as ${quoted(example)}.`,
    "several-targets": () =>
      "Only regression takes several targets, and each must hold numbers. Choose one target.",
    "too-many-targets": ({ limit }: { limit: number }) => `There can be ${limit} targets at most.`,
    "table-other-format": ({ format }: { format: string }) =>
      `This is ${format}, not a table. Save or download the data as CSV.`,
    "unknown-encoding": ({ name }: Named) => `There is no text encoding called ${quoted(name)}.`,
    "table-too-large": ({ limit }: { limit: number }) => `A table can be ${limit} MB at most.`,
    "table-too-wide": ({ limit }: { limit: number }) =>
      `This table has more than ${whole(limit)} columns. Each example should be a row.`,
    "table-quote": ({ line }: { line: number }) =>
      `Line ${whole(line)} opens a quotation mark that is not closed at the end of its cell. Close or remove it.`,
    "table-one-column": () =>
      "Only one column was found, and training needs an input and a target. Separate columns with commas, semicolons, tabs or spaces.",
    "table-no-rows": () => "This table has column names, but no rows under them.",
    "table-header-width": ({
      line,
      names,
      cells,
    }: {
      line: number;
      names: number;
      cells: number;
    }) =>
      `Line ${whole(line)} has ${names} ${names === 1 ? "name" : "names"}, but the rows under it have ${cells} cells. If numbers or text contain the separator, put them in quotation marks.`,
    "column-unknown": ({ name, names }: Named & { names: string[] }) =>
      `There is no column ${quoted(name)}. Use a number from 1 to ${names.length}, or one of ${some(names)}.`,
    "column-twice": ({ name }: Named) => `${quoted(name)} cannot be both an input and the target.`,
    "column-empty": ({ name }: Named) => `The column ${quoted(name)} has no values.`,
    "column-dates": ({ name, example }: Named & { example: string }) =>
      `In ${quoted(name)}, ${quoted(example)} could have the day or the month first. Write dates as 2024-02-01.`,
    "no-inputs": () =>
      "No input is chosen. Choose a column that varies, and is neither the target nor an ID.",
    "too-many-inputs": ({ count, limit }: { count: number; limit: number }) =>
      `That makes ${whole(count)} inputs, counting one for each category of a text column, and the limit is ${limit}. Choose fewer columns.`,
    "target-classes": ({ name, count, limit }: Counted) =>
      `${quoted(name)} has ${whole(count)} different values, and the limit is ${limit} classes. Choose another target or, if these are numbers, regression.`,
    "target-constant": ({ name }: Named) =>
      `${quoted(name)} is the same in every usable row, so there is nothing to predict. Choose another target.`,
    "target-text": ({ name }: Named) =>
      `${quoted(name)} holds text, and regression needs numbers. Choose classification.`,
    "no-complete-rows": ({ name }: Named) =>
      `No row has a value in every chosen column. ${quoted(name)} lacks the most.`,
    "no-examples": () => "There are no training examples yet. Add some points first.",
  },
  zh: {
    "table-empty": () => "这个文件是空的。",
    "table-binary": () => "这不是文本文件。表格需要是 CSV、TSV、ARFF、.xlsx 或纯文本。",
    "table-bad-gzip": () => "这个文件不完整或已损坏，无法解压。请重新下载。",
    "table-workbook": () =>
      "工作簿只能读取没有密码的 .xlsx。请另存为这种格式或 CSV，或复制单元格后粘贴。",
    "table-archive": () => "这个压缩包里没有工作簿，也没有 CSV、TSV、ARFF 或文本文件。",
    "workbook-damaged": () => "这个工作簿已损坏。请用电子表格软件打开后重新保存。",
    "workbook-extent": ({ rows, column, limit }) =>
      `有一张工作表向下延伸到第 ${whole(rows)} 行、向右延伸到 ${column} 列，而上限是 ${whole(limit)} 个单元格。请删去表格之外的单元格。`,
    "sheet-unknown": ({ name, names }) =>
      `没有名为 ${quoted(name)} 且有内容的工作表。可选：${some(names)}。`,
    "arff-line": ({ line }) =>
      `第 ${whole(line)} 行不符合 ARFF 格式。属性需要名称和类型；稀疏行需要成对的列号和取值。`,
    "arff-relational": ({ name }) =>
      `${quoted(name)} 是关系型属性，每行里都嵌着一张表。请先把它展平。`,
    "columns-lacking": ({ names }) =>
      `要预测的文件必须包含网络的各个输入列，而这个文件缺少 ${some(names)}。`,
    "column-not-numbers": ({ name, example }) =>
      `网络学习时 ${quoted(name)} 是数字，但这个文件里是文字，如 ${quoted(example)}。`,
    "several-targets": () => "只有回归可以有多个目标，而且每个目标都必须是数字。请只选一个目标。",
    "too-many-targets": ({ limit }) => `目标最多 ${limit} 个。`,
    "table-other-format": ({ format }) => `这是 ${format}，不是表格。请把数据保存或下载为 CSV。`,
    "unknown-encoding": ({ name }) => `没有名为 ${quoted(name)} 的文本编码。`,
    "table-too-large": ({ limit }) => `表格最大为 ${limit} MB。`,
    "table-too-wide": ({ limit }) => `这个表格超过了 ${whole(limit)} 列。每个样本应占一行。`,
    "table-quote": ({ line }) =>
      `第 ${whole(line)} 行有一个引号没有在单元格末尾闭合。请补上或删去。`,
    "table-one-column": () =>
      "只找到一列，而训练至少需要一个输入和一个目标。请用逗号、分号、制表符或空格分隔各列。",
    "table-no-rows": () => "这个表格只有列名，没有数据行。",
    "table-header-width": ({ line, names, cells }) =>
      `第 ${whole(line)} 行有 ${names} 个列名，而数据行有 ${cells} 个单元格。如果数字或文字里含有分隔符，请用引号括起来。`,
    "column-unknown": ({ name, names }) =>
      `没有 ${quoted(name)} 这一列。请用 1 到 ${names.length} 的列号，或以下列名：${some(names)}。`,
    "column-twice": ({ name }) => `${quoted(name)} 不能既是输入又是目标。`,
    "column-empty": ({ name }) => `${quoted(name)} 这一列没有任何值。`,
    "column-dates": ({ name, example }) =>
      `${quoted(name)} 中的 ${quoted(example)} 分不清是日在前还是月在前。请把日期写成 2024-02-01。`,
    "no-inputs": () => "还没有选择输入。请选一列取值有变化、既不是目标也不是编号的列。",
    "too-many-inputs": ({ count, limit }) =>
      `文字列的每个类别各算一个输入，共有 ${whole(count)} 个，上限是 ${limit}。请少选几列。`,
    "target-classes": ({ name, count, limit }) =>
      `${quoted(name)} 有 ${whole(count)} 种不同的值，而类别上限是 ${limit}。请换一个目标；如果它们是数字，请改用回归。`,
    "target-constant": ({ name }) =>
      `${quoted(name)} 在所有可用的行里都一样，没有什么可预测的。请换一个目标。`,
    "target-text": ({ name }) => `${quoted(name)} 是文字，而回归需要数字。请改用分类。`,
    "no-complete-rows": ({ name }) => `没有哪一行在所选各列上都有值。${quoted(name)} 缺得最多。`,
    "no-examples": () => "还没有训练样本。请先添加一些点。",
  },
});

declare module "." {
  interface Catalogue extends ReturnType<typeof ioProblems> {}
}

addProblems(ioProblems);
