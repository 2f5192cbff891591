/** The worker that plays the run on screen. A first visit waits for it, so it holds nothing else. */

import { serveWithoutWords } from "../runtime/workers";
import { Cores } from "./cores";
import { loadCore } from "./module";
import { createEngine } from "./session";
import { siteReader } from "./site-reader";
import { TransferringPlayer } from "./transferring-player";

serveWithoutWords(async (site) => {
  const engine = createEngine(await loadCore(), siteReader(site));
  return new TransferringPlayer(engine, new Cores(engine, site));
});
