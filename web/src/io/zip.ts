/** Zip archives, unpacked one member at a time and never past a limit. */

import { BlobReader, type FileEntry, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { Problem } from "../i18n/problems/archives";

const MB = 2 ** 20;
const MOST_MEMBERS = 20_000;

type Taker = (piece: Uint8Array, at: number) => void | Promise<void>;

export interface Member {
  /** With its folders, as in "xl/workbook.xml". */
  name: string;
  /** In bytes, once unpacked. */
  size: number;
  read(): Promise<Uint8Array<ArrayBuffer>>;
  /** Unpacks it piece by piece, and keeps none. */
  pour(take: Taker): Promise<void>;
}

/** Windows packs names in the system's code page, and does not say which. */
function decodeName(bytes: Uint8Array): string | undefined {
  for (const encoding of ["utf-8", "gb18030"]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {}
  }
  return undefined;
}

/** A member that unpacks to more than it claims is stopped there. */
async function pour(entry: FileEntry, name: string, take: Taker): Promise<void> {
  if (entry.encrypted) throw new Problem("zip-encrypted", { name });
  let filled = 0;
  let failure: unknown = new Problem("zip-damaged", { name });
  async function write(piece: Uint8Array): Promise<void> {
    if (filled + piece.length > entry.uncompressedSize) throw failure;
    try {
      await take(piece, filled);
    } catch (error) {
      failure = error;
      throw error;
    }
    filled += piece.length;
  }
  await entry.getData(new WritableStream({ write })).catch(() => {
    throw failure;
  });
}

async function unpack(entry: FileEntry, name: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(entry.uncompressedSize);
  await pour(entry, name, (piece, at) => bytes.set(piece, at));
  return bytes;
}

/** The files in an archive, without folders and without what macOS adds. Nothing is unpacked yet. */
export async function listZip(file: File): Promise<Member[]> {
  const { name } = file;
  const reader = new ZipReader(new BlobReader(file), {
    useWebWorkers: false,
    checkCrc32: true,
    decodeText: decodeName,
    filenameValidation: "tolerant", // nothing is written to a disk
  });
  const members: Member[] = [];
  let count = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (++count > MOST_MEMBERS) break;
      if (entry.directory || /(^|\/)(__MACOSX\/|\.DS_Store$)/.test(entry.filename)) continue;
      members.push({
        name: entry.filename,
        size: entry.uncompressedSize,
        read: () => unpack(entry, name),
        pour: (take) => pour(entry, name, take),
      });
    }
  } catch {
    throw new Problem("zip-damaged", { name });
  }
  if (count > MOST_MEMBERS) throw new Problem("zip-too-many", { name, limit: MOST_MEMBERS });
  return members;
}

/** The same, but refuses an archive whose members come to more than `megabytes`. */
export async function openZip(file: File, megabytes: number): Promise<Member[]> {
  const members = await listZip(file);
  if (members.reduce((total, { size }) => total + size, 0) > megabytes * MB) {
    throw new Problem("zip-too-large", { name: file.name, limit: megabytes });
  }
  return members;
}
