/** The ways in which hand-ins reach the gradebook: pasted, dropped or chosen. */

import { useEffect } from "preact/hooks";
import { gradebookText } from "../../i18n/gradebook";
import { pickFiles } from "../../ui/file-picker";
import { useWorkbench } from "../context";
import { gradebookStateOf } from "./state";

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile)
    return [
      await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
    ];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder is read a hundred entries at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return files;
    files.push(...(await Promise.all(some.map(filesUnder))).flat());
  }
}

/** Call it during the event, after which the browser takes its items back. */
async function filesIn({ items }: DataTransfer): Promise<File[]> {
  const lists = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(lists)).flat();
}

/** While the gradebook is open, it takes whatever is pasted or dropped anywhere. */
function useAnyArrival(): void {
  const { addFiles, addText } = gradebookStateOf(useWorkbench());
  useEffect(() => {
    function take(event: DragEvent | ClipboardEvent): void {
      const carried = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
      if (!carried || (event.type === "paste" && event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      event.stopPropagation();
      // A copied page may have its links behind their words. Copied cells come with a picture of them.
      const text = ["text/plain", "text/html"].map((type) => carried.getData(type)).join("\n\n");
      const hasFiles = carried.files.length > 0 && !/end(=|%3D)1/.test(text);
      void (hasFiles ? addFiles(filesIn(carried)) : addText(text));
    }
    const closing = new AbortController();
    for (const type of ["drop", "paste"] as const)
      addEventListener(type, take, { capture: true, signal: closing.signal });
    return () => closing.abort();
  }, []);
}

export function Collect({ isEmpty }: { isEmpty: boolean }) {
  const { addFiles, addText } = gradebookStateOf(useWorkbench());
  const text = gradebookText();
  useAnyArrival();
  return (
    <div class={isEmpty ? "collect is-empty" : "collect"}>
      {/* A phone pastes only into a field, and some of its keyboards do so without a paste event. */}
      <textarea
        rows={1}
        aria-label={text.paste}
        placeholder={isEmpty ? text.pasteFirst : text.pasteMore}
        onInput={({ currentTarget }) => {
          if (!/end(=|%3D)1/.test(currentTarget.value)) return;
          void addText(currentTarget.value);
          currentTarget.value = "";
        }}
      />
      <button type="button" onClick={() => pickFiles("", addFiles)}>
        {text.chooseFiles}
      </button>
      {isEmpty && <p class="help">{text.whatAVerdictShows}</p>}
    </div>
  );
}
