/** Where a workbench keeps things. The host provides it, and notes every write that fails. */

import { type ReadonlySignal, signal } from "@preact/signals-core";

/** For bulky values. Reading from blocked storage finds nothing, and writing to it rejects. */
export interface Table {
  keys(): Promise<string[]>;
  get<Value>(...keys: string[]): Promise<(Value | undefined)[]>;
  /** All of them, or none. */
  put(...entries: [key: string, value: unknown][]): Promise<void>;
  remove(...keys: string[]): Promise<void>;
}

export interface Store {
  /** Short texts, at hand at once. Where they cannot be stored, they last as long as the page. */
  texts: ReadonlySignal<Readonly<Record<string, string>>>;
  /** Empty text removes the entry. */
  setText(key: string, text: string): void;
  autosaves: Table;
  examples: Table;
  handIns: Table;
  /** Why something is not being saved, for as long as that is so. */
  trouble: ReadonlySignal<"blocked" | "full" | undefined>;
}

/** Values are copied on their way in and out, as a browser's storage copies them. */
function memoryTable(): Table {
  const rows = new Map<string, unknown>();
  return {
    keys: async () => [...rows.keys()],
    get: async <Value>(...keys: string[]) =>
      keys.map((key) => structuredClone(rows.get(key) as Value)),
    async put(...entries) {
      for (const [key, value] of entries) rows.set(key, structuredClone(value));
    },
    async remove(...keys) {
      for (const key of keys) rows.delete(key);
    },
  };
}

/** For a workbench that must leave the browser's storage alone. */
export function memoryStore(): Store {
  const texts = signal<Record<string, string>>({});
  return {
    texts,
    setText(key, text) {
      const { [key]: _, ...others } = texts.peek();
      texts.value = text ? { ...others, [key]: text } : others;
    },
    autosaves: memoryTable(),
    examples: memoryTable(),
    handIns: memoryTable(),
    trouble: signal(undefined),
  };
}
