import { readFile, stat, writeFile as writeBytes } from "node:fs/promises";
import { type Command, Option } from "commander";
import Papa from "papaparse";
import { writeFile } from "../../../web/src/experiment/file";
import { resolve } from "../../../web/src/experiment/resolve";
import { workFrom } from "../../../web/src/experiment/work";
import type { DecimalMark } from "../../../web/src/io/table/cells";
import { checkSize } from "../../../web/src/io/table/decode";
import type { Separator } from "../../../web/src/io/table/grid";
import { describeNote } from "../../../web/src/io/table/notes";
import {
  findColumn,
  profilesOf,
  propose,
  type TableTask,
} from "../../../web/src/io/table/proposal";
import { openingFor, select, tableFrom } from "../../../web/src/io/table/selection";
import { readSheet } from "../../../web/src/io/table/sheet";

const SEPARATORS: Record<string, Separator> = {
  comma: ",",
  semicolon: ";",
  tab: "\t",
  bar: "|",
  space: " ",
};

interface Options {
  inputs?: string;
  target?: string;
  task?: TableTask;
  separator?: string;
  header?: boolean;
  decimal?: DecimalMark;
  encoding?: string;
  save?: string;
}

/** The list is a line of CSV, so a name with a comma in it goes in quotation marks. */
const namesIn = (list: string): string[] =>
  Papa.parse<string[]>(list, { delimiter: "," }).data[0] ?? [];

async function readTable(file: string, options: Options): Promise<void> {
  checkSize((await stat(file)).size);
  const { separator = "", header: hasHeader, decimal, encoding } = options;
  const reading = { separator: SEPARATORS[separator], hasHeader, decimal, encoding };
  const sheet = readSheet(await readFile(file), reading);
  const find = (name: string) => findColumn(sheet, name);
  const choice = propose(sheet, profilesOf(sheet), {
    inputs:
      options.inputs === undefined ? undefined : [...new Set(namesIn(options.inputs).map(find))],
    target: options.target === undefined ? undefined : find(options.target),
    task: options.task,
  });
  const selection = select(sheet, choice);
  if (options.save) {
    const { patch, assets, plotted } = openingFor(tableFrom(sheet, choice, selection));
    const work = workFrom(resolve(patch), assets);
    await writeBytes(options.save, writeFile({ ...work, view: { ...work.view, ...plotted } }));
  }
  const notes = [...selection.notes, ...selection.skipped];
  process.stderr.write(notes.map((note) => `note: ${describeNote(note)}\n`).join(""));
  const result = {
    rows: selection.rows.length,
    skipped: selection.skipped.length,
    inputs: choice.inputs.map((index) => sheet.columns[index].name),
    target: sheet.columns[choice.target].name,
    task: choice.task,
    classes: selection.classes.map(({ name }) => name),
  };
  console.log(JSON.stringify(result));
}

export function addTable(program: Command): void {
  const oneOf = (flags: string, help: string, choices: string[]) =>
    new Option(flags, help).choices(choices);
  program
    .command("table")
    .description("read a CSV, TSV or text file as the page does, and print how it was read as JSON")
    .argument("<file>")
    .option("--inputs <a,b>", "columns by name, or by number from 1 (default: proposed)")
    .option("--target <c>", "the column to predict (default: proposed)")
    .addOption(oneOf("--task <task>", "default: proposed", ["classification", "regression"]))
    .addOption(oneOf("--separator <name>", "default: found", Object.keys(SEPARATORS)))
    .option("--header", "the first row holds names")
    .option("--no-header", "the first row is data")
    .addOption(oneOf("--decimal <mark>", "how to read 1,234 and 1.234", ["point", "comma"]))
    .option(
      "--encoding <name>",
      "of a file that is not Unicode, such as gbk (default: windows-1252)",
    )
    .option("--save <file>", "also save an experiment on this table, for `run` and `export`")
    .action(readTable);
}
