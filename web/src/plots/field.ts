/** A grid of the network's outputs as coloured regions, with the boundaries between classes. */

import { contours } from "d3-contour";
import type { Field } from "../engine/queries/results";
import type { Box } from "./axes";
import { classColor, css, type Rgb, signColor, tint } from "./palette";
import type { Sheet } from "./sheet";

/** How much of its colour a region takes at most, so that points stand out against it. */
const DEPTH = 0.42;

let scratch: HTMLCanvasElement | undefined;

/** Stretches one pixel for each cell over the box, with the outer cells' centres on its edges. */
function drawCells(
  { context, palette: { surface } }: Sheet,
  box: Box,
  { width, height }: Field,
  colorAt: (cell: number) => Rgb,
  strengthAt: (cell: number) => number,
): void {
  const image = new ImageData(width, height);
  for (let cell = 0; cell < width * height; cell++) {
    const at = 4 * ((height - 1 - Math.floor(cell / width)) * width + (cell % width));
    const [color, strength] = [colorAt(cell), strengthAt(cell)];
    for (let i = 0; i < 3; i++)
      image.data[at + i] = surface[i] + (color[i] - surface[i]) * strength;
    image.data[at + 3] = 255;
  }
  scratch ??= document.createElement("canvas");
  if (scratch.width !== width || scratch.height !== height)
    Object.assign(scratch, { width, height });
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  const { left, top } = box;
  context.drawImage(scratch, 0.5, 0.5, width - 1, height - 1, left, top, box.width, box.height);
}

/** `signed` maps a value onto the diverging scale, from −1 to 1. */
export function drawSignedField(
  sheet: Sheet,
  box: Box,
  field: Field,
  signed: (value: number) => number,
  depth = 1.7 * DEPTH,
): void {
  const values = field.values.map(signed);
  const colorAt = (cell: number) => signColor(sheet.palette, values[cell]);
  const strengthAt = (cell: number) => depth * Math.min(Math.abs(values[cell]) || 0, 1);
  drawCells(sheet, box, field, colorAt, strengthAt);
}

/** For each cell, the class that wins and its lead over the next, from 0 to about 1. */
function winnersOf({ width, height, values }: Field, offValue: number) {
  const cells = width * height;
  const outputs = values.length / cells;
  const winners = new Uint8Array(cells);
  const leads = new Float32Array(cells);
  for (let cell = 0; cell < cells; cell++) {
    // A lone output speaks for class 1, and its mirror image for class 0.
    let best = outputs === 1 ? 1 + offValue - values[cell] : values[cell * outputs];
    let second = Number.NEGATIVE_INFINITY;
    for (let label = 1; label < Math.max(outputs, 2); label++) {
      const value = values[outputs === 1 ? cell : cell * outputs + label];
      second = Math.max(second, Math.min(best, value));
      if (value > best) [best, winners[cell]] = [value, label];
    }
    leads[cell] = (best - second) / (1 - offValue) || 0;
  }
  return { winners, leads };
}

function outline(box: Box, { width, height }: Field, margins: Float32Array): Path2D {
  const path = new Path2D();
  const region = contours()
    .size([width, height])
    .contour(margins as unknown as number[], 0);
  for (const ring of region.coordinates.flat()) {
    for (const [i, [across, up]] of ring.entries()) {
      const x = box.left + ((across - 0.5) / (width - 1)) * box.width;
      const y = box.top + (1 - (up - 0.5) / (height - 1)) * box.height;
      if (i === 0) path.moveTo(x, y);
      else path.lineTo(x, y);
    }
  }
  return path;
}

/** `offValue` is what an output gives for another class. Solid regions do not show confidence. */
export function drawRegions(
  sheet: Sheet,
  box: Box,
  field: Field,
  { offValue, isSolid }: { offValue: number; isSolid: boolean },
): void {
  const { context, palette } = sheet;
  const { winners, leads } = winnersOf(field, offValue);
  if (!isSolid) {
    const colorAt = (cell: number) => classColor(palette, winners[cell]);
    drawCells(sheet, box, field, colorAt, (cell) => DEPTH * Math.min(leads[cell], 1));
  }
  const labels = [...new Set(winners)];
  const outlines = labels.slice(labels.length === 2 && !isSolid ? 1 : 0).map((label) => {
    const margins = leads.map((lead, cell) => (winners[cell] === label ? lead : -lead - 1e-9));
    const path = outline(box, field, margins);
    context.fillStyle = css(tint(palette, classColor(palette, label), DEPTH));
    if (isSolid) context.fill(path, "evenodd");
    return path;
  });
  context.strokeStyle = palette.ink;
  context.lineWidth = 1.25 * palette.zoom;
  if (labels.length > 1) for (const path of outlines) context.stroke(path);
}
