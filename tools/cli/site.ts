/** The built site, which lies beside the command and holds the module and MNIST for both. */

import { readdir, readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadCore } from "../../web/src/engine/module";
import { createEngine, type Engine } from "../../web/src/engine/session";
import { loadThreadedCore, paysToShare, threadsFor } from "../../web/src/engine/threaded";
import { integer, readOrThrow } from "../../web/src/experiment/fields";
import type { Settings } from "../../web/src/experiment/settings";

export const SITE = join(import.meta.dirname, "../site");

export const readSiteFile = (path: string): Promise<Uint8Array> => readFile(join(SITE, path));

async function asset(name: string, extension: string): Promise<string> {
  const names = await readdir(join(SITE, "assets"));
  const found = names.find((each) => each.startsWith(`${name}-`) && each.endsWith(extension));
  return join(SITE, `assets/${found}`);
}

let compiled: WebAssembly.Module | undefined;

/** Each has memory of its own, and all share the code, as V8 has optimised it by now. */
export async function startEngine(): Promise<Engine> {
  compiled ??= new WebAssembly.Module(await readFile(await asset("core", ".wasm")));
  return createEngine(await loadCore(compiled), readSiteFile);
}

async function startThreads(threads: number): Promise<Engine> {
  const [threadScript, binary] = [await asset("threaded", ".js"), await asset("threaded", ".wasm")];
  const files = { script: pathToFileURL(threadScript).href, threadScript, binary };
  // Emscripten makes Worker a global, by which the caller's libraries would take Node for a browser.
  const before = Object.getOwnPropertyDescriptor(globalThis, "Worker");
  const core = await loadThreadedCore(files, threads);
  if (before) Object.defineProperty(globalThis, "Worker", before);
  else Reflect.deleteProperty(globalThis, "Worker");
  return createEngine(core, readSiteFile);
}

/** A thread inherits Node's options, and with this one it refuses to load a file. */
const canStartThreads = !process.execArgv.some((option) => option.startsWith("--input-type"));

let threaded: Promise<Engine> | undefined;

/** Large runs share one engine with threads, which lasts as long as the process. */
export function engineFor(settings: Settings): Promise<Engine> {
  const wanted = process.env.GLASSNET_THREADS;
  const threads = wanted
    ? readOrThrow("GLASSNET_THREADS", integer(1, 64), wanted)
    : threadsFor(availableParallelism());
  if (threads < 2 || !canStartThreads || !paysToShare(settings)) return startEngine();
  threaded ??= startThreads(threads);
  return threaded;
}
