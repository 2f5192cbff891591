/** Pictures that are made a pixel at a time, and then stretched onto a sheet. */

import { type Palette, type Rgb, tint } from "./palette";

const SHADES = 256;

const shadeTables = new WeakMap<Rgb, Uint32Array>();

/** Whole pixels, from the surface to the full colour. */
export function shadesOf(palette: Palette, color: Rgb): Uint32Array {
  let shades = shadeTables.get(color);
  if (!shades) {
    const bytes = new Uint8Array(4 * SHADES).fill(255);
    for (let i = 0; i < SHADES; i++) bytes.set(tint(palette, color, i / (SHADES - 1)), 4 * i);
    shades = new Uint32Array(bytes.buffer);
    shadeTables.set(color, shades);
  }
  return shades;
}

/** The place among the shades for a value of this size, where 1 or more takes `depth` of the colour. */
export function shadeFor(value: number, depth: number): number {
  return (Math.min(Math.abs(value), 1) * depth * (SHADES - 1) + 0.5) | 0; // NaN gives 0
}

let scratch: HTMLCanvasElement | undefined;

/** A canvas with these pixels at its top left, until the next call. */
export function bitmapOf(pixels: Uint32Array<ArrayBuffer>, width: number): HTMLCanvasElement {
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width);
  scratch ??= document.createElement("canvas");
  if (scratch.width < image.width) scratch.width = image.width;
  if (scratch.height < image.height) scratch.height = image.height;
  scratch.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return scratch;
}
