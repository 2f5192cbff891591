/** Hands the core a Playground data set as plain rows and weights. Loaded only for such a set. */

import { drawPlayground, EXTENT } from "../experiment/playground/draw";
import { isDefault } from "../experiment/resolve";
import type { Settings } from "../experiment/settings";
import type { Experiment } from "./core/core.mjs";

/** Playground's own networks have under 500. The core draws for any that is far beyond them. */
const MOST_DRAWN = 100_000;

export function withPlayground(spec: Experiment, s: Settings): Experiment {
  const widths = [s.features.length, ...s.hidden, s.output === "softmax" ? 2 : 1];
  const count = widths.slice(1).reduce((sum, width, layer) => sum + width * widths[layer], 0);
  // "New weights" changes the seed, and then the core draws from the same distribution.
  const isOwn = isDefault("seed", s) && s.init === "centered" && count <= MOST_DRAWN;
  const draws = isOwn && spec.network.parameters.length === 0;
  const { values, targets, parameters } = drawPlayground(
    s,
    draws ? widths : [],
    spec.network.norms,
  );
  return {
    ...spec,
    data: {
      ...spec.data,
      rows: { ...spec.data.rows, columns: 2, values, targets },
      extent: EXTENT,
    },
    network: draws ? { ...spec.network, parameters } : spec.network,
  };
}
