/** The line to the pad's worker. After the worker dies, the next call starts another. */

import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import { Client, WorkerDied } from "../../engine/client";
import type { WorkerPadReader } from "../../engine/digits/worker";
import { Problem } from "../../i18n/problems";

let client: Client<WorkerPadReader> | undefined;

/** Counts the workers that have died, each with the networks that it held. */
export const deaths = signal(0);

export async function callPad<Result>(
  use: (reader: Remote<WorkerPadReader>) => Promise<Result>,
): Promise<Result> {
  client ??= new Client(
    new Worker(new URL("../../engine/digits/worker.ts", import.meta.url), { type: "module" }),
    location.href,
    {},
  );
  const called = client;
  try {
    return await called.call(use);
  } catch (error) {
    if (!(error instanceof WorkerDied)) throw error;
    if (client === called) {
      client = undefined;
      deaths.value++;
    }
    throw new Problem("reader-not-loaded");
  }
}
