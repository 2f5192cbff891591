/** Curves against epochs, or against anything else that rises. */

import { bisectCenter, nice } from "d3-array";
import { type Axis, boxIn, drawAxes, drawLine, inside, type Stroke, scalesFor } from "./axes";
import { traceMarker } from "./markers";
import { css } from "./palette";
import type { Sheet } from "./sheet";

export interface Series extends Stroke {
  name: string;
  xs: ArrayLike<number>;
  /** NaN leaves a gap. */
  ys: ArrayLike<number>;
  /** A shaded spread around the line. */
  band?: { lows: ArrayLike<number>; highs: ArrayLike<number> };
}

export interface Chart {
  series: Series[];
  across: Axis;
  up: Axis;
  /** A mark with a label is a line across the chart, and one without is a tick at its foot. */
  marks?: { x: number; label?: string }[];
}

/** From zero to a round number, which changes seldom enough that the chart does not crawl. */
export function risingAxis(series: Series[], label: string, least = 10): Axis {
  const last = Math.max(least, ...series.map(({ xs }) => xs[xs.length - 1] ?? 0));
  return { low: 0, high: nice(0, last, 3)[1], label, isWhole: last >= 4 };
}

/** Round ends that hold every value: whole powers of ten if `isLog`, and else zero upwards. */
export function valueAxis(series: Series[], label: string, isLog = false): Axis {
  let [least, most] = [Number.POSITIVE_INFINITY, 0];
  for (const { ys } of series) {
    for (let i = 0; i < ys.length; i++) {
      if (ys[i] > 0 && ys[i] < 1e38)
        [least, most] = [Math.min(least, ys[i]), Math.max(most, ys[i])];
    }
  }
  if (most === 0) [least, most] = [0.1, 1];
  if (!isLog) return { low: 0, high: nice(0, most, 4)[1], label };
  const top = Math.ceil(Math.log10(most));
  return {
    low: 10 ** Math.min(Math.floor(Math.log10(least)), top - 1),
    high: 10 ** top,
    label,
    isLog,
  };
}

/** The index of the point nearest to x, or of the last point. −1 if there are none. */
export const indexNear = ({ xs }: Series, x?: number): number =>
  x === undefined || xs.length === 0 ? xs.length - 1 : bisectCenter(xs, x);

export function drawChart(sheet: Sheet, chart: Chart, pointedAt?: number): void {
  const { context, palette } = sheet;
  const { zoom } = palette;
  const box = boxIn(sheet, zoom);
  const { x, y } = scalesFor(box, chart.across, chart.up);
  const bottom = box.top + box.height;
  const upright = (at: number, top: number, dash?: number[]) =>
    drawLine(sheet, 2, (i) => [x(at), i ? bottom : top], { color: palette.muted, width: 1, dash });
  drawAxes(sheet, box, chart.across, chart.up, true);

  let labelsEnd = 0;
  context.fillStyle = palette.muted;
  for (const { x: at, label } of chart.marks ?? []) {
    upright(at, label ? box.top : bottom - 5 * zoom, label ? [3, 3] : []);
    if (!label) continue;
    const { width } = context.measureText(label);
    const left = x(at) + width + 4 > sheet.width ? x(at) - width - 4 : x(at) + 4;
    if (left < labelsEnd) continue;
    context.fillText(label, left, box.top + 12 * zoom);
    labelsEnd = left + width + 6;
  }

  const roomy = { ...box, top: box.top - 2, height: box.height + 4 };
  inside(sheet, roomy, () => {
    context.lineJoin = "bevel"; // a thousand round corners take long, and are too small to see
    for (const series of chart.series) {
      const { xs, ys, band } = series;
      if (band) {
        context.beginPath();
        for (let i = 0; i < xs.length; i++) context.lineTo(x(xs[i]), y(band.highs[i]));
        for (let i = xs.length - 1; i >= 0; i--) context.lineTo(x(xs[i]), y(band.lows[i]));
        context.globalAlpha = 0.15;
        context.fillStyle = series.color;
        context.fill();
        context.globalAlpha = 1;
      }
      drawLine(sheet, xs.length, (i) => [x(xs[i]), y(ys[i])], { width: 1.75, ...series });
    }
  });

  if (pointedAt !== undefined) upright(pointedAt, box.top);
  context.strokeStyle = css(palette.surface);
  context.lineWidth = zoom;
  for (const series of chart.series) {
    const i = indexNear(series, pointedAt);
    context.beginPath();
    traceMarker(context, 0, x(series.xs[i]), y(series.ys[i]), 3.2 * zoom);
    context.fillStyle = series.color;
    context.fill();
    context.stroke();
  }
}
