/** The small pictures of the network diagram: what each unit computes, and heat maps of weights. */

import { type Box, drawLine } from "./axes";
import { bitmapOf, signedPixels } from "./bitmap";
import { css, type Rgb, signColor, tint } from "./palette";
import type { Sheet } from "./sheet";
import type { Point } from "./thinning";

export interface Picture {
  box: Box;
  width: number;
  height: number;
  /** From −1 to 1, row by row. With a height of 1 they are a curve, and a lone value is a tint. */
  values: Float32Array;
  /** Whether the first row is the top one. */
  isTopDown?: boolean;
  /** In place of the diverging scale. */
  color?: Rgb;
}

/** How much of its colour a tile takes at most. */
const DEPTH = 0.85;

export const cornerRadius = ({ width }: Box): number => Math.min(width / 6, 6);

/** All the pictures go into one image, since each upload to a canvas costs as much as many. */
function drawBitmaps({ context, palette }: Sheet, pictures: Picture[], isSmooth: boolean): void {
  if (pictures.length === 0) return;
  const across = Math.max(...pictures.map(({ width }) => width));
  const pixels = new Uint32Array(across * pictures.reduce((sum, { height }) => sum + height, 0));
  let top = 0;
  for (const { width, height, values, isTopDown, color } of pictures) {
    const own = signedPixels(palette, values, DEPTH, color);
    for (let row = 0; row < height; row++) {
      const at = across * (top + (isTopDown ? row : height - 1 - row));
      pixels.set(own.subarray(row * width, (row + 1) * width), at);
    }
    top += height;
  }
  const atlas = bitmapOf(pixels, across);

  context.imageSmoothingEnabled = isSmooth;
  top = 0;
  for (const { box, width, height } of pictures) {
    // A smoothed picture ends at its outer cells' centres, or its neighbour would bleed into it.
    const inset = isSmooth ? 0.5 : 0;
    const source = [inset, top + inset, width - 2 * inset, height - 2 * inset] as const;
    context.drawImage(atlas, ...source, box.left, box.top, box.width, box.height);
    top += height;
  }
}

function drawCurve(sheet: Sheet, { box, values }: Picture): void {
  const { context, palette } = sheet;
  const middle = box.top + box.height / 2;
  const pointAt = (i: number): Point => [
    box.left + (i / (values.length - 1)) * box.width,
    middle - 0.42 * box.height * values[i],
  ];
  for (const sign of [-1, 1]) {
    context.beginPath();
    context.moveTo(box.left, middle);
    for (let i = 0; i < values.length; i++) {
      const [x, y] = pointAt(i);
      context.lineTo(x, sign * values[i] > 0 ? y : middle);
    }
    context.lineTo(box.left + box.width, middle);
    context.fillStyle = css(signColor(palette, sign), 0.55);
    context.fill();
  }
  drawLine(sheet, values.length, pointAt, { color: palette.ink, width: 1.25 });
}

export function drawTiles(sheet: Sheet, tiles: Picture[]): void {
  const { context, palette } = sheet;
  const outline = new Path2D();
  for (const { box } of tiles) {
    outline.roundRect(box.left, box.top, box.width, box.height, cornerRadius(box));
  }
  context.save();
  context.clip(outline);
  drawBitmaps(
    sheet,
    tiles.filter(({ height }) => height > 1),
    true,
  );
  for (const tile of tiles.filter(({ height }) => height === 1)) {
    const { box, values, color = signColor(palette, values[0]) } = tile;
    context.fillStyle = css(tint(palette, color, DEPTH * Math.min(Math.abs(values[0]) || 0, 1)));
    if (values.length === 1) context.fillRect(box.left, box.top, box.width, box.height);
    else drawCurve(sheet, tile);
  }
  context.restore();
}

export const drawHeatMaps = (sheet: Sheet, maps: Picture[]): void =>
  drawBitmaps(sheet, maps, false);
