/** A surface to draw on with a mouse, a finger, a pen or the keyboard. It knows no workbench. */

import "./pad.css";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { MARGIN, MOST_PAD_POINTS, type PadStroke, snapped } from "../../experiment/drawing";
import { digitsText } from "../../i18n/digits";

// These three are shares of the pad's height.
const KEY_STEP = 1 / 16;
/** Shorter moves would only lengthen the link. */
const SHORTEST_MOVE = 0.004;
/** A finger that taps slips this far. */
const LONGEST_TAP = 0.02;

const KEY_MOVES: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-1, -1],
  PageUp: [1, -1],
  End: [-1, 1],
  PageDown: [1, 1],
};

/** The first point comes twice, so that a lone one shows as a dot. */
const pathOf = (stroke: PadStroke): string =>
  `M${[...stroke.slice(0, 2), ...stroke].map((value) => (100 * value).toFixed(2)).join(" ")}`;

const isTap = (stroke: PadStroke): boolean =>
  stroke.every((value, i) => Math.abs(value - stroke[i % 2]) < LONGEST_TAP);

interface Props {
  strokes: readonly PadStroke[];
  /** With all the strokes, at each move of the pen and once more as it is lifted. */
  onDraw(strokes: readonly PadStroke[], isFinished: boolean): void;
  /** What a tap at this place does in place of leaving a dot, if anything. */
  tapAt?(x: number, y: number): (() => void) | undefined;
  /** Told when a stroke would pass the limit on points. */
  onFull?(): void;
  /** Shown while there are no strokes. */
  invitation?: ComponentChildren;
  /** Twice as wide as it is high, and not square. */
  isWide?: boolean;
  isOff?: boolean;
  /** They lie under the ink. */
  children?: ComponentChildren;
}

/** Takes coordinates only. Browsers that guard privacy scramble what is read back from a canvas. */
export function Pad(props: Props) {
  const { strokes, onDraw, tapAt, onFull, invitation, isWide = false, isOff, children } = props;
  const text = digitsText();
  const pointer = useRef<number | undefined>(undefined);
  /** While the pen is down. `tap` is set for as long as the stroke may yet be one. */
  const pen = useRef<{ earlier: readonly PadStroke[]; stroke: PadStroke; tap?(): void }>(undefined);
  const [cursor, setCursor] = useState([0.25, 0.25]);
  const [left, width] = isWide ? [-MARGIN, 2] : [0, 1];

  /** Puts the pen down there, if it is not down yet. */
  const penTo = (x: number, y: number) => {
    const { earlier, stroke, tap } = pen.current ?? { earlier: strokes, stroke: [] };
    const point = snapped([x, y], isWide);
    const [lastX = -1, lastY = -1] = stroke.slice(-2);
    if (Math.hypot(point[0] - lastX, point[1] - lastY) < SHORTEST_MOVE) return;
    const count = earlier.reduce((sum, each) => sum + each.length, stroke.length) / 2;
    if (count >= MOST_PAD_POINTS) return onFull?.();
    const longer = [...stroke, ...point];
    pen.current = { earlier, stroke: longer, tap: tap && isTap(longer) ? tap : undefined };
    if (!pen.current.tap) onDraw([...earlier, longer], false);
  };
  const liftPen = () => {
    const { earlier = [], stroke = [], tap } = pen.current ?? {};
    pen.current = undefined;
    if (tap) tap();
    else if (stroke.length > 0) onDraw([...earlier, stroke], true);
  };

  const placeOf = (pad: EventTarget | null, { clientX, clientY }: PointerEvent) => {
    const box = (pad as Element).getBoundingClientRect();
    const across = (clientX - box.left) / box.width;
    return [left + width * across, (clientY - box.top) / box.height] as const;
  };
  const follow = (event: PointerEvent) => {
    if (event.pointerId !== pointer.current) return;
    // The moves between frames keep a fast stroke round. Plain HTTP does not offer them.
    for (const move of [...(event.getCoalescedEvents?.() ?? []), event]) {
      penTo(...placeOf(event.currentTarget, move));
    }
  };
  const begin = (event: PointerEvent) => {
    if (event.button !== 0 || pointer.current !== undefined) return;
    const tap = tapAt?.(...placeOf(event.currentTarget, event));
    if (isOff) return tap?.();
    const earlier = pen.current ? [...pen.current.earlier, pen.current.stroke] : strokes;
    liftPen();
    pen.current = { earlier, stroke: [], tap };
    pointer.current = event.pointerId;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    follow(event);
  };
  const end = (event: PointerEvent) => {
    if (event.pointerId !== pointer.current) return;
    pointer.current = undefined;
    liftPen();
  };
  const press = (event: KeyboardEvent) => {
    const move = KEY_MOVES[event.key];
    if (isOff || event.altKey || event.ctrlKey || event.metaKey) return;
    if (move) {
      const x = Math.min(Math.max(cursor[0] + move[0] * KEY_STEP, left), left + width);
      const y = Math.min(Math.max(cursor[1] + move[1] * KEY_STEP, 0), 1);
      setCursor([x, y]);
      if (pen.current) penTo(x, y);
    } else if (event.key === " " || event.key === "Enter") {
      if (pen.current) liftPen();
      else penTo(cursor[0], cursor[1]);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      pen.current = undefined;
      onDraw([], true);
    } else return;
    event.preventDefault();
  };

  return (
    <div
      class={isWide ? "pad wide" : "pad"}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys draw on it
      tabIndex={0}
      aria-label={text.padHelp}
      onPointerDown={begin}
      onPointerMove={follow}
      onPointerUp={end}
      onPointerCancel={end}
      // Or else Chrome takes a quick stroke for a fling, and the next tap for a wish to stop it.
      onTouchMove={(event) => event.preventDefault()}
      onKeyDown={press}
      onBlur={() => pointer.current === undefined && liftPen()}
    >
      {children}
      <svg viewBox={`${100 * left} 0 ${100 * width} 100`} aria-hidden="true">
        {strokes.length > 0 && <path d={strokes.map(pathOf).join("")} />}
        <circle cx={100 * cursor[0]} cy={100 * cursor[1]} r={3.5} />
      </svg>
      {strokes.length === 0 && invitation && <p class="pad-invitation">{invitation}</p>}
      <p class="pad-keys">{text.padKeys}</p>
    </div>
  );
}
