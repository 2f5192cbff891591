/** Reads a table away from the page, and holds it while the user chooses its columns. */

import { transfer } from "comlink";
import type { TableNames } from "../../experiment/table";
import { serve } from "../../runtime/workers";
import { fitOf, type NewRows, newRowsOf } from "./new-rows";
import { describeNote } from "./notes";
import { readRecords } from "./open";
import { openingFor, tableFrom } from "./opening";
import { type Predicted, predictionsCsv } from "./predictions";
import { type Preview, previewOf } from "./preview";
import { type Profile, profilesOf } from "./profile";
import { type Choice, propose } from "./proposal";
import type { ReadingOptions } from "./records";
import { select } from "./selection";
import { type Sheet, sheetOf } from "./sheet";

/** What a file is wanted for. Left open, it is predicted if it has the inputs but not the target. */
export type Purpose = "train" | "predict";

/** A table to train on, which `fits` if the open network could predict it; or else rows to predict. */
export interface Look {
  preview?: Preview;
  fits?: boolean;
  newRows?: NewRows;
}

let sheet: Sheet;
let profiles: Profile[];
let fits = false;

const api = {
  /** `known` names the columns of the table that is open, if one is. */
  async read(
    file: Blob,
    options: ReadingOptions,
    given: Partial<Choice>,
    known?: TableNames,
    purpose?: Purpose,
  ): Promise<Look> {
    const records = await readRecords(file, options);
    const fit = known && fitOf(records, known);
    if (known && (purpose ? purpose === "predict" : fit === "questions")) {
      return { newRows: newRowsOf(records, known, options.decimal) };
    }
    sheet = sheetOf(records, options);
    profiles = profilesOf(sheet);
    fits = fit !== undefined;
    return api.preview(given);
  },

  preview: (given: Partial<Choice>): Look => ({
    preview: previewOf(sheet, profiles, propose(sheet, profiles, given)),
    fits,
  }),

  skipped: (choice: Choice): string =>
    select(sheet, profiles, choice).skipped.map(describeNote).join("\n"),

  open(choice: Choice) {
    const opening = openingFor(tableFrom(sheet, choice, select(sheet, profiles, choice)));
    return transfer(
      opening,
      [...opening.assets.values()].map(({ buffer }) => buffer),
    );
  },

  csv: (predicted: Predicted): Blob => new Blob([...predictionsCsv(predicted, true)]),
};

export type TableApi = typeof api;

serve(async () => api);
