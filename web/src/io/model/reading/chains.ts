/** The orders in which layers can follow one another, each taking what the one before gives. */

export interface Link {
  name: string;
  inputs: number;
  units: number;
}

/** Every order of four layers of one shape. */
const MOST_ORDERS = 24;
const MOST_TRIES = 20_000;

/** The given order comes first if it is one, and alone if numbers in the names back it. */
export function orderings<Layer extends Link>(layers: Layer[]): Layer[][] {
  const count = (side: "inputs" | "units", width: number) =>
    layers.filter((layer) => layer[side] === width).length;
  // A chain starts at the width that is taken once more than it is given. A ring has none.
  const start = layers.find(({ inputs }) => count("inputs", inputs) > count("units", inputs));
  const found: Layer[][] = [];
  let tries = 0;
  function extend(chain: Layer[], width?: number): void {
    if (chain.length === layers.length && chain.length > 0) found.push(chain);
    for (const layer of layers) {
      if (found.length === MOST_ORDERS || tries > MOST_TRIES) return;
      if (chain.includes(layer) || layer.inputs !== (width ?? layer.inputs)) continue;
      tries++;
      extend([...chain, layer], layer.units);
    }
  }
  extend([], start?.inputs);
  const kinds = new Set(layers.map(({ name }) => name.replace(/\s*\d+/g, "")));
  const isNumbered = kinds.size === 1 && found[0]?.every((layer, i) => layer === layers[i]);
  return isNumbered ? found.slice(0, 1) : found;
}
