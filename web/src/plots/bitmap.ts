/** Pictures that are made a pixel at a time, and then stretched onto a sheet. */

import { type Palette, type Rgb, signColor, tint } from "./palette";

const SHADES = 256;

const shadeTables = new WeakMap<Rgb, Uint32Array>();

function tableOf(colorAt: (shade: number) => Rgb): Uint32Array {
  const bytes = new Uint8Array(4 * SHADES).fill(255);
  for (let shade = 0; shade < SHADES; shade++) bytes.set(colorAt(shade), 4 * shade);
  return new Uint32Array(bytes.buffer);
}

/** Whole pixels, from black to white. */
export const GREYS = tableOf((shade) => [shade, shade, shade]);

/** Whole pixels, from the surface to the full colour. */
export function shadesOf(palette: Palette, color: Rgb): Uint32Array {
  const shades =
    shadeTables.get(color) ?? tableOf((shade) => tint(palette, color, shade / (SHADES - 1)));
  shadeTables.set(color, shades);
  return shades;
}

/** The place among the shades for a value of this size, where 1 or more takes `depth` of the colour. */
export function shadeFor(value: number, depth: number): number {
  return (Math.min(Math.abs(value), 1) * depth * (SHADES - 1) + 0.5) | 0; // NaN gives 0
}

/** Values from −1 to 1, on the diverging scale or in one colour. */
export function signedPixels(palette: Palette, values: Float32Array, depth: number, color?: Rgb) {
  const negative = shadesOf(palette, color ?? signColor(palette, -1));
  const positive = shadesOf(palette, color ?? signColor(palette, 1));
  const pixels = new Uint32Array(values.length);
  for (let i = 0; i < values.length; i++) {
    pixels[i] = (values[i] < 0 ? negative : positive)[shadeFor(values[i], depth)];
  }
  return pixels;
}

export const imageOf = (pixels: Uint32Array<ArrayBuffer>, width: number): ImageData =>
  new ImageData(new Uint8ClampedArray(pixels.buffer), width);

let scratch: HTMLCanvasElement | undefined;

/** A canvas with these pixels at its top left, until the next call. */
export function bitmapOf(pixels: Uint32Array<ArrayBuffer>, width: number): HTMLCanvasElement {
  const image = imageOf(pixels, width);
  scratch ??= document.createElement("canvas");
  if (scratch.width < image.width) scratch.width = image.width;
  if (scratch.height < image.height) scratch.height = image.height;
  scratch.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return scratch;
}
