import { writeFile } from "node:fs/promises";
import { constants, gzipSync } from "node:zlib";
import type { Command } from "commander";
import * as v from "valibot";
import { loadBuiltIn, modelOf, packModel } from "../../../web/src/engine/digits/model";
import { readerFor, type Stroke } from "../../../web/src/engine/digits/reading";
import { marksIn, type Writing, writingOf } from "../../../web/src/engine/digits/writing";
import { reportOn } from "../../../web/src/engine/report";
import { hasImages } from "../../../web/src/experiment/settings";
import { Problem } from "../../../web/src/i18n/problems/digits";
import { readRun, replay, runArgument } from "../replay";
import { readSiteFile, startEngine } from "../site";
import { readText } from "../text";

const coordinate = v.pipe(v.number(), v.minValue(-1e30), v.maxValue(1e30));
const Drawing = v.object({ strokes: v.array(v.array(v.tuple([coordinate, coordinate]))) });

function strokesIn(text: string, line: number): Stroke[] {
  try {
    const { strokes } = v.parse(Drawing, JSON.parse(text));
    // The core works in float32, in which coordinates far from 0 would lose their detail.
    const [left, top] = strokes.flat()[0] ?? [];
    return strokes.map((stroke) => stroke.flatMap(([x, y]) => [x - left, y - top]));
  } catch {
    throw new Problem("bad-drawing", { line });
  }
}

/** All of them before any answer, so that a fault in the file comes at once and alone. */
async function drawingsIn(file: string): Promise<Stroke[][]> {
  const lines = (await readText(file)).split(/\r\n?|\n/).map((text) => text.trim());
  return lines.flatMap((text, index) => (text ? [strokesIn(text, index + 1)] : []));
}

async function train(run: string) {
  const work = await readRun(run);
  if (!hasImages(work.experiment.settings)) throw new Problem("not-an-image-network");
  return { session: await replay(work), view: work.view };
}

function summaryOf({ text, value, marks }: Writing) {
  const only = marks.length === 1 ? marks[0] : undefined;
  return {
    digit: /^\d$/.test(text) ? Number(text) : null,
    probabilities: Array.from(only?.probabilities ?? [], (p) => Number(p.toPrecision(6))),
    text: text || null,
    value: value ?? null,
  };
}

async function classify(file: string, options: { model?: string }): Promise<void> {
  const drawings = await drawingsIn(file);
  const trained = options.model === undefined ? undefined : (await train(options.model)).session;
  const { core } = trained ?? (await startEngine());
  const builtIn = readerFor(core, await loadBuiltIn(core, readSiteFile));
  const reader = trained ? readerFor(core, modelOf(trained.run)) : builtIn;
  for (const strokes of drawings) {
    console.log(JSON.stringify(summaryOf(writingOf(reader, marksIn(core, builtIn, strokes)))));
  }
}

async function packReader(run: string, options: { out: string }): Promise<void> {
  const { session, view } = await train(run);
  const report = reportOn(session, view);
  // Weights hardly ever repeat, so a search for repeats would only make the file larger.
  const strategy = constants.Z_HUFFMAN_ONLY;
  await writeFile(
    options.out,
    gzipSync(packModel(session.core, modelOf(session.run), report.fingerprint), { strategy }),
  );
  console.log(JSON.stringify(report));
}

export function addDigits(program: Command): void {
  program
    .command("classify")
    .description("read drawn digits, and print a JSON line for each")
    .argument("<file>", 'one drawing a line: {"strokes": [[[x, y], …], …]}')
    .option("--model <run>", "a link or a saved file to read with (default: the built-in reader)")
    .action(classify);
  program
    .command("pack-reader")
    .description("train a run on images, and write its weights in the built-in reader's format")
    .addArgument(runArgument())
    .requiredOption("--out <file>", "where to write them")
    .action(packReader);
}
