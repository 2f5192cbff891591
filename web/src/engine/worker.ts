/** The worker that plays the run on screen. A first visit waits for it, so it holds nothing else. */

import { serveWithoutWords } from "../runtime/workers";
import { Cores } from "./cores";
import { loadCore } from "./module";
import { TransferringPlayer } from "./transferring-player";

serveWithoutWords(async (site) => {
  const cores = new Cores(await loadCore(), site);
  return new TransferringPlayer(cores.engine, cores);
});
