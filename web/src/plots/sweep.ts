/** How runs ended, against the value of the setting that was swept. */

import { deviation, extent, mean, median, pairs, range } from "d3-array";
import { type Axis, boxIn, scalesFor } from "./axes";
import { drawChart, type Series } from "./chart";
import { traceMarker } from "./markers";
import type { Sheet } from "./sheet";

export interface Spacing {
  /** Where each value lies across the chart, from 0 to 1. */
  places: number[];
  isLog: boolean;
}

/** How far the gaps between sorted places are from being equal. */
function unevenness(places: number[]): number {
  const gaps = pairs(places, (a, b) => b - a);
  return (deviation(gaps) ?? 0) / (mean(gaps) ?? 1);
}

function spread(places: number[]): number[] {
  const [low = 0, high = 0] = extent(places);
  return places.map((place) => (high > low ? (place - low) / (high - low) : 0.5));
}

/**
 * Numbers go on a logarithmic axis if that sets them apart more evenly, with any zero one step to
 * the left of the rest. If a value is no number, all stand in their order at even steps.
 */
export function spacingOf(values: (number | undefined)[]): Spacing {
  if (!values.every((value) => value !== undefined)) {
    return { places: spread(range(values.length)), isLog: false };
  }
  const sorted = [...new Set(values)].sort((a, b) => a - b);
  const positive = sorted.filter((value) => value > 0);
  const logs = positive.map(Math.log10);
  const isLog =
    sorted[0] >= 0 &&
    logs.length > 2 &&
    logs[logs.length - 1] - logs[0] >= 0.9 &&
    unevenness(logs) < unevenness(positive);
  if (!isLog) return { places: spread(values), isLog };
  const zero = logs[0] - (median(pairs(logs, (a, b) => b - a)) ?? 1);
  return { places: spread(values.map((value) => (value > 0 ? Math.log10(value) : zero))), isLog };
}

export interface Dot {
  place: number;
  value: number;
  hasDiverged: boolean;
}

export interface SweepChart {
  /** Each has the medians, and a dot for every run. */
  series: (Series & { dots: Dot[] })[];
  ticks: { place: number; label: string }[];
  label: string;
  up: Axis;
  /** Lines between choices such as optimisers would suggest values that lie between them. */
  isJoined: boolean;
  /** The median that gets a ring. */
  best?: { place: number; value: number };
}

/** Those ticks whose labels have room, from the left. */
function withRoom({ context, palette }: Sheet, ticks: SweepChart["ticks"], pitch: number) {
  let end = Number.NEGATIVE_INFINITY;
  return ticks
    .toSorted((a, b) => a.place - b.place)
    .filter(({ place, label }) => {
      const half = context.measureText(label).width / 2 + 2 * palette.zoom;
      if (place * pitch - half < end) return false;
      end = place * pitch + half;
      return true;
    });
}

export function drawSweep(sheet: Sheet, chart: SweepChart): void {
  const { context, palette } = sheet;
  const { zoom } = palette;
  const { series, up, isJoined, best } = chart;
  const box = boxIn(sheet, zoom);
  const margin = isJoined ? 0.05 : 0.5 / Math.max(chart.ticks.length - 1, 1);
  const ticks = withRoom(sheet, chart.ticks, box.width / (1 + 2 * margin));
  const across: Axis = {
    low: -margin,
    high: 1 + margin,
    label: chart.label,
    ticks: ticks.map(({ place }) => place),
    format: (at) => ticks.find(({ place }) => place === at)?.label ?? "",
  };
  drawChart(sheet, { series: isJoined ? series : [], across, up });

  const { x, y } = scalesFor(box, across, up);
  /** What lies beyond the axis is shown on its edge. */
  const height = (value: number) => Math.min(Math.max(y(value), box.top), box.top + box.height);
  const mark = (shape: number, left: number, value: number, size: number) => {
    context.beginPath();
    traceMarker(context, shape, left, height(value), size * zoom);
  };
  const CROSS = 8;
  for (const [index, { xs, ys, dots, color }] of series.entries()) {
    const aside = isJoined ? 0 : (index - (series.length - 1) / 2) * 12 * zoom;
    context.fillStyle = color;
    for (const { place, value, hasDiverged } of dots) {
      context.globalAlpha = hasDiverged ? 1 : 0.35;
      mark(hasDiverged ? CROSS : 0, x(place) + aside, value, hasDiverged ? 3.5 : 1.8);
      context.fill();
    }
    context.globalAlpha = 1;
    for (const i of range(xs.length).filter((i) => ys[i] <= up.high)) {
      mark(0, x(xs[i]) + aside, ys[i], 3.4);
      context.fill();
    }
    if (!best || index < series.length - 1) continue;
    mark(0, x(best.place) + aside, best.value, 8);
    context.strokeStyle = color;
    context.lineWidth = 1.5 * zoom;
    context.stroke();
  }
}
