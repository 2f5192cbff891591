/** Answers the pad with two networks: the built-in one, and a copy of the one in training. */

import type { OwnExample } from "../../experiment/own-examples";
import type { DigitReader, Mark } from "../core/core.mjs";
import type { SiteReader } from "../images";
import { type Core, guarded } from "../module";
import { createEngine, type Engine } from "../session";
import { loadBuiltIn, type Model } from "./model";
import { type Answer, answerFor, imageOf, isBlank, readerFor, type Stroke } from "./reading";
import { teach } from "./teaching";
import { marksIn, type Writing, writingOf } from "./writing";

export type ReaderName = "built-in" | "yours";

/** An image with no `marks` is one mark. So are strokes that are not `fitted`, in the unit square. */
export type Input =
  { strokes: readonly Stroke[]; fitted: boolean } | { image: Uint8Array; marks?: readonly Mark[] };

export interface Result {
  /** The whole input as one image, and what the networks make of that. */
  image: Uint8Array;
  answers: Partial<Record<ReaderName, Answer>>;
  /** The input mark by mark, once the built-in reader is there. */
  writing?: Writing;
}

export interface Explanation {
  /** From −1 to 1 for each pixel. */
  evidence: Float32Array;
  /** The first layer's most active units, with their weights as images. */
  units: { unit: number; weights: Float32Array }[];
}

const UNITS_SHOWN = 8;

/** Lets waiting messages through. A timer would idle for 4 ms. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

export class PadReader {
  private readonly readers = new Map<ReaderName, DigitReader>();
  private readonly engine: Engine;
  private builtIn?: Model;
  private latestExamples?: readonly OwnExample[];

  constructor(
    private readonly core: Core,
    private readonly readSite: SiteReader,
  ) {
    this.engine = createEngine(core, readSite);
  }

  use(name: ReaderName, model: Model): void {
    const reader = readerFor(this.core, model);
    this.readers.get(name)?.delete();
    this.readers.set(name, reader);
  }

  async loadBuiltIn(): Promise<void> {
    if (this.builtIn) return;
    this.builtIn = await loadBuiltIn(this.core, this.readSite);
    this.use("built-in", this.builtIn);
  }

  /**
   * Always starts from the shipped weights, so an example that is left out leaves no trace. Gives
   * false if a later call took over.
   */
  async teach(examples: readonly OwnExample[]): Promise<boolean> {
    this.latestExamples = examples;
    const isLatest = () => nextTask().then(() => this.latestExamples === examples);
    await this.loadBuiltIn();
    const shipped = this.builtIn as Model;
    const model = examples.length ? await teach(this.engine, shipped, examples, isLatest) : shipped;
    if (!model || !(await isLatest())) return false;
    this.use("built-in", model);
    return true;
  }

  read(input: Input): Result {
    const image = "image" in input ? input.image : imageOf(this.core, input.strokes, input.fitted);
    const answers = [...this.readers].map(([name, reader]) => [name, answerFor(reader, image)]);
    const builtIn = this.readers.get("built-in");
    const writing = builtIn && writingOf(builtIn, this.marksOf(input, image, builtIn));
    return { image, answers: Object.fromEntries(answers), writing };
  }

  private marksOf(input: Input, image: Uint8Array, builtIn: DigitReader): readonly Mark[] {
    if ("strokes" in input && input.fitted) return marksIn(this.core, builtIn, input.strokes);
    const whole = { box: { left: 0, top: 0, right: 1, bottom: 1 }, line: 0, image };
    return ("marks" in input && input.marks) || (isBlank(image) ? [] : [whole]);
  }

  explain(name: ReaderName, image: Uint8Array, label: number): Explanation | undefined {
    const reader = this.readers.get(name);
    const answer = reader && answerFor(reader, image);
    if (!reader || !answer || label >= answer.probabilities.length) return undefined;
    const falls = reader.evidence(image, label);
    const largest = Math.max(...falls.map(Math.abs)) || 1;
    const [first = answer.probabilities] = answer.activations;
    const active = [...first.keys()].sort((a, b) => first[b] - first[a]).slice(0, UNITS_SHOWN);
    return {
      evidence: falls.map((fall) => fall / largest),
      units: active.map((unit) => ({ unit, weights: reader.weightImage(unit) })),
    };
  }

  /** Boxes are in shares of the picture's width and height. */
  async splitPicture({ data, width, height }: ImageData): Promise<Mark[]> {
    await this.loadBuiltIn();
    const judge = this.readers.get("built-in") as DigitReader;
    const rgba = new Uint8Array(data.buffer);
    const marks = guarded(this.core, () => judge.splitPicture(rgba, width, height));
    return marks.map(({ box: { left, top, right, bottom }, ...mark }) => ({
      ...mark,
      box: { left: left / width, top: top / height, right: right / width, bottom: bottom / height },
    }));
  }

  /** A generated digit, about 100 units tall and centred on 0. */
  write(digit: number, seed: number): Stroke[] {
    return this.core.writeDigit(digit, seed).map((stroke) => [...stroke]);
  }
}
