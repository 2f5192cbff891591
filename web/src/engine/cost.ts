/**
 * About how long a trial takes, worked out from its settings. No clock is read, so every device
 * makes the same decisions. The constants are nanoseconds, as measured on one core of a server.
 */

import { pairs, sum } from "d3-array";
import { assetNamed } from "../experiment/assets";
import { settingsAt } from "../experiment/experiment";
import { hasImages, isDistorted, origin, type Settings } from "../experiment/settings";
import SHARDS from "./mnist-shards.json";
import type { Trial } from "./trial";

type Run = Pick<Trial, "experiment" | "assets">;

/** At most this many, before any are held out. */
function rowsIn({ experiment: { settings: s, changes }, assets }: Run): number {
  const bytes = () => assetNamed(s.source, assets).length;
  const given = {
    generator: () => s.count,
    hand: () => 0,
    typed: () => s.rows.length,
    table: () => bytes() / 4 / (s.dimensions + 1),
    images: () => (s.data === "mnist" ? sum(SHARDS.train) : bytes() / s.dimensions),
    playground: () => 1200,
  };
  return given[origin(s)]() + changes.filter(({ kind }) => kind === "add").length;
}

function exampleCost(s: Settings, weights: number): number {
  const layers = 50 + 0.15 * weights + 4 * sum(s.hidden);
  if (!hasImages(s)) return layers;
  // Three quarters of the pixels are 0, and the first layer skips them.
  const skipped = 0.15 * 0.75 * s.dimensions * (s.hidden[0] ?? s.classes);
  return layers - skipped + (isDistorted(s) ? 3000 : 500);
}

/** In seconds: getting the rows ready, and then each epoch with its share of the history. */
export function costOf(run: Run): { opening: number; epoch: number } {
  const s = settingsAt(run.experiment, Number.POSITIVE_INFINITY);
  const all = rowsIn(run);
  const rows = Math.min(all, s.subset || all) + s.generated;
  const weights = sum(pairs([s.dimensions, ...s.hidden, s.classes], (a, b) => (a + 1) * b));
  const steps = s.batch === 0 ? 1 : Math.ceil(rows / s.batch);
  const loaded = s.data === "mnist" ? rows + (s.testSubset || sum(SHARDS.test)) : all;
  return {
    opening: 1e-9 * (10 * loaded * s.dimensions + 50 * weights + 30_000 * s.generated),
    epoch: 1e-9 * (rows * exampleCost(s, weights) + steps * (200 + 1.2 * weights)),
  };
}
