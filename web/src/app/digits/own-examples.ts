/**
 * The user's corrected drawings. They belong to the browser and not to one document, so a step of the
 * history notes only what it did to them. Where they cannot be stored, they last as long as the page.
 */

import { computed, signal } from "@preact/signals";
import { DIGITS } from "../../engine/digits/writing";
import { hashOf } from "../../experiment/hash";
import {
  MOST_EXAMPLES,
  type OwnExample,
  packExamples,
  unpackExamples,
} from "../../experiment/own-examples";
import { Problem } from "../../i18n/problems/digits";
import { perWorkbench } from "../../workbench";
import { type Command, changeSettings } from "../../workbench/commands";
import { historyOf, presentOf, record, type Teaching, withPresent } from "../../workbench/document";

type Examples = readonly OwnExample[];

const KEY = "glassnet.own-examples";

export const hasImage = (example: OwnExample, image: Uint8Array): boolean =>
  example.image.every((shade, pixel) => shade === image[pixel]);

const without = (examples: Examples, removed: Examples): Examples =>
  examples.filter((example) => !removed.some(({ image }) => hasImage(example, image)));

export const isDigit = ({ label }: OwnExample): boolean => label < DIGITS;

/** The settings by which a run trains on these examples too. It has no class for those that are no digits. */
export function trainingOn(all: Examples): Parameters<typeof changeSettings> {
  const examples = all.filter(isDigit);
  if (examples.length === 0) return [{ own: "" }];
  const asset = packExamples(examples);
  const own = hashOf(asset);
  return [{ own }, { assets: new Map([[own, asset]]) }];
}

/** One step of the history. A run that trains on a removed example starts again without it. */
const teach = (teaching: Teaching): Command => ({
  part: teaching.added.length > 0 ? "teach" : undefined,
  apply(doc, context) {
    const asset = doc.assets.get(presentOf(doc).experiment.settings.own);
    const inRun = asset && !context.locks.on("own") ? unpackExamples(asset) : [];
    const kept = without(inRun, without(teaching.removed, teaching.added.filter(isDigit)));
    const next =
      kept.length < inRun.length
        ? changeSettings(...trainingOn(kept)).apply(doc, context)
        : record(doc, presentOf(doc));
    return withPresent(next, { teaching });
  },
});

export const examplesOf = perWorkbench(({ dispatch, doc, store, watch }) => {
  /** Undefined until the stored ones have come. */
  const ownExamples = signal<Examples | undefined>(undefined);
  let isStored = true;

  let edits = store.examples.get<Examples>(KEY).then(([stored = []]) => {
    ownExamples.value = stored;
  });

  /** Applies the edit to what is stored, which another tab may have changed. */
  function edit({ added, removed }: Teaching): Promise<void> {
    edits = edits.then(async () => {
      const [stored = []] = await store.examples.get<Examples>(KEY);
      const before = isStored ? stored : (ownExamples.value ?? []);
      const next = [...without(before, [...removed, ...added]), ...added];
      isStored = await store.examples.put([KEY, next]).then(
        () => true,
        () => false,
      );
      ownExamples.value = next;
    });
    return edits;
  }

  const history = computed(() => historyOf(doc.value));
  let last = history.peek();
  watch(() => {
    const [before, now] = [last, history.value];
    last = now;
    const [undone, redone] = [before.present.teaching, now.present.teaching];
    if (undone && undone === now.future.at(-1)?.teaching) {
      void edit({ added: undone.removed, removed: undone.added });
    } else if (redone && redone === before.future.at(-1)?.teaching) void edit(redone);
  });

  /** One at a time, so that the second press of a double click finds its work done. */
  let changes = Promise.resolve(true);
  function change(plan: (examples: Examples) => Teaching | undefined): Promise<boolean> {
    const done = changes.then(async () => {
      await edits;
      const teaching = plan(ownExamples.value ?? []);
      if (!teaching || !(await dispatch(teach(teaching)))) return false;
      await edit(teaching);
      return true;
    });
    changes = done.catch(() => false);
    return done;
  }

  return {
    ownExamples,
    /** A drawing that is there already takes its new label. */
    addExample: (example: OwnExample) =>
      change((examples) => {
        const removed = examples.filter((each) => hasImage(each, example.image));
        if (removed[0]?.label === example.label) return undefined;
        if (examples.length - removed.length >= MOST_EXAMPLES) {
          throw new Problem("too-many-examples", { limit: MOST_EXAMPLES });
        }
        return { added: [example], removed };
      }),
    removeExamples: (removed: Examples) => change(() => ({ added: [], removed })),
  };
});
