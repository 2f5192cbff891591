import type { Command } from "commander";
import { loadBuiltIn } from "../../../web/src/engine/digits/model";
import { answerFor, imageOf, readerFor, type Stroke } from "../../../web/src/engine/digits/reading";
import { marksIn, type Writing, writingOf } from "../../../web/src/engine/digits/writing";
import { imageModelOf } from "../../../web/src/engine/pixel-order";
import type { Session } from "../../../web/src/engine/session";
import { classNamesOf } from "../../../web/src/experiment/idx";
import { hasImages } from "../../../web/src/experiment/settings";
import { Problem } from "../../../web/src/i18n/problems/digits";
import { drawingIn, linesIn } from "../../../web/src/io/images/strokes";
import { readRun, replay } from "../replay";
import { readSiteFile, startEngine } from "../site";
import { readText } from "../text";

/** All of them before any answer, so that a fault in the file comes at once and alone. */
async function drawingsIn(file: string): Promise<Stroke[][]> {
  return linesIn(await readText(file)).map((line) => drawingIn(line).strokes);
}

export async function trainOnImages(run: string) {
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
  const trained =
    options.model === undefined ? undefined : (await trainOnImages(options.model)).session;
  if (trained?.settings.data === "images") return labelEach(drawings, trained);
  const { core } = trained ?? (await startEngine());
  const builtIn = readerFor(core, await loadBuiltIn(core, readSiteFile));
  const reader = trained ? readerFor(core, imageModelOf(trained)) : builtIn;
  for (const strokes of drawings) {
    console.log(JSON.stringify(summaryOf(writingOf(reader, marksIn(core, builtIn, strokes)))));
  }
}

export function addDigits(program: Command): void {
  program
    .command("classify")
    .description("read drawn digits, and print a JSON line for each")
    .argument("<file>", 'one drawing a line: {"strokes": [[[x, y], …], …]}')
    .option("--model <run>", "a link or a saved file to read with (default: the built-in reader)")
    .action(classify);
}
