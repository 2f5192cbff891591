/** What is on the pad. Finished strokes are part of the view, so they travel in links. */

import { computed, effect, signal, untracked } from "@preact/signals";
import {
  MOST_PAD_POINTS,
  type PadStroke,
  readDrawing,
  snapped,
  writeDrawing,
} from "../../experiment/drawing";
import { setView, view } from "../state/store";

/** An image that lies on the pad in place of the strokes. It never enters a link. */
export interface Overlay {
  image: Uint8Array;
  /** For a picture, the address of its file. */
  url?: string;
  /** For an image of the data set, its class. */
  actual?: number;
}

/** A share of the pad's side. Shorter moves would only lengthen the link. */
const SHORTEST_MOVE = 0.004;

const text = computed(() => view.value.pad);
const finished = computed(() => readDrawing(text.value));
const current = signal<PadStroke | undefined>(undefined);

export const overlay = signal<Overlay | undefined>(undefined);
export const isPenDown = computed(() => current.value !== undefined);
export const strokes = computed(() =>
  current.value ? [...finished.value, current.value] : finished.value,
);
export const isEmpty = computed(() => !overlay.value && strokes.value.length === 0);

/** What Clear took away, for Undo to bring back. */
export const cleared = signal("");

export function lay(next: Overlay | undefined): void {
  if (overlay.value?.url) URL.revokeObjectURL(overlay.value.url);
  overlay.value = next;
}

// A link can bring other strokes.
effect(() => {
  void text.value;
  untracked(() => lay(undefined));
});

export function replaceStrokes(next: readonly PadStroke[]): void {
  lay(undefined);
  current.value = undefined;
  cleared.value = next.length === 0 ? text.value : "";
  setView({ pad: writeDrawing(next) });
}

/** Puts the pen down there, if it is not down yet. */
export function penTo(x: number, y: number): void {
  if (overlay.value) replaceStrokes([]);
  const stroke = current.value ?? [];
  const [lastX = -1, lastY = -1] = stroke.slice(-2);
  const point = [snapped(x), snapped(y)];
  const isFull = strokes.value.reduce((sum, each) => sum + each.length / 2, 0) >= MOST_PAD_POINTS;
  if (isFull || Math.hypot(point[0] - lastX, point[1] - lastY) < SHORTEST_MOVE) return;
  current.value = [...stroke, ...point];
}

export function liftPen(): void {
  if (current.value) replaceStrokes(strokes.value);
}

export function undoStroke(): void {
  if (overlay.value) lay(undefined);
  else if (isEmpty.value) replaceStrokes(readDrawing(cleared.value));
  else {
    replaceStrokes(strokes.value.slice(0, -1));
    cleared.value = "";
  }
}
