// A file's way to a table, with its proposed columns or given ones, and on to a trained run.
import { resolve } from "../../web/src/experiment/resolve";
import { workFrom } from "../../web/src/experiment/work";
import { describeNote } from "../../web/src/io/table/notes";
import { readRecords } from "../../web/src/io/table/open";
import { openingFor, tableFrom } from "../../web/src/io/table/opening";
import { profilesOf } from "../../web/src/io/table/profile";
import { findColumn, propose } from "../../web/src/io/table/proposal";
import { textRecords } from "../../web/src/io/table/records";
import { select } from "../../web/src/io/table/selection";
import { sheetOf } from "../../web/src/io/table/sheet";
import { targetCandidates } from "../../web/src/io/table/target";

export const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");

function tableOf(records, { inputs, target, task, missing, ...options }) {
  const sheet = sheetOf(records, options);
  const profiles = profilesOf(sheet);
  const find = (names) => names && [names].flat().map((name) => findColumn(sheet, name));
  const given = { inputs: find(inputs), targets: find(target), task, missing };
  const choice = propose(sheet, profiles, given);
  const selection = select(sheet, profiles, choice);
  const table = tableFrom(sheet, choice, selection);
  return {
    table,
    ...table.names,
    target: table.names.targets.join(),
    candidates: targetCandidates(sheet, profiles).map((index) => sheet.columns[index].name),
    values: [...table.values],
    targets: [...table.targets],
    filled: selection.filled,
    isTiny: selection.notes.some(([code]) => code === "tiny"),
    notes: selection.notes.filter(([code]) => code !== "tiny").map(describeNote),
    skipped: selection.skipped.map(describeNote),
  };
}

/** For text. */
export const read = (file, options = {}) =>
  tableOf(textRecords(typeof file === "string" ? Buffer.from(file) : file, options), options);

/** For any file. */
export const readPacked = async (bytes, options = {}) =>
  tableOf(await readRecords(new File([bytes], "given"), options), options);

export function workOn({ table }, more = {}) {
  const { patch, suited, assets } = openingFor(table);
  return workFrom(resolve({ ...suited, ...patch, ...more }), assets);
}
