/** Whatever is dropped, pasted or chosen goes to the part of the page that can read it. */

import { codeOf, explain } from "../../i18n/problems";
import { shellText } from "../../i18n/shell";
import { loadChunk } from "../../runtime/chunks";
import { pickFiles } from "../../ui/file-picker";
import { isTextField } from "../../ui/text-field";
import type { Workbench } from "../../workbench";

interface TextReader {
  claims(start: string): boolean;
  /** What the loaded function throws is shown to the user. */
  load(): Promise<(workbench: Workbench, text: string) => unknown>;
}

const SNIFFED_BYTES = 512;

export const holdsHandIn = (text: string): boolean => /[&;]answers=/.test(text);

const TEXT_READERS: TextReader[] = [
  { claims: holdsHandIn, load: async () => (await import("../gradebook/gradebook")).takeHandIns },
  {
    // With or without its scheme and its host, and perhaps encoded as a whole.
    claims: (start) => /^\s*[^\s#,;]*(#|%23)\w+(=|%3D)/i.test(start),
    load: async () => {
      const { openLink } = await import("../../workbench/opening");
      return (workbench, link) => openLink(workbench, link);
    },
  },
  {
    claims: (start) => /[\t\n]/.test(start.trim()) || start.length === SNIFFED_BYTES,
    load: async () => (await import("../table/dialog")).takeTable,
  },
];

/** Like `complain`, and for work that lacks its data, offers to look for the file. */
export function complainOfOpening(workbench: Workbench, error: unknown): void {
  const action = { label: () => shellText().chooseFile, run: () => chooseFiles(workbench) };
  workbench.warn(() => explain(error), codeOf(error) === "needs-file" ? action : undefined);
}

async function takeFiles(workbench: Workbench, files: File[]): Promise<void> {
  try {
    await (await loadChunk(() => import("./open"))).openFiles(workbench, files);
  } catch (error) {
    complainOfOpening(workbench, error);
  }
}

export async function takeText(workbench: Workbench, text: string): Promise<void> {
  const reader = TEXT_READERS.find(({ claims }) => claims(text.slice(0, SNIFFED_BYTES)));
  try {
    if (reader) await (await loadChunk(reader.load))(workbench, text);
  } catch (error) {
    complainOfOpening(workbench, error);
  }
}

export const chooseFiles = (workbench: Workbench, accept = ""): void =>
  pickFiles(accept, (files) => takeFiles(workbench, files));

export function takeDropOrPaste(workbench: Workbench, event: DragEvent | ClipboardEvent): void {
  const carried = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
  if (!carried || (isTextField(event.target) && carried.files.length === 0)) return;
  event.preventDefault();
  // Spreadsheets put a picture of the cells beside their text.
  const text = carried.getData("text/plain");
  if (carried.files.length > 0 && !text.includes("\t"))
    void takeFiles(workbench, [...carried.files]);
  else void takeText(workbench, text);
}
