/** What the pad's worker is asked, and the answers that have come back. */

import { computed, effect, signal } from "@preact/signals";
import { transfer } from "comlink";
import type { Model } from "../../engine/digits/model";
import type { Input, ReaderName, Result } from "../../engine/digits/pad-reader";
import { settings, view } from "../state/store";
import { overlay, strokes } from "./drawing";
import { ownExamples } from "./own-examples";
import { callPad, deaths } from "./pad-worker";

export const result = signal<Result | undefined>(undefined);

/** `taught` counts the user's examples that are in its weights. */
export const builtIn = signal<{ state: "loading" | "learning" | "ready"; taught: number }>({
  state: "loading",
  taught: 0,
});
export const failure = signal<unknown>(undefined);

function fail(error: unknown): void {
  failure.value = error;
}

/** Counts the changes to either network. */
export const revision = signal(0);

/** Other images than digits have no built-in reader. */
export const readsDigits = computed(() => settings.value.data === "mnist");
const chosen = computed(() => (readsDigits.value ? view.value.reader : "yours"));
export const shownReaders = computed((): ReaderName[] =>
  chosen.value === "both" ? ["built-in", "yours"] : [chosen.value],
);

/** Runs one job at a time. Of those that come meanwhile, only the last is run. */
export function latestOnly(): (job: () => Promise<unknown>) => void {
  let next: (() => Promise<unknown>) | undefined;
  let isRunning = false;
  return async (job) => {
    next = job;
    if (isRunning) return;
    isRunning = true;
    while (next) {
      const now = next;
      next = undefined;
      await now().catch(fail);
    }
    isRunning = false;
  };
}

const fitted = computed(() => view.value.centred);
const input = computed(
  (): Input =>
    overlay.value
      ? { image: overlay.value.image }
      : { strokes: strokes.value, fitted: fitted.value },
);

const reading = latestOnly();
effect(() => {
  void [input.value, revision.value];
  reading(async () => {
    result.value = await callPad((reader) => reader.read(input.peek()));
  });
});

const copying = latestOnly();

/** The weights move to the worker. */
export function copyYours(model: Model): void {
  copying(async () => {
    await callPad((reader) => reader.useYours(transfer(model, [model.parameters.buffer])));
    revision.value++;
  });
}

/** Loads the built-in reader, and fine-tunes it on the user's examples. It answers meanwhile. */
async function prepareBuiltIn(): Promise<void> {
  const examples = ownExamples.peek();
  const become = (next: typeof builtIn.value) => {
    builtIn.value = next;
    revision.value++;
  };
  failure.value = undefined;
  try {
    await callPad((reader) => reader.loadBuiltIn());
    become({ ...builtIn.value, state: examples.length > 0 ? "learning" : "ready" });
    if (await callPad((reader) => reader.teach(examples)))
      become({ state: "ready", taught: examples.length });
  } catch (error) {
    if (builtIn.value.state === "learning") become({ ...builtIn.value, state: "ready" });
    fail(error);
  }
}

effect(() => {
  void ownExamples.value;
  void prepareBuiltIn();
});

/** Each asks for the user's network afresh. */
export const retries = signal(0);

export function retry(): void {
  retries.value++;
  void prepareBuiltIn();
}

// The first new worker starts by itself. After that the user decides, since it may never load.
effect(() => {
  if (deaths.value === 1) setTimeout(retry);
});
