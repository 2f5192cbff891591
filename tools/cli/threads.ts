/** Shares many runs among the machine's cores, a whole run at a time. */

import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter";
import { type Client, shareAmong } from "../../web/src/runtime/workers";
import type { ThreadService } from "./thread";

function startThread(): Client<ThreadService> {
  const thread = new Worker(join(import.meta.dirname, "thread.js"));
  const service = wrap<ThreadService>(nodeEndpoint(thread));
  let fail: (error: unknown) => void;
  thread.on("error", (error) => fail(error));
  return {
    close: () => void thread.terminate(),
    call: (use) =>
      new Promise((resolve, reject) => {
        fail = reject;
        use(service).then(resolve, reject);
      }),
  };
}

export function inThreads<Item>(
  items: readonly Item[],
  work: (client: Client<ThreadService>, item: Item, index: number) => Promise<unknown>,
): Promise<void> {
  const length = Math.min(items.length, availableParallelism());
  return shareAmong(Array.from({ length }, startThread), items, work);
}
