/** The user's corrected drawings. Where the browser blocks storage, they last as long as the page. */

import { signal } from "@preact/signals";
import { get, update } from "idb-keyval";
import { MOST_EXAMPLES, type OwnExample } from "../../experiment/own-examples";
import { Problem } from "../../i18n/problems/digits";

type Examples = readonly OwnExample[];

const KEY = "glassnet.own-examples";

export const ownExamples = signal<Examples>([]);

const stored = async () => (await get<Examples>(KEY)) ?? [];
const loaded = stored().then(
  (examples) => {
    if (examples.length > 0) ownExamples.value = examples;
  },
  () => undefined,
);

/** Applies the edit to what is stored, which another tab may have changed. */
async function edit(change: (examples: Examples) => Examples): Promise<void> {
  await loaded;
  try {
    await update<Examples>(KEY, (examples = []) => change(examples));
    ownExamples.value = await stored();
  } catch {
    ownExamples.value = change(ownExamples.value);
  }
}

export const hasImage = (example: OwnExample, image: Uint8Array): boolean =>
  example.image.every((shade, pixel) => shade === image[pixel]);

const without = (examples: Examples, removed: Examples): Examples =>
  examples.filter((example) => !removed.some(({ image }) => hasImage(example, image)));

/** A drawing that is there already takes its new label. */
export async function addExamples(added: Examples): Promise<void> {
  if (without(ownExamples.value, added).length + added.length > MOST_EXAMPLES) {
    throw new Problem("too-many-examples", { limit: MOST_EXAMPLES });
  }
  await edit((examples) => [...without(examples, added), ...added]);
}

export const removeExamples = (removed: Examples): Promise<void> =>
  edit((examples) => without(examples, removed));
