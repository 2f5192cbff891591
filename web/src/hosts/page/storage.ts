/** The browser's storage as a workbench's store. Every write goes through here, and so every failure. */

import { computed, signal } from "@preact/signals";
import { createStore, delMany, getMany, keys, promisifyRequest, type UseStore } from "idb-keyval";
import type { Store, Table } from "../../workbench/store";

const PREFIX = "glassnet.";

/** Gives nothing where the browser refuses. */
export function withStorage<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function storedTexts(): Record<string, string> {
  const all = withStorage(() => Object.entries<string>(localStorage)) ?? [];
  const ours = all.filter(([key]) => key.startsWith(PREFIX));
  return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
}

/** Left to itself, a transaction waits for the page's next task, and a reload then aborts it. */
const commit = (entries: [string, unknown][], use: UseStore): Promise<void> =>
  use("readwrite", (store) => {
    for (const [key, value] of entries) store.put(value, key);
    store.transaction.commit();
    return promisifyRequest(store.transaction);
  });

export function browserStore(): Store {
  const texts = signal(storedTexts());
  /** By the kind of value, or the key of a text: its last write, if that failed. */
  const failures = signal(new Map<string, { attempt(): unknown; isFull: boolean }>());

  async function write(place: string, attempt: () => unknown): Promise<void> {
    try {
      await attempt();
    } catch (error) {
      const isFull = (error as Error | null)?.name === "QuotaExceededError";
      failures.value = new Map(failures.peek()).set(place, { attempt, isFull });
      throw error;
    }
    if (failures.peek().size === 0) return;
    // There may be room again for what failed before.
    failures.value = new Map([...failures.peek()].filter(([other]) => other !== place));
    const [next] = failures.peek();
    if (next) write(next[0], next[1].attempt).catch(() => undefined);
  }

  function hold(key: string, text: string): void {
    const { [key]: _, ...others } = texts.peek();
    texts.value = text ? { ...others, [key]: text } : others;
  }
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) hold(key.slice(PREFIX.length), newValue ?? "");
  });

  /** Its database is opened on first use, so that an embedded page makes none. */
  function table(database: string, name: string): Table {
    const store = createStore(database, name);
    const read = async <Item>(look: (store: UseStore) => Promise<Item[]>) => look(store);
    return {
      keys: () => read(keys<string>).catch(() => []),
      get: (...names) => read(() => getMany(names, store)).catch(() => []),
      put: (...entries) => write(entries[0][0].split(":")[0], () => commit(entries, store)),
      remove: (...names) => delMany(names, store),
    };
  }

  return {
    texts,
    setText(key, text) {
      hold(key, text);
      const keep = () =>
        text ? localStorage.setItem(PREFIX + key, text) : localStorage.removeItem(PREFIX + key);
      write(key, keep).catch(() => undefined);
    },
    autosaves: table("glassnet", "autosaves"),
    examples: table("keyval-store", "keyval"),
    handIns: table("glassnet-gradebook", "hand-ins"),
    trouble: computed(() => {
      const [first] = failures.value.values();
      return first && (first.isFull ? "full" : "blocked");
    }),
  };
}
