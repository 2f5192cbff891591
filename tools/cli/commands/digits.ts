import type { Command } from "commander";
import { sum } from "d3-array";
import type { DigitReader, Mark } from "../../../web/src/engine/core/core.mjs";
import { loadBuiltIn } from "../../../web/src/engine/digits/model";
import { answerFor, imageOf, readerFor, type Stroke } from "../../../web/src/engine/digits/reading";
import { marksIn, transcribe } from "../../../web/src/engine/digits/writing";
import type { Core } from "../../../web/src/engine/module";
import { imageModelOf } from "../../../web/src/engine/pixel-order";
import type { Session } from "../../../web/src/engine/session";
import { classNamesOf } from "../../../web/src/experiment/idx";
import { hasImages } from "../../../web/src/experiment/settings";
import { codeOf, explain } from "../../../web/src/i18n/problems";
import { Problem } from "../../../web/src/i18n/problems/digits";
import { drawingIn, linesIn } from "../../../web/src/io/images/strokes";
import { readRun, replay } from "../replay";
import { readSiteFile, startEngine } from "../site";
import { readText } from "../text";

type Drawing = { strokes: Stroke[]; line: number };

/** All of them before any answer, so that a fault in the file comes at once and alone. */
async function drawingsIn(file: string): Promise<Drawing[]> {
  const lines = linesIn(await readText(file));
  return lines.map((line) => ({ strokes: drawingIn(line).strokes, line: line.number }));
}

export async function trainOnImages(run: string) {
  const work = await readRun(run);
  if (!hasImages(work.experiment.settings)) throw new Problem("not-an-image-network");
  return { session: await replay(work), view: work.view };
}

const rounded = (probabilities: Iterable<number> = []): number[] =>
  Array.from(probabilities, (p) => Number(p.toPrecision(6)));

/** Given that the mark is a digit. */
function digitShares(reader: DigitReader, image: Uint8Array): number[] {
  const shares = reader.read(image).probabilities.subarray(0, 10);
  const total = sum(shares);
  return rounded(shares.map((share) => share / total));
}

function marksOf(core: Core, judge: DigitReader, { strokes, line }: Drawing): Mark[] {
  try {
    return marksIn(core, judge, strokes);
  } catch (error) {
    if (codeOf(error) !== "too-many-marks") throw error;
    throw new Problem("drawing-refused", { line, reason: explain(error) });
  }
}

/** A network of the user's own classes takes each drawing whole, as one of them. */
function labelEach(drawings: Drawing[], session: Session): void {
  const { core, settings, assets } = session;
  const names = classNamesOf(settings, assets);
  const reader = readerFor(core, imageModelOf(session));
  for (const { strokes } of drawings) {
    const answer = answerFor(reader, imageOf(core, strokes));
    const label = answer ? (names?.[answer.label] ?? String(answer.label)) : null;
    const digit = label !== null && (!names || /^\d$/.test(label)) ? Number(label) : null;
    const probabilities = rounded(answer?.probabilities);
    console.log(JSON.stringify({ digit, probabilities, text: label, value: digit, label }));
  }
}

async function classify(file: string, options: { model?: string }): Promise<void> {
  const drawings = await drawingsIn(file);
  const trained =
    options.model === undefined ? undefined : (await trainOnImages(options.model)).session;
  if (trained?.settings.data === "images") return labelEach(drawings, trained);
  const { core } = trained ?? (await startEngine());
  const builtIn = readerFor(core, await loadBuiltIn(core, readSiteFile));
  const own = trained && readerFor(core, imageModelOf(trained));
  const answers = drawings.map((drawing) => {
    const marks = marksOf(core, builtIn, drawing);
    const { text, sums } = transcribe(marks, builtIn, own);
    const isDigit = /^\d$/.test(text);
    return JSON.stringify({
      digit: isDigit ? Number(text) : null,
      probabilities: isDigit ? digitShares(own ?? builtIn, marks[0].image) : [],
      text: text || null,
      value: sums.length === 1 ? (sums[0].value ?? null) : null,
    });
  });
  for (const answer of answers) console.log(answer);
}

export function addDigits(program: Command): void {
  program
    .command("classify")
    .description("read drawn digits, numbers and sums, and print a JSON line for each")
    .argument("<file>", 'one drawing a line: {"strokes": [[[x, y], …], …]}')
    .option("--model <run>", "a link or a saved file to read with (default: the built-in reader)")
    .action(classify);
}
