/** FILE arguments that hold a table: the options that overrule the reader, and what it has to say. */

import { type Command, Option } from "commander";
import type { Separator } from "../../web/src/io/table/grid";
import { describeNote, type Note } from "../../web/src/io/table/notes";
import type { ReadingOptions } from "../../web/src/io/table/records";
import { fileAt } from "./commands/images";

const SEPARATORS: Record<string, Separator> = {
  comma: ",",
  semicolon: ";",
  tab: "\t",
  bar: "|",
  space: " ",
};

export type ReadingFlags = Omit<ReadingOptions, "separator" | "hasHeader"> & {
  separator?: string;
  header?: boolean;
};

export const oneOf = (flags: string, help: string, choices: string[]): Option =>
  new Option(flags, help).choices(choices);

export const withReadingFlags = (command: Command): Command =>
  command
    .option("--sheet <name>", "of a workbook, or a file in a zip archive (default: the largest)")
    .addOption(oneOf("--separator <name>", "default: found", Object.keys(SEPARATORS)))
    .option("--header", "the first row holds names")
    .option("--no-header", "the first row is data")
    .addOption(oneOf("--decimal <mark>", "how to read 1,234 and 1.234", ["point", "comma"]))
    .option("--encoding <name>", "such as gbk or shift_jis (default: detected)");

export async function recordsAt(path: string, { separator = "", header, ...flags }: ReadingFlags) {
  // This brings the detector of encodings, which would slow the start of every other command.
  const { readRecords } = await import("../../web/src/io/table/open");
  return readRecords(await fileAt(path), {
    ...flags,
    separator: SEPARATORS[separator],
    hasHeader: header,
  });
}

export function printNotes(notes: Note[]): void {
  process.stderr.write(notes.map((note) => `note: ${describeNote(note)}\n`).join(""));
}
