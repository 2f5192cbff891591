/** The colours of plots. Orange to blue means negative to positive everywhere, and class 0 to 1. */

export type Rgb = readonly [number, number, number];

export interface Palette {
  surface: Rgb;
  ink: string;
  muted: string;
  grid: string;
  classes: readonly Rgb[];
  /** 1 as a rule, and more for a projector. It multiplies type and lines. */
  zoom: number;
}

const rgb = (hex: number): Rgb => [hex >> 16, (hex >> 8) & 255, hex & 255];

// After Okabe and Ito's set for colour-blind readers, extended to ten. Shapes differ as well.
export const LIGHT: Palette = {
  surface: rgb(0xffffff),
  ink: "#17202e",
  muted: "#586476",
  grid: "#e3e7ee",
  classes: [
    0xe07b12, 0x1668b8, 0x0a9468, 0xc8589c, 0x6f4bc4, 0xa89400, 0x2ba3d4, 0xc2342b, 0x7a5230,
    0x566070,
  ].map(rgb),
  zoom: 1,
};

export const DARK: Palette = {
  surface: rgb(0x181d26),
  ink: "#e8ecf3",
  muted: "#9ba7b9",
  grid: "#2a3240",
  classes: [
    0xf7a244, 0x4f9ff0, 0x2fc795, 0xe986c0, 0xa98cf5, 0xe3d242, 0x8adcf5, 0xf2655a, 0xbd9368,
    0xaab3c2,
  ].map(rgb),
  zoom: 1,
};

export const css = ([red, green, blue]: Rgb, alpha = 1): string =>
  `rgb(${red} ${green} ${blue} / ${alpha})`;

export const classColor = ({ classes }: Palette, label: number): Rgb =>
  classes[label % classes.length];

/** The end of the diverging scale on this value's side. */
export const signColor = ({ classes }: Palette, value: number): Rgb => classes[value < 0 ? 0 : 1];

/** `strength` runs from 0, the surface, to 1, the full colour. */
export function tint({ surface }: Palette, color: Rgb, strength: number): Rgb {
  const mix = (i: number) => Math.round(surface[i] + (color[i] - surface[i]) * strength);
  return [mix(0), mix(1), mix(2)];
}

/** For a value from −1 to 1. */
export const diverging = (palette: Palette, value: number): Rgb =>
  tint(palette, signColor(palette, value), Math.min(Math.abs(value), 1));
