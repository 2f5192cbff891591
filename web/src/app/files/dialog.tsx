import { useEffect, useState } from "preact/hooks";
import { filesText } from "../../i18n/files";
import { language } from "../../i18n/language";
import { optionName } from "../../i18n/settings";
import { shellText } from "../../i18n/shell";
import { slot } from "../state/address";
import { chooseFiles } from "../state/intake";
import { complain } from "../state/notice";
import { closeDialog, Dialog } from "../widgets/dialog";
import { IconButton } from "../widgets/icon";
import { saveNow, storageTrouble } from "./autosave";
import { openLink, openSlot } from "./opening";
import { saveFile } from "./saved-file";
import { type Entry, listEntries, tidy } from "./shelf";
import "./files.css";

const closeIfOpened = (opening: Promise<boolean>) =>
  opening.then((isOpen) => isOpen && closeDialog(), complain);

function LinkField() {
  const text = filesText();
  const [link, setLink] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    void closeIfOpened(openLink(link));
  };
  return (
    <form class="row link-field" onSubmit={submit}>
      <input
        type="text"
        aria-label={text.pasteLink}
        placeholder={text.pasteLink}
        value={link}
        onInput={(event) => setLink(event.currentTarget.value)}
      />
      <button type="submit" disabled={!link.trim()}>
        {text.openLink}
      </button>
    </form>
  );
}

function Recent({ entry, onRemove }: { entry: Entry; onRemove(): void }) {
  const text = filesText();
  const [isAsking, setAsking] = useState(false);
  const { title, data } = entry.summary;
  const name = title || optionName("data", data);
  const isHere = entry.slot === slot.value;
  const time = new Date(entry.time).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li class="row">
      <button
        type="button"
        class="quiet recent-entry"
        onClick={() => (isHere ? closeDialog() : closeIfOpened(openSlot(entry.slot)))}
      >
        <b>{name}</b>
        <span class="aside">{isHere ? text.onScreen : time}</span>
        <span class="aside">{text.summary(entry.summary)}</span>
      </button>
      {isAsking && (
        <button type="button" onClick={onRemove}>
          {text.removeForGood}
        </button>
      )}
      <IconButton
        icon={isAsking ? "undo" : "close"}
        label={isAsking ? text.keep(name) : text.remove(name)}
        disabled={isHere}
        onClick={() => setAsking(!isAsking)}
      />
    </li>
  );
}

function RecentList() {
  const text = filesText();
  const [entries, setEntries] = useState<Entry[]>();
  const listAfter = (job: Promise<unknown>) =>
    job.then(listEntries).then(setEntries, () => setEntries([]));
  useEffect(() => void listAfter(saveNow()), []);
  const trouble = storageTrouble.value;
  return (
    <section class="recent">
      <h3>{text.recent}</h3>
      <p class={trouble ? "caution" : "help"}>
        {trouble ? text.troubles[trouble] : text.recentHelp}
      </p>
      <ul>
        {entries?.map((entry) => (
          <Recent key={entry.slot} entry={entry} onRemove={() => listAfter(tidy(entry.slot))} />
        ))}
      </ul>
    </section>
  );
}

export function FilesDialog() {
  const text = filesText();
  return (
    <Dialog title={shellText().files} class="files">
      <section class="file-actions">
        <div class="chips">
          <button type="button" class="primary" onClick={saveFile}>
            {text.save}
          </button>
          <button type="button" onClick={() => chooseFiles()}>
            {text.open}
          </button>
        </div>
        <p class="help">{text.fileHelp}</p>
        <LinkField />
      </section>
      <RecentList />
    </Dialog>
  );
}
