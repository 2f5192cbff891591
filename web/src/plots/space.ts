/** A layer's hidden space: the bent grid, the examples, and the line at which the output decides. */

import { extent, group, range } from "d3-array";
import type { HiddenSpace } from "../engine/core/core.mjs";
import { type Axis, boxIn, drawAxes, drawLine, inside, type Scales, scalesFor } from "./axes";
import { traceMarker } from "./markers";
import { classColor, css, diverging } from "./palette";
import type { Sheet } from "./sheet";

/** As in cpp/inspect/hidden_space.h. */
const POINTS_ON_LINE = 41;

/** Numbers come in pairs, x and then y. The grid counts only as far as it stays near the points. */
function axisFor({ points, lines }: HiddenSpace, side: 0 | 1, label: string): Axis {
  const spanOf = (values: Float32Array): number[] => {
    let [least, most] = [Infinity, -Infinity];
    for (let i = side; i < values.length; i += 2) {
      if (values[i] < least) least = values[i];
      if (values[i] > most) most = values[i];
    }
    return least <= most ? [least, most] : [];
  };
  const [gridLow = -1, gridHigh = 1] = spanOf(lines.length > 0 ? lines : points);
  const [low = gridLow, high = gridHigh] = spanOf(points);
  const span = high - low || 1;
  const reach = (gap: number) => Math.min(Math.max(gap, 0), 0.3 * span) + 0.06 * span;
  return { low: low - reach(low - gridLow), high: high + reach(gridHigh - high), label };
}

function drawPoints(
  { context, palette }: Sheet,
  { points, targets }: HiddenSpace,
  { x, y }: Scales,
  classifies: boolean,
) {
  const [low = 0, high = 1] = extent(targets);
  // One path for each colour: values share eleven shades.
  const shadeOf = (i: number) =>
    classifies ? targets[i] : Math.round((10 * (targets[i] - low)) / (high - low)) || 0;
  const size = (targets.length > 60 ? 2.2 : 3.5) * palette.zoom;
  for (const [shade, members] of group(range(targets.length), shadeOf)) {
    context.beginPath();
    for (const i of members) {
      traceMarker(context, classifies ? shade : 0, x(points[2 * i]), y(points[2 * i + 1]), size);
    }
    const signed = shade / 5 - 1;
    const color = classifies
      ? classColor(palette, shade)
      : diverging(palette, 0.3 * Math.sign(signed) + 0.7 * signed);
    context.fillStyle = !classifies && shade === 5 ? palette.muted : css(color, 0.85);
    context.fill();
  }
}

export function drawSpace(
  sheet: Sheet,
  space: HiddenSpace,
  labels: [string, string],
  classifies: boolean,
): void {
  const { palette, context } = sheet;
  const box = boxIn(sheet, palette.zoom);
  const [across, up] = [axisFor(space, 0, labels[0]), axisFor(space, 1, labels[1])];
  const scales = scalesFor(box, across, up);
  const { x, y } = scales;
  const { lines, boundary } = space;
  inside(sheet, box, () => {
    context.globalAlpha = 0.45;
    for (let start = 0; start < lines.length; start += 2 * POINTS_ON_LINE) {
      const pointAt = (i: number): [number, number] => [
        x(lines[start + 2 * i]),
        y(lines[start + 2 * i + 1]),
      ];
      drawLine(sheet, POINTS_ON_LINE, pointAt, { color: palette.muted, width: 0.75 });
    }
    context.globalAlpha = 1;
    drawPoints(sheet, space, scales, classifies);
    if (boundary.length === 0) return;
    const [a, b, c] = boundary;
    const isSteep = Math.abs(a * (across.high - across.low)) > Math.abs(b * (up.high - up.low));
    const ends = isSteep
      ? [up.low, up.high].map((v) => [-(b * v + c) / a, v])
      : [across.low, across.high].map((u) => [u, -(a * u + c) / b]);
    drawLine(sheet, 2, (i) => [x(ends[i][0]), y(ends[i][1])], { color: palette.ink, width: 1.5 });
  });
  drawAxes(sheet, box, across, up);
}
