/** The table being looked at. The file and the user's choices outlast the dialog; its worker does not. */

import { batch, signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { applies, pick, resolve } from "../../experiment/resolve";
import { SETTING_KEYS, SETTINGS, type SettingKey } from "../../experiment/settings";
import { language } from "../../i18n/language";
import { Problem } from "../../i18n/problems/io";
import { shellText } from "../../i18n/shell";
import { tableText } from "../../i18n/table";
import type { Preview } from "../../io/table/preview";
import type { Choice } from "../../io/table/proposal";
import type { ReadingOptions } from "../../io/table/sheet";
import type { TableApi } from "../../io/table/worker";
import { download } from "../files/download";
import { change } from "../state/editing";
import { announce, notice } from "../state/notice";
import { isLocked } from "../state/parts";
import { setView } from "../state/store";
import { closeDialog } from "../widgets/dialog";

export const file = signal<Blob | undefined>(undefined);
export const options = signal<ReadingOptions>({});
export const preview = signal<Preview | undefined>(undefined);
/** Why the file could not be read at all. */
export const failure = signal<unknown>(undefined);
export const isBusy = signal(false);

let worker: Worker | undefined;
let remote: Remote<TableApi>;
let chosen: Partial<Choice> = {};
let requests = 0;

/** Also frees the sheet, which for a large file is hundreds of megabytes. */
export function stopReading(): void {
  worker?.terminate();
  worker = undefined;
}

function fail(error: unknown): void {
  batch(() => {
    failure.value = error;
    preview.value = undefined;
    isBusy.value = false;
  });
}

/** The preview follows at once, so that a second click builds on the first. */
export async function choose(choice: Partial<Choice>): Promise<void> {
  const mine = ++requests;
  chosen = choice;
  if (preview.value)
    preview.value = { ...preview.value, choice: { ...preview.value.choice, ...choice } };
  isBusy.value = true;
  const answer = await remote.preview(choice);
  if (mine !== requests) return;
  batch(() => {
    preview.value = answer;
    failure.value = undefined;
    isBusy.value = false;
  });
}

export function startReading(): void {
  stopReading();
  if (!file.value) return;
  isBusy.value = true;
  worker = new Worker(new URL("../../io/table/worker.ts", import.meta.url), { type: "module" });
  worker.onerror = () => fail(new Error(shellText().notLoaded));
  remote = wrap<TableApi>(worker);
  remote
    .read(file.value, options.value, language.value)
    .then(() => choose(chosen))
    .catch(fail);
}

export function setOptions(patch: ReadingOptions): void {
  if (patch.separator) chosen = {};
  options.value = { ...options.value, ...patch };
}

export function setFile(given: Blob): void {
  if (isLocked("data") || isLocked("card-data")) throw new Problem("import-locked");
  chosen = {};
  batch(() => {
    file.value = given;
    options.value = language.value === "zh" ? { encoding: "gbk" } : {};
    preview.value = failure.value = notice.value = undefined;
  });
}

export async function saveSkipped(choice: Choice): Promise<void> {
  download("rows-left-out.txt", await remote.skipped(choice), "text/plain");
}

/** Chosen for other data, these would spoil a table in silence: no scaling, say, or a sigmoid output. */
const isTiedToData = (key: SettingKey): boolean =>
  SETTINGS[key].group === "data" || key === "output" || key === "loss";

export async function openTable({ choice, outcome }: Preview): Promise<void> {
  isBusy.value = true;
  const { patch, assets, plotted } = await remote.open(choice);
  const fresh = resolve(patch);
  const isWanted = (key: SettingKey) => (key in patch || isTiedToData(key)) && !isLocked(key);
  const reset = SETTING_KEYS.filter((key) => isWanted(key) && applies(key, fresh));
  const isOpen = await change(pick(fresh, reset), assets);
  isBusy.value = false;
  if (!isOpen) return;
  setView(plotted);
  closeDialog();
  announce(() => tableText().opened(outcome?.rows ?? 0));
}
