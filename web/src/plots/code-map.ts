/** The plane of an autoencoder's two-unit code: where examples lie on it, or what it draws there. */

import { range } from "d3-array";
import { IMAGE_PIXELS, IMAGE_SIDE } from "../experiment/own-examples";
import { type Axis, type Box, boxIn, drawAxes, inside, type Scales, scalesFor } from "./axes";
import { bitmapOf, GREYS } from "./bitmap";
import { traceMarker } from "./markers";
import { classColor, css } from "./palette";
import type { Sheet } from "./sheet";

export interface CodeScene {
  across: Axis;
  up: Axis;
  xs: number[];
  ys: number[];
  /** Each example's class, if they have classes. */
  labels?: number[];
  /** Whether a class is drawn as its own digit. */
  areDigits: boolean;
  /** The images for `mosaicCodes`, which take the examples' place. */
  mosaic?: { shades: Uint8Array; columns: number };
  /** The code that is being decoded, and the pad's. */
  chosen?: readonly number[];
  drawn?: { code: readonly number[]; name: string };
}

/** The middles of a grid's cells, row by row from the top, as x, y, x, y, … */
export function mosaicCodes(across: Axis, up: Axis, columns: number, rows: number): number[] {
  const at = ({ low, high }: Axis, share: number) => low + share * (high - low);
  return range(rows * columns).flatMap((cell) => [
    at(across, ((cell % columns) + 0.5) / columns),
    at(up, 1 - (Math.floor(cell / columns) + 0.5) / rows),
  ]);
}

function drawMosaic({ context }: Sheet, box: Box, shades: Uint8Array, columns: number): void {
  const width = columns * IMAGE_SIDE;
  const height = Math.floor(shades.length / IMAGE_PIXELS / columns) * IMAGE_SIDE;
  if (height === 0) return;
  const pixels = new Uint32Array(width * height).map((_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const cell = Math.floor(y / IMAGE_SIDE) * columns + Math.floor(x / IMAGE_SIDE);
    return GREYS[shades[cell * IMAGE_PIXELS + (y % IMAGE_SIDE) * IMAGE_SIDE + (x % IMAGE_SIDE)]];
  });
  const source = bitmapOf(pixels, width);
  context.drawImage(source, 0, 0, width, height, box.left, box.top, box.width, box.height);
}

function drawExamples({ context, palette }: Sheet, scene: CodeScene, { x, y }: Scales): void {
  context.save();
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.font = context.font.replace(/^\D*[\d.]+px/, `600 ${10 * palette.zoom}px`);
  for (const [i, across] of scene.xs.entries()) {
    const label = scene.labels?.[i];
    context.fillStyle = label === undefined ? palette.muted : css(classColor(palette, label), 0.85);
    if (scene.areDigits) context.fillText(String(label), x(across), y(scene.ys[i]));
    else {
      context.beginPath();
      traceMarker(context, label ?? 0, x(across), y(scene.ys[i]), 2.6 * palette.zoom);
      context.fill();
    }
  }
  context.restore();
}

/** Ink inside a halo, which shows on any ground. */
function drawHandle(sheet: Sheet, shape: number, x: number, y: number, name = ""): void {
  const { context, palette } = sheet;
  context.save();
  context.beginPath();
  traceMarker(context, shape, x, y, 8 * palette.zoom);
  context.lineJoin = "round";
  context.strokeStyle = css(palette.surface);
  context.lineWidth = 6 * palette.zoom;
  context.stroke();
  context.strokeText(name, x + 15 * palette.zoom, y + 4 * palette.zoom);
  context.strokeStyle = palette.ink;
  context.fillStyle = palette.ink;
  context.lineWidth = 2.5 * palette.zoom;
  context.stroke();
  context.fillText(name, x + 15 * palette.zoom, y + 4 * palette.zoom);
  context.restore();
}

const [RING, DIAMOND] = [0, 3];

export function drawCodeMap(sheet: Sheet, scene: CodeScene): void {
  const { across, up, mosaic, chosen, drawn } = scene;
  const box = boxIn(sheet, sheet.palette.zoom);
  const { x, y } = scalesFor(box, across, up);
  inside(sheet, box, () => {
    if (mosaic) drawMosaic(sheet, box, mosaic.shades, mosaic.columns);
    else drawExamples(sheet, scene, { x, y });
    if (drawn) drawHandle(sheet, DIAMOND, x(drawn.code[0]), y(drawn.code[1]), drawn.name);
    if (chosen) drawHandle(sheet, RING, x(chosen[0]), y(chosen[1]));
  });
  drawAxes(sheet, box, across, up);
}
