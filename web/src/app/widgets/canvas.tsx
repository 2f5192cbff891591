import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Drawing, paint } from "../../plots/sheet";
import { palette } from "../state/appearance";
import { type Size, useSize } from "./size";

export interface Figure extends Size {
  name: string;
  draw: Drawing;
}

/** The named plots that are on screen, which can be drawn again at any size. */
export const figures = new Map<HTMLCanvasElement, Figure>();

const pixelRatio = signal(devicePixelRatio);
addEventListener("resize", () => {
  pixelRatio.value = devicePixelRatio;
});

interface Props {
  draw: Drawing;
  /** What it shows, in words. Without one it is decoration. */
  description?: string;
  /** Its name in the list of figures to export. */
  figure?: string;
}

/** Fills its parent, which must be positioned, and draws again whenever the parent renders. */
export function Canvas({ draw, description, figure }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const sheet = { ...size, ratio: pixelRatio.value, palette: palette.value };
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element || size.width === 0) return;
    paint(element, sheet, draw);
    if (figure) figures.set(element, { ...size, name: figure, draw });
    return () => void figures.delete(element);
  });
  const meaning = description
    ? ({ role: "img", "aria-label": description } as const)
    : { "aria-hidden": true };
  return <canvas ref={canvas} class="fill" {...meaning} />;
}
