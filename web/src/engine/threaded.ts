/** The module that shares its kernels among threads. It computes the same bits as the plain one. */

import type { Settings } from "../experiment/settings";
import type { Core } from "./module";

const CHUNK = 128;
/** More would each get too few of a layer's columns. */
const MOST_THREADS = 4;

/** Whether any layer has the work that cpp/kernels/team.h shares, several times over. */
export function paysToShare({ dimensions, hidden, batch }: Settings): boolean {
  const rows = Math.min(batch || CHUNK, CHUNK);
  return hidden.some(
    (units, layer) => units >= 64 && rows * units * (hidden[layer - 1] ?? dimensions) >= 400_000,
  );
}

export const threadsFor = (cores: number): number => Math.min(cores, MOST_THREADS);

/** `script` is an address to import, and `threadScript` the same in the form that starts a worker. */
export async function loadThreadedCore(
  files: { script: string; threadScript: string; binary: string },
  threads: number,
): Promise<Core> {
  const { default: create } = await import(/* @vite-ignore */ files.script);
  const core: Core = await create({
    helpers: threads - 1,
    mainScriptUrlOrBlob: files.threadScript,
    locateFile: () => files.binary,
  });
  core.useThreads(threads);
  return Object.assign(core, { emptyStack: core.stackSave() });
}
