/** The built site, which lies beside the command and holds the module and MNIST for both. */

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { loadCore } from "../../web/src/engine/module";
import { createEngine, type Engine } from "../../web/src/engine/session";

export const SITE = join(import.meta.dirname, "../site");

export const readSiteFile = (path: string): Promise<Uint8Array> => readFile(join(SITE, path));

export async function startEngine(): Promise<Engine> {
  const wasm = (await readdir(join(SITE, "assets"))).find((name) => name.endsWith(".wasm"));
  return createEngine(await loadCore(await readSiteFile(`assets/${wasm}`)), readSiteFile);
}
