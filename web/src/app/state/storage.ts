/** Small preferences. Where the browser blocks storage, they last as long as the page. */

import { effect, type Signal, signal } from "@preact/signals";

export function preference<const Value extends string>(
  name: string,
  options: readonly [Value, ...Value[]],
): Signal<Value> {
  const key = `glassnet.${name}`;
  const attempt = <Result>(use: (storage: Storage) => Result): Result | undefined => {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  };
  const stored = attempt((storage) => storage.getItem(key));
  const chosen = signal(options.find((option) => option === stored) ?? options[0]);
  effect(() => {
    const { value } = chosen;
    attempt((storage) =>
      value === options[0] ? storage.removeItem(key) : storage.setItem(key, value),
    );
  });
  return chosen;
}
