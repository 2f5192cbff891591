/** Whatever is dropped, pasted or chosen goes to the part of the page that can read it. */

import { readLink } from "../../experiment/link";
import { open } from "./editing";
import { complain } from "./notice";

export async function takeFiles(files: File[]): Promise<void> {
  try {
    const bytes = new Uint8Array(await files[0].arrayBuffer());
    const { readFile } = await import("../../experiment/file");
    await open(readFile(bytes));
  } catch (error) {
    complain(error);
  }
}

async function takeText(text: string): Promise<void> {
  try {
    if (/^\S*#\S*=\S*$/.test(text.trim())) await open(readLink(text));
  } catch (error) {
    complain(error);
  }
}

function take(event: Event, carried: DataTransfer | null): void {
  const isTyping = event.target instanceof Element && event.target.closest("input, textarea");
  if (!carried || (isTyping && carried.files.length === 0)) return;
  event.preventDefault();
  // Spreadsheets put a picture of the cells beside their text.
  const text = carried.getData("text/plain");
  if (carried.files.length > 0 && !text.includes("\t")) void takeFiles([...carried.files]);
  else void takeText(text);
}

export function acceptDropsAndPastes(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
