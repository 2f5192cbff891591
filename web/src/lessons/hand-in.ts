/** A hand-in is an ordinary link to a run, with a name and the step that it answers. */

import { pairsIn, readLink, writeLink } from "../experiment/link";
import { unpackText } from "../experiment/packing";
import { DEFAULT_VIEW } from "../experiment/view";
import type { Work } from "../experiment/work";
import { codeOf } from "../i18n/problems";

export const NAME_LIMIT = 80;

/** Some 50,000 points, or 5,000 changes of setting. More would only keep the checker busy. */
const PAYLOAD_LIMIT = 2 ** 18;

/** One line, with no invisible characters that could reorder the cells beside it. */
export const tidyName = (name: string): string =>
  name
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, NAME_LIMIT)
    .replace(/\p{Surrogate}/gu, "");

/** It never holds data: the checker uses the teacher's own. */
export function writeHandIn(run: Work, step: string, startId: string, name: string): string {
  const view = { ...DEFAULT_VIEW, handIn: `${step}-${startId}`, student: tidyName(name) };
  return writeLink({ ...run, view });
}

/** Whether a link is too bulky to be worth reading. A damaged one is left for `readLink` to name. */
export function isBulky(link: string): boolean {
  try {
    return unpackText(pairsIn(link).get("z") ?? "").length > PAYLOAD_LIMIT;
  } catch (error) {
    return codeOf(error) === "link-inflates";
  }
}

/** The name in a link that may be broken further on. */
export function nameIn(link: string): string {
  try {
    return tidyName(pairsIn(link).get("student") ?? "");
  } catch {
    return "";
  }
}

export function readHandIn(link: string): { run: Work; step: string; startId: string } {
  const run = readLink(link);
  const [, step = "", startId = ""] = /^(.*)-(\w*)$/.exec(run.view.handIn) ?? [];
  return { run, step, startId };
}

export interface FoundLink {
  /** From 1. */
  line: number;
  link: string;
}

const END = /(&|&amp;|%26)end(=|%3D)1/i;

function linksInWord(word: string): string[] {
  const pieces = word.split(/(?=#[a-z]+=|%23v%3D)/i);
  const links = pieces.filter((piece) => /^(#[a-z]+=|%23v%3D|v=\d+&)/i.test(piece));
  // An address with nothing after it was a hand-in once, and its owner should hear of that.
  if (links.length === 0) return /https?:\/\//.test(word) ? [word] : [];
  return links.map((link) => {
    const end = END.exec(link);
    return end ? link.slice(0, end.index + end[0].length) : link;
  });
}

/** The links in a list, a chat log or a spreadsheet's export, whatever stands around them. */
export const findLinks = (text: string): FoundLink[] =>
  text.split(/\r\n?|\n/).flatMap((content, index) =>
    content
      .split(/\s+/)
      .flatMap(linksInWord)
      .map((link) => ({ line: index + 1, link })),
  );
