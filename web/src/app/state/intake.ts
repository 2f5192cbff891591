/** Whatever is dropped, pasted or chosen goes to the part of the page that can read it. */

import { FILE_MEGABYTES } from "../../experiment/work";
import { Problem } from "../../i18n/problems";
import { complain } from "./notice";

interface Reader<Given> {
  /** `start` is the beginning of the text, or of a file with one character for each byte. */
  claims(start: string, name: string): boolean;
  /** Loads its own code. What it throws is shown to the user. */
  take(given: Given): Promise<unknown>;
}

const MB = 2 ** 20;
const SNIFFED_BYTES = 512;

/** The first that claims the first file gets them all, unless one is over its limit in bytes. */
const FILE_READERS: (Reader<File[]> & { limit: number })[] = [
  {
    claims: (start, name) => start.includes('"format":"glassnet"') || name.endsWith(".glassnet"),
    limit: FILE_MEGABYTES * MB,
    take: async ([file]) => (await import("../files/saved-file")).openSavedFile(file),
  },
  {
    claims: (start, name) => start.includes('"glassnet-lesson"') || name.endsWith(".lesson.json"),
    limit: 12 * MB,
    take: async ([file]) => (await import("../lessons/state")).openLessonFile(file),
  },
  {
    claims: (start, name) => name.endsWith(".safetensors") || start.startsWith('\0\0\0\0{"', 4),
    limit: 50 * MB,
    take: async ([file]) => (await import("../export/weights")).takeWeights(file),
  },
  {
    claims: (start) =>
      /^(\x89PNG|\xff\xd8\xff|GIF8|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp)/s.test(start),
    limit: 200 * MB,
    take: async ([file]) => (await import("../digits/files")).openPicture(file),
  },
  {
    claims: (start, name) =>
      start.startsWith("\0\0") || /idx\d|ubyte/.test(name) || start.startsWith("\x1f\x8b"),
    limit: 200 * MB,
    take: async (files) => (await import("../digits/files")).openIdxFiles(files),
  },
  // Last, because any text may be a table. UTF-16 and workbooks have zeros in them.
  {
    claims: (start, name) =>
      !start.includes("\0") || /\.(csv|tsv|txt|dat|data|xlsx?|ods)$/.test(name),
    limit: 50 * MB,
    take: async ([file]) => (await import("../table/dialog")).takeTable(file),
  },
];

const TEXT_READERS: Reader<string>[] = [
  {
    claims: (start) => /^\s*[<("']?(https?:\/\/[^\s#]*)?(#|%23)\w+(=|%3D)/i.test(start),
    take: async (text) => (await import("../files/opening")).openLink(text),
  },
  {
    claims: (start) => /[\t\n]/.test(start.trim()) || start.length === SNIFFED_BYTES,
    take: async (text) => (await import("../table/dialog")).takeTable(new Blob([text])),
  },
];

async function readFiles(files: File[]): Promise<void> {
  const [first] = files;
  const head = new Uint8Array(await first.slice(0, SNIFFED_BYTES).arrayBuffer());
  const start = String.fromCharCode(...head);
  const reader = FILE_READERS.find(({ claims }) => claims(start, first.name.toLowerCase()));
  if (!reader) throw new Problem("unknown-file", { name: first.name });
  const large = files.find(({ size }) => size > reader.limit);
  if (large) throw new Problem("file-too-large", { name: large.name, limit: reader.limit / MB });
  await reader.take(files);
}

async function takeFiles(files: File[]): Promise<void> {
  if (files.length > 0) await readFiles(files).catch(complain);
}

export async function takeText(text: string): Promise<void> {
  const start = text.slice(0, SNIFFED_BYTES);
  await TEXT_READERS.find(({ claims }) => claims(start, ""))
    ?.take(text)
    .catch(complain);
}

/** Opens the browser's file picker. `accept` is as in `<input type="file">`. */
export function chooseFiles(accept = ""): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.accept = accept;
  input.onchange = () => takeFiles([...(input.files ?? [])]);
  input.click();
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
