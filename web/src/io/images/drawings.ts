/** Files of labelled strokes, as drawings to learn. */

import { imageOf, isBlank } from "../../engine/digits/reading";
import type { Core } from "../../engine/module";
import { type Drawing, type Drawings, MOST_DRAWINGS } from "../../experiment/drawings";
import { Problem } from "../../i18n/problems/drawings";
import { classNames, nameOf } from "./labels";
import { drawingIn, linesIn } from "./strokes";
import { textOf } from "./text";

/** With fewer than this, a class has none to spare for the test. */
const ALWAYS_TRAINED = 10;
const TEST_SHARE = 0.2;

/**
 * The last of each class are set aside, since a file often goes writer by writer. The classes then
 * take turns, so that `subset` gets some of each.
 */
function dealt(classes: Uint8Array[][]): Drawing[] {
  const ranked = classes.flatMap((images, label) => {
    const trained = Math.max(ALWAYS_TRAINED, Math.ceil((1 - TEST_SHARE) * images.length));
    return images.map((image, rank) => ({ image, label, isTest: rank >= trained, rank }));
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ rank: _, ...drawing }) => drawing);
}

/** `blank` counts the lines that were left out for having no ink. */
export async function readDrawings(
  core: Core,
  files: File[],
): Promise<Drawings & { blank: number }> {
  let lines: ReturnType<typeof linesIn> = [];
  for (const file of files) {
    lines = lines.concat(linesIn(await textOf(file)));
    if (lines.length > MOST_DRAWINGS)
      throw new Problem("too-many-drawings", { limit: MOST_DRAWINGS });
  }
  const byName = new Map<string, Uint8Array[]>();
  let blank = 0;
  for (const line of lines) {
    const { strokes, label = "" } = drawingIn(line);
    const name = nameOf(label);
    if (name === "") throw new Problem("drawing-unlabelled", { line: line.number });
    const image = imageOf(core, strokes);
    if (isBlank(image)) blank++;
    else if (byName.has(name)) byName.get(name)?.push(image);
    else byName.set(name, [image]);
  }
  if (byName.size === 0) throw new Problem("no-drawings");
  const names = classNames(byName.keys());
  return { names, drawings: dealt(names.map((name) => byName.get(name) ?? [])), blank };
}
