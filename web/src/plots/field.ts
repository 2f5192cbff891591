/** A grid of the network's outputs as coloured regions, with the boundaries between classes. */

import type { Field } from "../engine/queries/results";
import type { Box } from "./axes";
import { bitmapOf, shadeFor, shadesOf, signedPixels } from "./bitmap";
import { classColor, css, tint } from "./palette";
import { borderSquares, type Place, regionsOf } from "./regions";
import type { Sheet } from "./sheet";

/** How much of its colour a region takes at most, so that points stand out against it. */
const DEPTH = 0.42;

/** Stretches one pixel for each cell over the box, with the outer cells' centres on its edges. */
function drawCells(
  { context }: Sheet,
  box: Box,
  { width, height }: Field,
  pixels: Uint32Array<ArrayBuffer>,
): void {
  context.save();
  context.transform(1, 0, 0, -1, box.left, box.top + box.height); // the first row is the lowest
  const source = [0.5, 0.5, width - 1, height - 1] as const;
  context.drawImage(bitmapOf(pixels, width), ...source, 0, 0, box.width, box.height);
  context.restore();
}

/** `signed` maps a value onto the diverging scale, from −1 to 1. */
export function drawSignedField(
  sheet: Sheet,
  box: Box,
  field: Field,
  signed: (value: number) => number,
): void {
  drawCells(sheet, box, field, signedPixels(sheet.palette, field.values.map(signed), 1.7 * DEPTH));
}

/** `offValue` is what an output gives for another class. Solid regions do not show confidence. */
export function drawRegions(
  sheet: Sheet,
  box: Box,
  field: Field,
  { offValue, isSolid }: { offValue: number; isSolid: boolean },
): void {
  const { context, palette } = sheet;
  const regions = regionsOf(field, offValue);
  const { winners, leads } = regions;
  const shades = palette.classes.map((color) => shadesOf(palette, color));
  const pixels = new Uint32Array(winners.length);
  for (let cell = 0; cell < pixels.length; cell++) {
    const shade = shadeFor(isSolid ? 1 : leads[cell], DEPTH);
    pixels[cell] = shades[winners[cell] % shades.length][shade];
  }
  drawCells(sheet, box, field, pixels);

  const [across, up] = [box.width / (field.width - 1), box.height / (field.height - 1)];
  const trace = (...places: Place[]) => {
    for (const [i, place] of places.entries()) {
      const [x, y] = [box.left + place[0] * across, box.top + box.height - place[1] * up];
      if (i === 0) context.moveTo(x, y);
      else context.lineTo(x, y);
    }
  };
  const squares = borderSquares(regions);
  // Stretching blurs solid colours where they meet, so those squares are painted over, in pieces.
  const labels = isSolid ? squares.flatMap(({ corners }) => corners.map(({ label }) => label)) : [];
  for (const label of new Set(labels)) {
    context.beginPath();
    for (const { corners, crossings, middle } of squares) {
      for (const [i, { place, label: own }] of corners.entries()) {
        const next = corners[(i + 1) % 4];
        if (own === label) trace(middle, place, crossings[i] ?? next.place);
        else if (next.label === label) trace(middle, crossings[i] ?? place, next.place);
      }
    }
    context.fillStyle = css(tint(palette, classColor(palette, label), DEPTH));
    context.fill();
  }

  context.beginPath();
  for (const { crossings, middle } of squares) {
    const ends = crossings.filter((place) => place !== undefined);
    if (ends.length === 2) trace(...ends);
    else for (const end of ends) trace(middle, end);
  }
  context.strokeStyle = palette.ink;
  context.lineWidth = 1.25 * palette.zoom;
  context.stroke();
}
