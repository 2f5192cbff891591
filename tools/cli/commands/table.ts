import { writeFile as writeBytes } from "node:fs/promises";
import type { Command } from "commander";
import Papa from "papaparse";
import { writeFile } from "../../../web/src/experiment/file";
import { resolve } from "../../../web/src/experiment/resolve";
import { oneOrList } from "../../../web/src/experiment/table";
import { workFrom } from "../../../web/src/experiment/work";
import type { Note } from "../../../web/src/io/table/notes";
import { openingFor, tableFrom } from "../../../web/src/io/table/opening";
import { profilesOf } from "../../../web/src/io/table/profile";
import {
  findColumn,
  indexOfName,
  type Missing,
  propose,
  type TableTask,
} from "../../../web/src/io/table/proposal";
import { select } from "../../../web/src/io/table/selection";
import { type Sheet, sheetOf } from "../../../web/src/io/table/sheet";
import { targetCandidates } from "../../../web/src/io/table/target";
import { oneOf, printNotes, type ReadingFlags, recordsAt, withReadingFlags } from "../table-file";
import { describeImages, holdsImages } from "./images";

interface Options extends ReadingFlags {
  inputs?: string;
  target?: string;
  task?: TableTask;
  missing?: Missing;
  save?: string;
}

/** The list is a line of CSV, so among several, a name with a comma in it goes in quotation marks. */
function columnsIn(sheet: Sheet, list?: string): number[] | undefined {
  if (list === undefined) return undefined;
  const isOne = indexOfName(sheet.headings, list) >= 0;
  const names = isOne ? [list] : (Papa.parse<string[]>(list, { delimiter: "," }).data[0] ?? [list]);
  return [...new Set(names.map((name) => findColumn(sheet, name)))];
}

async function readTable(file: string, options: Options): Promise<void> {
  if (await holdsImages(file)) return describeImages(file, options);
  const { decimal, na, task, missing } = options;
  const sheet = sheetOf(await recordsAt(file, options), { decimal, na });
  const profiles = profilesOf(sheet);
  const [inputs, targets] = [columnsIn(sheet, options.inputs), columnsIn(sheet, options.target)];
  const choice = propose(sheet, profiles, { inputs, targets, task, missing });
  const selection = select(sheet, profiles, choice);
  if (options.save) {
    const { patch, suited, assets, plotted } = openingFor(tableFrom(sheet, choice, selection));
    const work = workFrom(resolve({ ...suited, ...patch }), assets);
    await writeBytes(options.save, writeFile({ ...work, view: { ...work.view, ...plotted } }));
  }
  const namesOf = (indices: number[]) => indices.map((index) => sheet.columns[index].name);
  const [name, ...others] = targets ? [] : namesOf(targetCandidates(sheet, profiles, inputs));
  const question: Note[] = others.length > 0 ? [["toss-up", { name, others }]] : [];
  printNotes([...question, ...selection.notes, ...selection.skipped]);
  const result = {
    kind: "table",
    rows: selection.rows.length,
    skipped: selection.skipped.length,
    filled: selection.filled,
    inputs: namesOf(choice.inputs),
    target: oneOrList(namesOf(choice.targets)),
    task: choice.task,
    classes: selection.classes.map((level) => level.name),
  };
  console.log(JSON.stringify(result));
}

export function addTable(program: Command): void {
  const command = program
    .command("table")
    .description("read a table as the page does, and print how it was read as JSON")
    .argument(
      "<file>",
      "CSV, TSV, ARFF or text, packed or not, an .xlsx workbook, or 28×28 images in CSV or .npz",
    )
    .option("--inputs <a,b>", "columns by name, or by number from 1 (default: proposed)")
    .option(
      "--target <c,d>",
      "the column to predict, or for regression several (default: proposed)",
    )
    .addOption(oneOf("--task <task>", "default: proposed", ["classification", "regression"]))
    .addOption(
      oneOf("--missing <way>", "for gaps in the inputs (default: fill)", ["fill", "drop"]),
    );
  withReadingFlags(command)
    .addOption(oneOf("--na <reading>", "what NA is in a column of text", ["missing", "category"]))
    .option(
      "--save <file>",
      "also save an experiment on this table, for `run`, `predict` and `export`",
    )
    .action(readTable);
}
