/** Gives files to the part of the page that can read them. */

import { Problem } from "../../i18n/problems";
import { openingOf } from "../../io/images/recognise";
import { loadChunk } from "../../runtime/chunks";
import type { Workbench } from "../../workbench";
import { type Glimpse, KINDS } from "./kinds";

const START_BYTES = 512;

async function glimpse(file: File): Promise<Glimpse> {
  const opening = await openingOf(file);
  const start = opening.slice(0, START_BYTES);
  const zip = start.startsWith("PK\x03\x04") && (await loadChunk(() => import("../../io/zip")));
  const members = zip ? await zip.listZip(file) : [];
  return {
    name: file.name.toLowerCase(),
    start,
    opening,
    members: members.map(({ name }) => name),
  };
}

/** The first file's kind gets them all, unless one is over its limit. */
export async function openFiles(workbench: Workbench, files: File[]): Promise<void> {
  const [first] = files;
  const seen = await glimpse(first);
  const kind = KINDS.find(({ claims }) => claims(seen));
  if (!kind) throw new Problem("unknown-file", { name: first.name });
  if (files.length > 1 && !kind.takesSeveral)
    throw new Problem("one-file", { count: files.length });
  const large = files.find(({ size }) => size > kind.megabytes * 2 ** 20);
  if (large) throw new Problem("file-too-large", { name: large.name, limit: kind.megabytes });
  await (await loadChunk(kind.load))(workbench, first, files);
}
