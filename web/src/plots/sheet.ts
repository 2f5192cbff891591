import type { Palette } from "./palette";

/** What a plot draws on, in CSS pixels. The same drawing serves the screen and a printed figure. */
export interface Sheet {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** Device pixels for each CSS pixel. */
  ratio: number;
  palette: Palette;
}

export type Drawing = (sheet: Sheet) => void;

/** Sizes a canvas, clears it and draws on it. */
export function paint(
  canvas: HTMLCanvasElement,
  { width, height, ratio, palette }: Omit<Sheet, "context">,
  draw: Drawing,
): void {
  const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
  if (canvas.width !== across || canvas.height !== down) {
    canvas.width = across;
    canvas.height = down;
  }
  const context = canvas.getContext("2d");
  if (!context || across < 1 || down < 1) return;
  const font = `${11 * palette.zoom}px Inter, system-ui, sans-serif`;
  if (context.font !== font) context.font = font; // setting it makes the browser work out styles
  context.save();
  context.clearRect(0, 0, across, down);
  context.scale(across / width, down / height);
  context.lineJoin = context.lineCap = "round";
  draw({ context, width, height, ratio, palette });
  context.restore();
}
