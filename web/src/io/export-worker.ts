/** Writes exports away from the page, since a large table's or MNIST's takes seconds. */

import { expose } from "comlink";
import { zipSync } from "fflate";
import type { Digits, Model, Predictions } from "../engine/queries/exports";
import { siteReader } from "../engine/site-reader";
import type { Assets } from "../experiment/assets";
import type { Settings } from "../experiment/settings";
import { type Language, language } from "../i18n/language";
import { Problem } from "../i18n/problems";
import { examplesCsv } from "./csv";
import { idxFilesFor } from "./idx-files";
import { writeOnnx } from "./model/onnx";
import { writeSafetensors } from "./model/safetensors";
import type { Names } from "./names";
import { type ProgramRequest, writeProgram } from "./program";

const api = {
  program(request: ProgramRequest, spoken: Language): Blob {
    language.value = spoken;
    return new Blob([writeProgram(request)]);
  },

  model: (format: "onnx" | "safetensors", model: Model, names: Names): Blob =>
    new Blob([(format === "onnx" ? writeOnnx : writeSafetensors)(model, names)]),

  examples: (predictions: Predictions, names: Names, withPredictions: boolean): Blob =>
    new Blob(examplesCsv(predictions, names, withPredictions)),

  /** `site` is the address of the page. */
  async digits(settings: Settings, assets: Assets, extra: Digits, site: string): Promise<Blob> {
    const files = idxFilesFor(settings, assets, extra, siteReader(site));
    const entries = await Promise.all(
      files.map(async ({ name, read }) => [name, await read()]),
    ).catch(() => {
      throw new Problem("download-failed");
    });
    return new Blob([zipSync(Object.fromEntries(entries), { level: 1 })]);
  },
};

export type ExportApi = typeof api;

expose(api);
