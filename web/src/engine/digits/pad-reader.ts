/** Answers the pad with two networks: the built-in one, and a copy of the one in training. */

import { IMAGE_PIXELS, type OwnExample } from "../../experiment/own-examples";
import { Problem } from "../../i18n/problems/digits";
import type { Bounds, DigitReader, ImageSet, Mark } from "../core/core.mjs";
import { gunzip } from "../gunzip";
import type { SiteReader } from "../images";
import { type Core, guarded } from "../module";
import { createEngine, type Engine } from "../session";
import { extremeExamples, fool, portray, type Unit } from "./inside";
import { loadBuiltIn, type Model } from "./model";
import {
  type Answer,
  answerFor,
  generatedDigit,
  imageOf,
  isBlank,
  readerFor,
  type Stroke,
} from "./reading";
import { teach } from "./teaching";
import { DIGITS, marksIn, type Transcript, transcribe } from "./writing";

export type ReaderName = "built-in" | "yours";

/**
 * It is one mark unless it `splits`. So is an image with no `marks`, and so are strokes that are not
 * `fitted`, of which the unit square is read as it is.
 */
export type Input = { splits: boolean } & (
  | { strokes: readonly Stroke[]; fitted: boolean }
  | { image: Uint8Array; marks?: readonly Mark[] }
);

export interface Result {
  /** In reading order. One that is the whole input has no box. */
  marks: { box?: Bounds; line: number }[];
  transcripts: Partial<Record<ReaderName, Transcript>>;
  /** The mark that the diagram shows, its image, and what each network makes of it. */
  picked: number;
  image: Uint8Array;
  answers: Partial<Record<ReaderName, Answer>>;
}

export interface Explanation {
  /** From −1 to 1 for each pixel. */
  evidence: Float32Array;
  /** The first layer's most active units, with their weights as images. */
  units: { unit: number; weights: Float32Array }[];
}

export interface LabelledImages {
  images: Uint8Array;
  labels: Uint8Array;
}

const UNITS_SHOWN = 8;
const SAMPLE = [3, 1] as const;

/** The mark whose box holds the end of the last stroke, and otherwise the first. */
function lastDrawn(input: Input, marks: readonly Mark[]): number {
  const [x, y] = ("strokes" in input && input.strokes.at(-1)?.slice(-2).map(Math.fround)) || [];
  const holds = ({ box }: Mark) =>
    box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  return Math.max(marks.findLastIndex(holds), 0);
}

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
  private examples?: Promise<ImageSet>;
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

  /** Gives the widths of its layers. */
  async loadBuiltIn(): Promise<number[]> {
    const model = this.builtIn ?? (await loadBuiltIn(this.core, this.readSite));
    // A call that began later may have ended sooner, and its weights have been taught since.
    if (!this.builtIn) this.use("built-in", model);
    this.builtIn = model;
    return [...model.architecture.widths];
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

  /** Unless a mark is `wanted`, the one that is picked is the one last drawn on. */
  read(input: Input, wanted?: number): Result {
    const found = this.marksOf(input);
    const whole = () =>
      "image" in input ? input.image : imageOf(this.core, input.strokes, input.fitted);
    const marks = found ?? [{ line: 0, image: whole() }].filter(({ image }) => !isBlank(image));
    const picked = Math.min(wanted ?? lastDrawn(input, found ?? []), marks.length - 1);
    const image = marks[picked]?.image ?? new Uint8Array(IMAGE_PIXELS);
    const answers = [...this.readers].map(([name, reader]) => [name, answerFor(reader, image)]);
    return {
      marks: marks.map(({ line }, i) => ({ line, box: found?.[i].box })),
      transcripts: input.splits ? this.transcribe(marks) : {},
      picked,
      image,
      answers: Object.fromEntries(answers),
    };
  }

  /** Splitting takes the built-in reader. Until that has come, strokes are one mark. */
  private marksOf(input: Input): readonly Mark[] | undefined {
    const judge = this.readers.get("built-in");
    if (!input.splits) return undefined;
    if ("image" in input) return input.marks;
    return judge && input.fitted ? marksIn(this.core, judge, input.strokes) : undefined;
  }

  private transcribe(marks: readonly Pick<Mark, "line" | "image">[]): Result["transcripts"] {
    const [builtIn, yours] = [this.readers.get("built-in"), this.readers.get("yours")];
    return {
      "built-in": builtIn && transcribe(marks, builtIn),
      yours: yours && transcribe(marks, builtIn, yours),
    };
  }

  portray(name: ReaderName, at: Unit) {
    const reader = this.readers.get(name);
    return reader && portray(this.core, reader, at);
  }

  /** Among the given images, or else among the first of MNIST's test images. */
  async extremeExamples(name: ReaderName, at: Unit, given?: LabelledImages) {
    const images = given ? this.core.imageSet(given.images, given.labels) : await this.testImages();
    try {
      const reader = this.readers.get(name);
      return reader && extremeExamples(this.core, reader, at, images);
    } finally {
      if (given) images.delete();
    }
  }

  private async testImages(): Promise<ImageSet> {
    const read = async (kind: string) =>
      gunzip(await this.readSite(`mnist/test-0-${kind}.bin`, () => undefined));
    this.examples ??= Promise.all([read("images"), read("labels")]).then((files) =>
      guarded(this.core, () => this.core.readIdx(...files)),
    );
    return this.examples.catch(() => {
      this.examples = undefined;
      throw new Problem("download-failed");
    });
  }

  /** A blank image gives way to a generated digit. The built-in reader is led to another digit. */
  fool(name: ReaderName, given: Uint8Array, wanted: number) {
    const reader = this.readers.get(name);
    const isSample = isBlank(given);
    const image = isSample ? imageOf(this.core, this.write(...SAMPLE)) : given;
    const rivals = name === "built-in" ? DIGITS : undefined;
    return reader && { ...fool(this.core, reader, image, wanted, rivals), isSample };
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

  /**
   * Boxes are in shares of the picture's width and height. The image is all the marks as one, since
   * to a network of other classes a smiley is not three marks.
   */
  async readPicture({
    data,
    width,
    height,
  }: ImageData): Promise<{ image: Uint8Array; marks: Mark[] }> {
    await this.loadBuiltIn();
    const judge = this.readers.get("built-in") as DigitReader;
    const rgba = new Uint8Array(data.buffer);
    const split = (asOne: boolean) =>
      guarded(this.core, () => judge.splitPicture(rgba, width, height, asOne));
    const found = split(false);
    if (found.length === 0) throw new Problem("picture-blank");
    const [{ image }] = found.length > 1 ? split(true) : found;
    const marks = found.map(({ box: { left, top, right, bottom }, ...mark }) => ({
      ...mark,
      box: { left: left / width, top: top / height, right: right / width, bottom: bottom / height },
    }));
    return { image, marks };
  }

  write(digit: number, seed: number): Stroke[] {
    return generatedDigit(this.core, digit, seed);
  }
}
