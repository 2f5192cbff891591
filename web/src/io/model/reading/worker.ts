/** Reads a dropped model and tries it, away from the page and from the run on screen. */

import { loadCore } from "../../../engine/module";
import { createEngine } from "../../../engine/session";
import { siteReader } from "../../../engine/site-reader";
import { serve } from "../../../runtime/workers";
import { readModel } from "./file";
import { fitModel, type Request } from "./fit";

async function start(site: string) {
  const engine = createEngine(await loadCore(), siteReader(site));
  return {
    async open([file, ...others]: File[], request: Request) {
      // A browser may have renamed a second download, as in "model.onnx (1).data".
      const named = (wanted: string) =>
        others.find(({ name }) => name === wanted) ?? (others.length === 1 ? others[0] : undefined);
      return fitModel(engine, await readModel(file, async (name) => named(name)), request);
    },
  };
}

export type ModelService = Awaited<ReturnType<typeof start>>;

serve(start);
