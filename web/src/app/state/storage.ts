/** Small preferences. Where the browser blocks storage, they last as long as the page. */

import { effect, type Signal, signal } from "@preact/signals";

/** Gives nothing where the browser refuses. */
export function withStorage<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function preference<const Value extends string>(
  name: string,
  options: readonly [Value, ...Value[]],
): Signal<Value> {
  const key = `glassnet.${name}`;
  const stored = withStorage(() => localStorage.getItem(key));
  const chosen = signal(options.find((option) => option === stored) ?? options[0]);
  effect(() => {
    const { value } = chosen;
    withStorage(() =>
      value === options[0] ? localStorage.removeItem(key) : localStorage.setItem(key, value),
    );
  });
  return chosen;
}
