import { writeFile } from "node:fs/promises";
import { constants, gzipSync } from "node:zlib";
import type { Command } from "commander";
import { loadBuiltIn, packModel } from "../../../web/src/engine/digits/model";
import { answerFor, imageOf, readerFor, type Stroke } from "../../../web/src/engine/digits/reading";
import { marksIn, type Writing, writingOf } from "../../../web/src/engine/digits/writing";
import { imageModelOf } from "../../../web/src/engine/pixel-order";
import { reportOn } from "../../../web/src/engine/report";
import type { Session } from "../../../web/src/engine/session";
import { classNamesOf } from "../../../web/src/experiment/idx";
import { hasImages } from "../../../web/src/experiment/settings";
import { Problem } from "../../../web/src/i18n/problems/digits";
import { drawingIn, linesIn } from "../../../web/src/io/images/strokes";
import { readRun, replay, runArgument } from "../replay";
import { readSiteFile, startEngine } from "../site";
import { readText } from "../text";

/** All of them before any answer, so that a fault in the file comes at once and alone. */
async function drawingsIn(file: string): Promise<Stroke[][]> {
  return linesIn(await readText(file)).map((line) => drawingIn(line).strokes);
}

async function train(run: string) {
  const work = await readRun(run);
  if (!hasImages(work.experiment.settings)) throw new Problem("not-an-image-network");
  return { session: await replay(work), view: work.view };
}

const rounded = (probabilities: Iterable<number> = []): number[] =>
  Array.from(probabilities, (p) => Number(p.toPrecision(6)));

function summaryOf({ text, value, marks }: Writing) {
  const only = marks.length === 1 ? marks[0] : undefined;
  return {
    digit: /^\d$/.test(text) ? Number(text) : null,
    probabilities: rounded(only?.probabilities),
    text: text || null,
    value: value ?? null,
  };
}

/** A network of the user's own classes takes each drawing whole, as one of them. */
function labelEach(drawings: Stroke[][], session: Session): void {
  const { core, settings, assets } = session;
  const names = classNamesOf(settings, assets);
  const reader = readerFor(core, imageModelOf(session));
  for (const strokes of drawings) {
    const answer = answerFor(reader, imageOf(core, strokes));
    const label = answer ? (names?.[answer.label] ?? String(answer.label)) : null;
    const digit = label !== null && (!names || /^\d$/.test(label)) ? Number(label) : null;
    const probabilities = rounded(answer?.probabilities);
    console.log(JSON.stringify({ digit, probabilities, text: label, value: digit, label }));
  }
}

async function classify(file: string, options: { model?: string }): Promise<void> {
  const drawings = await drawingsIn(file);
  const trained = options.model === undefined ? undefined : (await train(options.model)).session;
  if (trained?.settings.data === "images") return labelEach(drawings, trained);
  const { core } = trained ?? (await startEngine());
  const builtIn = readerFor(core, await loadBuiltIn(core, readSiteFile));
  const reader = trained ? readerFor(core, imageModelOf(trained)) : builtIn;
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
    gzipSync(packModel(session.core, imageModelOf(session), report.fingerprint), { strategy }),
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
