import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Drawing, paint } from "../plots/sheet";
import { palette } from "./palette";
import { type Size, useSize } from "./size";

export interface Figure extends Size {
  /** A part of a larger figure has none. */
  name?: string;
  draw: Drawing;
}

/** The plots that are on screen, which can be drawn again at any size. */
export const figures = new Map<HTMLCanvasElement, Figure>();

/** A slide may be many times its size while it zooms in or out. */
const LARGEST_SCALE = 4;

/** It changes with the browser's zoom, between screens, and as a slide show scales its slides. */
function usePixelRatio(canvas: RefObject<HTMLCanvasElement | null>, { width }: Size): number {
  const [ratio, setRatio] = useState(devicePixelRatio);
  useLayoutEffect(() => {
    if (width === 0) return;
    const update = () => {
      const scale = (canvas.current?.getBoundingClientRect().width ?? 0) / width;
      setRatio(devicePixelRatio * Math.min(Math.max(Number(scale.toFixed(2)), 1), LARGEST_SCALE));
    };
    // After the page's own listeners, which may scale it.
    const updateSoon = () => requestAnimationFrame(update);
    const events = ["resize", "transitionend"];
    update();
    for (const type of events) addEventListener(type, updateSoon);
    return () => {
      for (const type of events) removeEventListener(type, updateSoon);
    };
  }, [width]);
  return ratio;
}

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
  const sheet = { ...size, ratio: usePixelRatio(canvas, size), palette: palette.value };
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element || size.width === 0) return;
    try {
      paint(element, sheet, draw);
    } catch (error) {
      reportError(error); // thrown from here, it would leave the rest of the page half rendered
    }
    figures.set(element, { ...size, name: figure, draw });
    return () => void figures.delete(element);
  });
  const meaning = description
    ? ({ role: "img", "aria-label": description } as const)
    : { "aria-hidden": true };
  return <canvas ref={canvas} class="fill" {...meaning} />;
}
