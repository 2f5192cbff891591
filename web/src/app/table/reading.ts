/** The table being looked at. The file and the user's choices outlast the dialog; its worker does not. */

import { batch, signal } from "@preact/signals";
import { SETTING_KEYS, SETTINGS } from "../../experiment/settings";
import { welcome } from "../../experiment/table-settings";
import { tableText } from "../../i18n/table";
import type { NewRows } from "../../io/table/new-rows";
import type { Predicted } from "../../io/table/predictions";
import type { Preview } from "../../io/table/preview";
import type { Choice } from "../../io/table/proposal";
import type { Reading, ReadingOptions } from "../../io/table/records";
import type { Look, Purpose, TableApi } from "../../io/table/worker";
import TABLE_WORKER from "../../io/table/worker.ts?worker&url";
import { clientOf } from "../../runtime/workers";
import { perWorkbench } from "../../workbench";
import { dialogsOf } from "../context";
import { download } from "../files/download";
import { namesOf } from "../names";

/** Chosen for other data, these would spoil a table in silence: no scaling, say, or a sigmoid output. */
const TIED_TO_DATA = SETTING_KEYS.filter(
  (key) => SETTINGS[key].group === "data" || key === "output" || key === "loss",
);

const USUAL_READING: Reading = { separator: ",", hasHeader: true };

export const readingOf = perWorkbench((workbench) => {
  const file = signal<Blob | undefined>(undefined);
  const options = signal<ReadingOptions>({});
  const preview = signal<Preview | undefined>(undefined);
  /** In its place, the rows that the open network is to predict. */
  const newRows = signal<NewRows | undefined>(undefined);
  const purpose = signal<Purpose | undefined>(undefined);
  /** For a file that could not be read, how it was read before, or else how most files are. */
  const unreadAs = signal(USUAL_READING);
  const canPredict = signal(false);
  /** Why the file could not be read at all. */
  const failure = signal<unknown>(undefined);
  const isBusy = signal(false);
  const { call, close } = clientOf<TableApi>(TABLE_WORKER);
  let chosen: Partial<Choice> = {};
  let requests = 0;

  /** Shows the outcome of the latest request alone. */
  async function request(asking: Promise<Look>): Promise<void> {
    const mine = ++requests;
    isBusy.value = true;
    const [outcome] = await Promise.allSettled([asking]);
    if (mine !== requests) return;
    batch(() => {
      const look: Look = "value" in outcome ? outcome.value : {};
      preview.value = look.preview;
      newRows.value = look.newRows;
      unreadAs.value = (look.preview ?? look.newRows)?.reading ?? unreadAs.value;
      canPredict.value = look.fits ?? false;
      failure.value = "reason" in outcome ? outcome.reason : undefined;
      isBusy.value = false;
    });
  }

  function setOptions(patch: ReadingOptions): void {
    if (patch.separator || patch.sheet) chosen = {};
    options.value = patch.sheet ? patch : { ...options.value, ...patch };
  }

  return {
    ...{ file, options, preview, newRows, purpose, canPredict, unreadAs, failure, isBusy },

    /** Gives the way to stop, which frees the sheet: for a large file, hundreds of megabytes. */
    startReading(): () => void {
      const given = file.value;
      const predicts = workbench.settings.value.task !== "autoencoder";
      const known = predicts ? namesOf(workbench).tableNames.value : undefined;
      if (given)
        void request(
          call((table) => table.read(given, options.value, chosen, known, purpose.value)),
        );
      return () => {
        requests++;
        close();
      };
    },

    /** The preview follows at once, so that a second click builds on the first. */
    choose(choice: Partial<Choice>): Promise<void> {
      chosen = choice;
      const old = preview.value;
      if (old) preview.value = { ...old, choice: { ...old.choice, ...choice } };
      return request(call((table) => table.preview(choice)));
    },

    setOptions,

    /** Predicting changes nothing, so it needs no leave from the locks. */
    setFile(given: Blob, wanted?: Purpose): void {
      const onlyPredicts = workbench.isLocked("data") && workbench.settings.value.data === "table";
      if (!onlyPredicts) workbench.locks.value.require("data");
      chosen = {};
      batch(() => {
        file.value = given;
        options.value = {};
        unreadAs.value = USUAL_READING;
        purpose.value = onlyPredicts ? "predict" : wanted;
        preview.value = newRows.value = failure.value = workbench.notice.value = undefined;
      });
    },

    async saveSkipped(choice: Choice): Promise<void> {
      download("rows-left-out.txt", await call((table) => table.skipped(choice)), "text/plain");
    },

    async savePredictions(predicted: Predicted): Promise<void> {
      download("predictions.csv", await call((table) => table.csv(predicted)), "text/csv");
    },

    async openTable({ choice, outcome }: Preview): Promise<void> {
      const { change, setView, announce, complain } = workbench;
      isBusy.value = true;
      try {
        const { patch, suited, assets, plotted } = await call((table) => table.open(choice));
        close(); // a tab has no room for both the sheet and the run of the largest table
        const fileName = file.value instanceof File ? file.value.name : undefined;
        const all = {
          ...welcome(suited, workbench.settings.value, workbench.assets.value, workbench.isLocked),
          ...patch,
        };
        if (!(await change(all, { follow: TIED_TO_DATA, assets, fileName }))) return setOptions({}); // which reads it again
        setView(plotted);
        dialogsOf(workbench).closeDialog();
        if (!workbench.notice.value)
          announce(() => tableText().opened(outcome?.rows ?? 0, all.test === 0));
      } catch (error) {
        complain(error);
      } finally {
        isBusy.value = false;
      }
    },
  };
});
