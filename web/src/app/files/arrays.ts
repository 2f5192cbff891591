/** What NumPy's files may hold. Each use is one row, and the first row that claims the arrays gets them. */

import { Problem } from "../../i18n/problems/archives";
import { type Arrays, describeArrays, readArrays } from "../../io/arrays";
import { holdsGradients } from "../../io/backprop/names";
import { holdsImages } from "../../io/images/arrays";
import { loadChunk } from "../../runtime/chunks";
import type { Workbench } from "../../workbench";

interface Use {
  claims(arrays: Arrays): boolean;
  /** The loaded function gets the first file's arrays, and all the files that came together. */
  load(): Promise<(workbench: Workbench, arrays: Arrays, files: File[]) => unknown>;
}

const USES: Use[] = [
  { claims: holdsGradients, load: async () => (await import("../backprop/file")).checkFile },
  { claims: holdsImages, load: async () => (await import("../classes/files")).openImageFiles },
  // Last, because any matrix may be a layer's weights.
  {
    claims: ({ numbers }) =>
      [...numbers.values()].some(({ shape, type }) => shape.length > 1 && type[0] === "f"),
    load: async () => (await import("../model/open")).openModel,
  },
];

export async function openArrays(workbench: Workbench, first: File, all: File[]): Promise<void> {
  const arrays = await readArrays(first);
  const use = USES.find(({ claims }) => claims(arrays));
  if (!use)
    throw new Problem("arrays-unknown", { name: first.name, arrays: describeArrays(arrays) });
  await (await loadChunk(use.load))(workbench, arrays, all);
}
