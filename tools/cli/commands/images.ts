/** A user's own images and drawings. Their readers load only when such a file is given. */

import { openAsBlob } from "node:fs";
import { stat, writeFile as writeBytes } from "node:fs/promises";
import { basename } from "node:path";
import type { Command } from "commander";
import { range } from "d3-array";
import { imageModelOf } from "../../../web/src/engine/pixel-order";
import type { Session } from "../../../web/src/engine/session";
import { writeFile } from "../../../web/src/experiment/file";
import { aboutImages, classNamesOf } from "../../../web/src/experiment/idx";
import { IMAGE_PIXELS } from "../../../web/src/experiment/own-examples";
import { classesText } from "../../../web/src/i18n/classes";
import { Problem } from "../../../web/src/i18n/problems/drawings";
import { isTest } from "../../../web/src/io/images/names";
import { packedDrawings, workOn } from "../../../web/src/io/images/packed";
import { holdsPixelRows, openingOf } from "../../../web/src/io/images/recognise";
import { startEngine } from "../site";

export async function fileAt(path: string): Promise<File> {
  await stat(path); // names the cause, which `openAsBlob` does not
  return new File([await openAsBlob(path)], basename(path));
}

async function groupsAt(path: string, target?: string) {
  const { readGroups } = await import("../../../web/src/io/images/files");
  const groups = await readGroups([await fileAt(path)], target);
  if (groups.length === 0) throw new Problem("no-images", { name: basename(path) });
  return groups;
}

export async function holdsImages(path: string): Promise<boolean> {
  const opening = await openingOf(await fileAt(path));
  return /\.np[yz]$/i.test(path) || opening.startsWith("\x93NUMPY") || holdsPixelRows(opening);
}

/** What `glassnet table` prints for images. */
export async function describeImages(path: string, options: { target?: string; save?: string }) {
  const { forTraining } = await import("../../../web/src/io/images/files");
  const { packGroups, sizeOf } = await import("../../../web/src/io/images/groups");
  const groups = forTraining(await groupsAt(path, options.target));
  const images = packGroups(groups);
  if (options.save) await writeBytes(options.save, writeFile(workOn(images)));
  const result = {
    kind: "images",
    rows: groups.reduce((total, group) => total + sizeOf(group), 0),
    skipped: 0,
    filled: 0,
    inputs: range(IMAGE_PIXELS).map((pixel) => `pixel${pixel}`),
    target: (groups.find((group) => !isTest(group)) ?? groups[0]).target ?? null,
    task: images.classes > 0 ? "classification" : "autoencoder",
    classes: aboutImages(images.asset).names ?? range(images.classes).map(String),
  };
  console.log(JSON.stringify(result));
}

/** What `glassnet predict` prints for a run on images. */
export async function predictImages(path: string, train: () => Promise<Session>): Promise<void> {
  const { predict, predictionsCsv } = await import("../../../web/src/io/images/predictions");
  const { forPredicting } = await import("../../../web/src/io/images/files");
  const group = forPredicting(await groupsAt(path));
  const session = await train();
  const { core, run, settings, assets } = session;
  const classes = classNamesOf(settings, assets) ?? [];
  const names = range(run.classes()).map((label) => classes[label] ?? String(label));
  process.stdout.write(predictionsCsv(predict(core, imageModelOf(session), group), group, names));
}

async function readDrawingsAt(path: string, options: { save?: string }): Promise<void> {
  const { readDrawings } = await import("../../../web/src/io/images/drawings");
  const read = await readDrawings((await startEngine()).core, [await fileAt(path)]);
  if (options.save) await writeBytes(options.save, writeFile(workOn(packedDrawings(read))));
  if (read.blank > 0) process.stderr.write(`note: ${classesText().leftOutBlank(read.blank)}\n`);
  console.log(JSON.stringify({ count: read.drawings.length, classes: read.names }));
}

export function addDrawings(program: Command): void {
  program
    .command("drawings")
    .description(
      "read labelled drawings as the page does, and print their count and classes as JSON",
    )
    .argument(
      "<file>",
      `one a line: {"label": …, "strokes": [[[x, y], …], …]}, or Quick, Draw!'s ndjson`,
    )
    .option(
      "--save <file>",
      "also save an experiment that learns them, for `run` and `classify --model`",
    )
    .action(readDrawingsAt);
}
