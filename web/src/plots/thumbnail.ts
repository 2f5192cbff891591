import { extent } from "d3-array";
import type { Rows } from "../engine/core/core.mjs";
import { classColor, css, diverging } from "./palette";
import type { Sheet } from "./sheet";

/** A data set at a glance. */
export function drawThumbnail(sheet: Sheet, { columns, values, targets }: Rows): void {
  const { context, palette, width, height } = sheet;
  const hasClasses = columns === 2 && targets.every(Number.isInteger);
  const spread = (numbers: Float32Array) => {
    const [low = 0, high = 1] = extent(numbers);
    return numbers.map((value) => 0.12 + (0.76 * (value - low)) / (high - low));
  };
  const xs = spread(values.filter((_, i) => i % columns === 0));
  const ys = spread(columns === 1 ? targets : values.filter((_, i) => i % columns === 1));
  for (const [row, target] of targets.entries()) {
    const label = columns === 1 ? 1 : target;
    const isSurface = columns === 2 && !hasClasses;
    context.fillStyle = css(
      isSurface ? diverging(palette, 1.8 * target) : classColor(palette, label),
    );
    context.beginPath();
    context.arc(xs[row] * width, (1 - ys[row]) * height, width / (isSurface ? 18 : 36), 0, 7);
    context.fill();
  }
}
