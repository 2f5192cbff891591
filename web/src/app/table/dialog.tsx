/** Bringing a table: how it was read, what will be used, and what will be left out. */

import { useEffect } from "preact/hooks";
import { explain } from "../../i18n/problems";
import { tableText } from "../../i18n/table";
import { describeNote } from "../../io/table/notes";
import type { Preview } from "../../io/table/preview";
import type { Purpose } from "../../io/table/worker";
import { Dialog } from "../../ui/dialog";
import { pickFiles } from "../../ui/file-picker";
import type { Workbench } from "../../workbench";
import { dialogsOf, useWorkbench } from "../context";
import { Grid } from "./grid";
import { Options, TargetQuestion } from "./options";
import { Predictions, SavePredictions } from "./predictions";
import { readingOf } from "./reading";
import "./table.css";

function show(workbench: Workbench, file: Blob, purpose?: Purpose): void {
  readingOf(workbench).setFile(file, purpose);
  dialogsOf(workbench).showDialog(<TableDialog />);
}

export const takeTable = (workbench: Workbench, given: Blob | string): void =>
  show(workbench, typeof given === "string" ? new Blob([given]) : given);

/** The reader refuses a file that is too large, or no table, in the dialog. */
export const chooseFile = (workbench: Workbench, purpose?: Purpose) =>
  pickFiles(".csv,.tsv,.txt,.dat,.data,.arff,.xlsx,.xlsm,.gz,.zip,text/*", ([file]) =>
    show(workbench, file, purpose),
  );

function Invitation() {
  const workbench = useWorkbench();
  const text = tableText();
  // A phone pastes only into a field.
  const paste = (event: ClipboardEvent) => {
    event.preventDefault();
    takeTable(workbench, event.clipboardData?.getData("text/plain") ?? "");
  };
  return (
    <div class="table-drop">
      <b>{text.invitation}</b>
      <p class="help">{text.shape}</p>
      <button type="button" class="primary" onClick={() => chooseFile(workbench)}>
        {text.choose}
      </button>
      <textarea rows={1} aria-label={text.pasteHere} placeholder={text.pasteHere} onPaste={paste} />
    </div>
  );
}

function Account({ preview: { columns, choice, notes, outcome } }: { preview: Preview }) {
  const reading = readingOf(useWorkbench());
  const text = tableText();
  const targets = choice.targets.map((index) => columns[index].name);
  return (
    <div class="table-account">
      {outcome && (
        <p role="status">
          <b>{text.summary(outcome.rows, choice.inputs.length, targets)}</b>
        </p>
      )}
      {outcome && outcome.classes.length > 0 && <p>{text.classes(outcome.classes)}</p>}
      {notes.map(describeNote).map((note) => (
        <p key={note} class="help">
          {note}
        </p>
      ))}
      {outcome && outcome.skipped > 0 && (
        <details open={outcome.skipped <= 3}>
          <summary>{text.skipped(outcome.skipped)}</summary>
          <ul class="help">
            {outcome.firstSkipped.map(describeNote).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          {outcome.skipped > outcome.firstSkipped.length && (
            <button type="button" onClick={() => reading.saveSkipped(choice)}>
              {text.saveSkipped}
            </button>
          )}
        </details>
      )}
    </div>
  );
}

export function TableDialog() {
  const workbench = useWorkbench();
  const reading = readingOf(workbench);
  const text = tableText();
  const [file, preview, newRows] = [
    reading.file.value,
    reading.preview.value,
    reading.newRows.value,
  ];
  const { purpose } = reading;
  useEffect(reading.startReading, [file, reading.options.value, purpose.value]);
  const predicts = Boolean(newRows) || (!preview && purpose.value === "predict");
  const canSwitch = predicts ? !workbench.isLocked("data") : reading.canPredict.value;
  const switchPurpose = () => {
    purpose.value = predicts ? "train" : "predict";
  };
  const error = preview?.error ? Object.assign(new Error(), preview.error) : reading.failure.value;
  const title = !file ? text.title : file instanceof File ? file.name : text.pasted;
  return (
    <Dialog title={title} class={file ? "wide table-dialog" : "table-dialog"}>
      {!file && <Invitation />}
      {file && !preview && !newRows && !error && <p class="hint">{text.reading}</p>}
      {preview && <TargetQuestion preview={preview} />}
      {preview && <Grid preview={preview} />}
      {newRows && <Predictions rows={newRows} />}
      {Boolean(preview || newRows || error) && <Options />}
      {Boolean(error) && (
        <p class="table-error" role="alert">
          {explain(error)}
        </p>
      )}
      {preview && <Account preview={preview} />}
      <div class="table-foot">
        <p class="help">{text.privacy}</p>
        {file && (
          <>
            <button type="button" onClick={() => chooseFile(workbench)}>
              {text.another}
            </button>
            {canSwitch && (
              <button type="button" onClick={switchPurpose}>
                {predicts ? text.trainInstead : text.predictInstead}
              </button>
            )}
            {predicts ? (
              <SavePredictions rows={newRows} />
            ) : (
              <button
                type="button"
                class="primary"
                disabled={!preview?.outcome || reading.isBusy.value}
                onClick={() => preview && reading.openTable(preview)}
              >
                {text.use}
              </button>
            )}
          </>
        )}
      </div>
    </Dialog>
  );
}
