/** What the pad's worker is asked, and the answers that have come back. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { type Remote, transfer } from "comlink";
import { useLayoutEffect } from "preact/hooks";
import type { Model } from "../../engine/digits/model";
import type { Input, ReaderName, Result } from "../../engine/digits/pad-reader";
import type { WorkerPadReader } from "../../engine/digits/worker";
import PAD_WORKER from "../../engine/digits/worker.ts?worker&url";
import { IMAGE_PIXELS, type OwnExample } from "../../experiment/own-examples";
import { codeOf } from "../../i18n/problems";
import { Problem } from "../../i18n/problems/digits";
import { scheduled } from "../../runtime/scheduler";
import { clientOf } from "../../runtime/workers";
import { perWorkbench } from "../../workbench";
import { useWorkbench } from "../context";
import { selectionOf } from "../selection";
import { untrainedOf } from "../untrained";
import { drawingOf } from "./drawing";
import { networksOf } from "./networks";
import { examplesOf } from "./own-examples";

const BLANK = new Uint8Array(IMAGE_PIXELS);

export const readersOf = perWorkbench((workbench) => {
  const { architecture, view, watch, watchQuery, onClose } = workbench;
  const { picture, strokes } = drawingOf(workbench);
  const { classifies, readsDigits } = networksOf(workbench);
  const { ownExamples } = examplesOf(workbench);
  const result = signal<Result | undefined>(undefined);
  /** `taught` counts the user's examples that are in its weights. */
  const builtIn = signal({ state: "loading" as "loading" | "learning" | "ready", taught: 0 });
  const builtInWidths = signal<number[]>([]);
  /** Each goes up when the worker has new weights of that network. */
  const versions = { "built-in": signal(0), yours: signal(0) };
  /** Why a network cannot answer, and why what is on the pad cannot be read. */
  const failure = signal<unknown>(undefined);
  const refusal = signal<unknown>(undefined);
  /** Each asks for both networks afresh. */
  const retries = signal(0);
  const retry = (): void => void retries.value++;
  const fail = (error: unknown): void => {
    failure.value = error;
  };

  // The first new worker starts by itself. After that the user decides, since it may die again.
  const client = clientOf<WorkerPadReader>(PAD_WORKER, {
    onDeath: () => (retries.value ? fail(new Problem("reader-not-loaded")) : setTimeout(retry)),
  });
  onClose(client.close);
  const callPad = <Answer>(use: (reader: Remote<WorkerPadReader>) => Promise<Answer>) =>
    client.call(use).catch((error) => {
      const isOfWorker = ["not-loaded", "worker-stopped"].includes(codeOf(error));
      throw isOfWorker ? new Problem("reader-not-loaded") : error;
    });

  const fitted = computed(() => view.value.centred);
  const input = computed(
    (): Input => ({
      ...(picture.value ?? { strokes: strokes.value, fitted: fitted.value }),
      splits: readsDigits.value,
    }),
  );
  /** A pick lasts until the pad changes. */
  const picked = signal<{ mark: number; of: Input } | undefined>(undefined);
  async function read(): Promise<void> {
    const { mark, of } = picked.peek() ?? {};
    const now = input.peek();
    try {
      result.value = await callPad((reader) => reader.read(now, of === now ? mark : undefined));
      refusal.value = undefined;
    } catch (error) {
      if (codeOf(error) === "reader-not-loaded") return fail(error);
      result.value = undefined;
      refusal.value = error;
    }
  }
  const reading = scheduled(read);
  watch(() => {
    void [input.value, picked.value, versions["built-in"].value, versions.yours.value];
    reading.request();
  });

  let yours: Model;
  const copying = scheduled(() => {
    const model = transfer(yours, [yours.parameters.buffer]);
    return callPad((reader) => reader.useYours(model)).then(() => versions.yours.value++, fail);
  });
  /** The components on screen that need your network in the worker. */
  const users = signal(0);
  const isNeeded = computed(() => users.value > 0 && classifies.value);
  const copy = (model?: Model): void => {
    // One that is no classifier can arrive together with the settings that say so.
    if (!model?.architecture.head.classifies) return;
    yours = model;
    copying.request();
  };
  // While the pointer is on the loss landscape, the network of that point answers.
  onClose(
    effect(() => {
      const parameters = { attempt: retries.value };
      const spot = selectionOf(workbench).visited.value?.spot;
      if (!isNeeded.value) return undefined;
      return spot
        ? watchQuery("visit", { spot, name: "imageModel", parameters }, (it) => copy(it as Model))
        : watchQuery("imageModel", parameters, copy);
    }),
  );

  /** Loads the built-in reader, and fine-tunes it on the user's examples. It answers meanwhile. */
  async function prepareBuiltIn(examples: readonly OwnExample[]): Promise<void> {
    const become = (next: Partial<typeof builtIn.value>) => {
      builtIn.value = { ...builtIn.peek(), ...next };
      versions["built-in"].value++;
    };
    failure.value = undefined;
    try {
      builtInWidths.value = await callPad((reader) => reader.loadBuiltIn());
      if (examples !== ownExamples.peek()) return;
      become({ state: examples.length > 0 ? "learning" : "ready" });
      const isLatest = await callPad((reader) => reader.teach(examples));
      if (isLatest && examples === ownExamples.peek()) {
        become({ state: "ready", taught: examples.length });
      }
    } catch (error) {
      if (builtIn.peek().state === "learning") become({ state: "ready" });
      fail(error);
    }
  }
  watch(() => {
    const [examples] = [ownExamples.value, retries.value];
    // Until the stored examples have come, it would pass for ready without them.
    if (examples && readsDigits.value) untracked(() => prepareBuiltIn(examples));
  });

  /** An untrained network's answers are luck, and so are put away. */
  const resultOf = (name: ReaderName) =>
    name === "yours" && untrainedOf(workbench).isUntrained.value ? undefined : result.value;
  return {
    ...{ result, builtIn, failure, refusal, retry, callPad, users },
    /** The picked mark, as the networks get it. */
    image: computed(() => result.value?.image ?? BLANK),
    answerOf: (name: ReaderName) => resultOf(name)?.answers[name],
    transcriptOf: (name: ReaderName) => resultOf(name)?.transcripts[name],
    versionOf: (name: ReaderName) => versions[name].value,
    widthsOf: (name: ReaderName): number[] =>
      name === "yours" ? [...(architecture.value?.widths ?? [])] : builtInWidths.value,
    pick(mark: number): void {
      picked.value = { mark, of: input.value };
    },
  };
});

/** Keeps a copy of your network in the pad's worker, for as long as the component is on screen. */
export function useYourNetwork(): void {
  const { users } = readersOf(useWorkbench());
  useLayoutEffect(() => {
    users.value++;
    return () => void users.value--;
  }, []);
}
