/** Finds Glassnet's links in a list, a chat log, a mail or a spreadsheet's export. */

import { bisectRight, cumsum } from "d3-array";
import { pairsIn } from "../experiment/link";

export interface FoundLink {
  link: string;
  /** From 1. */
  line: number;
  file?: string;
}

const START = /#[a-z]+=|%23v%3D|v=\d+&(?=(amp;)?(engine|student)=)/gi;
const END = /(&|&amp;|%26)end(=|%3D)1/i;
/** Other sites' addresses have parts after a `#` too. */
const OURS = /(&|&amp;|%26)(engine|student|handIn|answers|lesson)(=|%3D)|^#lesson=/i;

/** The source of a mail writes "=" as "=3D", and ends each broken line with one. */
const unquoted = (lines: string[]): string[] =>
  lines.some((line) => line.includes("=3D")) ? lines.map((line) => line.replace(/=$/, "")) : lines;

/** Mail breaks long lines anywhere, so lines are joined, and a link is known by how it starts and ends. */
function linksIn(text: string): FoundLink[] {
  const lines = unquoted(
    text.split(/\r\n?|\n/).map((line) => line.replace(/^[>\s]+/, "").trimEnd()),
  );
  // An empty line ends whatever came before it.
  const pieces = lines.map((line) => line || " ");
  const ends = cumsum(pieces, ({ length }) => length);
  const joined = pieces.join("");
  const starts = [...joined.matchAll(START)].map(({ index }) => index);
  return starts.flatMap((start, i) => {
    const [word] = joined.slice(start, starts[i + 1]).split(/[\s"<>]/, 1);
    const index = bisectRight(ends, start);
    const end = END.exec(word);
    // A link that the page wrote has an end, unless it was cut. Any other stops with its line.
    const isWritten = /^(#|%23)?v(=|%3D)/i.test(word) && !/^#v=\d+&(amp;)?lesson=/.test(word);
    const length = end ? end.index + end[0].length : isWritten ? word.length : ends[index] - start;
    const link = word.slice(0, length).replaceAll("=3D", "=");
    return OURS.test(link) ? [{ link, line: index + 1 }] : [];
  });
}

/** A student's address, sent in place of their hand-in, names the lesson too, but is a mistake to report. */
export const isLessonLink = (link: string): boolean =>
  /^(?!.*&guide=doing).*[#&]lesson=/.test(plainForm(link));

/** The same for one link, however it was escaped. */
export function plainForm(link: string): string {
  try {
    return `#${pairsIn(link)}`;
  } catch {
    return link;
  }
}

/** Each link once, in order. The beginning of one, as a page shows a long link, is no link of its own. */
export function findLinks(texts: readonly { text: string; file?: string }[]): FoundLink[] {
  const found = new Map<string, FoundLink>();
  for (const { text, file } of texts) {
    for (const each of linksIn(text)) {
      const plain = plainForm(each.link);
      if (!found.has(plain)) found.set(plain, { ...each, ...(file && { file }) });
    }
  }
  const sorted = [...found.keys()].sort();
  for (const [i, plain] of sorted.entries()) {
    const isBeginning = !END.test(plain) && sorted[i + 1]?.startsWith(plain.replace(/=$/, ""));
    if (isBeginning) found.delete(plain);
  }
  return [...found.values()];
}
