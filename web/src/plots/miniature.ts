/** A small Result plot with no axes, to stand among many. */

import type { Miniature } from "../engine/miniature";
import { drawLine } from "./axes";
import { drawRegions, drawSignedField } from "./field";
import { traceMarker } from "./markers";
import { classColor, css, diverging } from "./palette";
import type { Sheet } from "./sheet";

const signed = (share: number): number => 2 * share - 1;

export function drawMiniature(sheet: Sheet, { kind, field, offValue, points }: Miniature): void {
  const { context, palette, width, height } = sheet;
  const box = { left: 0, top: 0, width, height };
  if (kind === "regions") drawRegions(sheet, box, field, { offValue, isSolid: false });
  if (kind === "surface") drawSignedField(sheet, box, field, signed);

  const colorOf = (target: number): string => {
    if (kind === "curve") return palette.muted;
    return css(
      kind === "regions" ? classColor(palette, target) : diverging(palette, signed(target)),
    );
  };
  const size = Math.max(Math.min(width, height) / (points.length > 40 ? 80 : 50), 0.8);
  for (const [x, y, target] of points) {
    context.beginPath();
    traceMarker(context, kind === "regions" ? target : 0, x * width, (1 - y) * height, size);
    context.fillStyle = colorOf(target);
    context.fill();
  }
  if (kind !== "curve") return;
  const { values } = field;
  const across = width / (values.length - 1);
  const stroke = { color: css(classColor(palette, 1)), width: 2 };
  drawLine(sheet, values.length, (i) => [i * across, (1 - values[i]) * height], stroke);
}
