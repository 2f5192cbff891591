/** The picture with its names, and the pointer and keys that visit it, start from it and turn it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Survey } from "../../engine/landscape/survey";
import { landscapeText } from "../../i18n/landscape";
import { brief } from "../../i18n/numbers";
import { shareIn, spotIn } from "../../plots/landscape/contours";
import { type Picture, RACER_LABELS, type Spot } from "../../plots/landscape/marks";
import type { Point } from "../../plots/thinning";
import { Canvas } from "../../ui/canvas";
import { palette } from "../../ui/palette";
import { pointerIn } from "../../ui/pointer";
import type { Size } from "../../ui/size";
import { useQuery, useWorkbench } from "../context";
import { selectionOf } from "../selection";
import { type AxisName, axisNames } from "./axes";
import { heightsOf } from "./heights";
import { useDrawing, usePicture, useRace } from "./picture";
import { startFrom } from "./start";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};
/** Of the frame, for each press of an arrow key. */
const KEY_STEP = 1 / 40;
/** A press that moves further than this many pixels is no click. */
const SLIP = 5;

const within = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

/** To about a pixel, so that a click leaves numbers that one could have typed. */
function rounded({ across, up }: Spot, { frame, request }: Survey): Spot {
  const [x, y] = [across, up].map((value, axis) => {
    const span = frame[2 * axis + 1] - frame[2 * axis];
    return Number(value.toFixed(within(Math.ceil(Math.log10(50 / span)) + 1, 0, 20))) + 0;
  });
  return { across: x, up: request.plane.isLine ? 0 : y };
}

function Labels({ picture, names }: { picture: Picture; names: Record<string, AxisName> }) {
  const { ink, muted, zoom } = palette.value;
  return (
    <svg
      class="fill"
      aria-hidden="true"
      font-family="Inter, system-ui, sans-serif"
      font-size={11 * zoom}
      text-anchor="middle"
    >
      {picture.labels.map(({ axis, at, turn, room }) => {
        const { symbol, written, words } = names[axis];
        const fits = words.replace(/[^\0-\u2fff]/g, "xx").length * 5.8 * zoom < room;
        return (
          <text
            key={axis}
            data-symbol={symbol}
            transform={`translate(${at}) rotate(${turn})`}
            y={4 * zoom}
            fill={ink}
          >
            <tspan font-size={13 * zoom} font-style="italic" font-weight="600">
              {written}
            </tspan>
            {(fits || !symbol) && (
              <tspan dx={symbol && 6 * zoom} fill={muted}>
                {fits ? words : words.split(/ ?[(（]/)[0]}
              </tspan>
            )}
          </text>
        );
      })}
    </svg>
  );
}

interface ProbeProps {
  spot: Spot;
  at: Point;
  size: Size;
  symbols: (string | undefined)[];
}

/** Rings a point, reads out its loss, and has the Result card show its network. */
function Probe({ spot: { across, up }, at: [left, top], size, symbols }: ProbeProps) {
  const workbench = useWorkbench();
  const { visited } = selectionOf(workbench);
  const { addsPenalty, heightOf } = heightsOf(workbench);
  const text = landscapeText();
  const height = useQuery("heightAt", [across, up]);
  useLayoutEffect(() => {
    visited.value = { spot: [across, up], name: text.visited };
  }, [across, up, text]);
  const leave = () => {
    visited.value = undefined;
  };
  useLayoutEffect(() => leave, []);
  const values = symbols.map(
    (symbol, axis) => `${symbol ? `${symbol} = ` : ""}${brief([across, up][axis], 5)}`,
  );
  const style = { left: `${left}px`, top: `${top}px`, "--across": left / size.width };
  return (
    <>
      <span class="landscape-ring" style={style} />
      <p class={`weight-readout ${top < 45 ? "below" : ""}`} style={style} role="status">
        {symbols[0] ? values.join(", ") : `(${values.join(", ")})`} → L{" "}
        {addsPenalty && text.plusPenalty} = <b>{brief(height && heightOf(height), 4)}</b>
      </p>
    </>
  );
}

export function Stage({ survey, size, races }: { survey: Survey; size: Size; races: number }) {
  const workbench = useWorkbench();
  const { isLocked, setView, view } = workbench;
  const text = landscapeText();
  const { request, frame, path, next, racers } = survey;
  const [spot, setSpot] = useState<Spot>();
  const [dragged, setDragged] = useState<{ turn: number; tilt: number }>();
  const press = useRef<{ at: Point; hasMoved: boolean }>(undefined);
  const { turn, tilt } = dragged ?? view.value;
  const stance = { turn, tilt, isLog: view.value.log };
  const { picture, isSurface } = usePicture(survey, size, stance, dragged !== undefined);

  // A new start or new racers run again. A slice that only moves with the run does not.
  const isRace = request.racers.length > 0;
  const jump = path.findLast(({ isEdited }) => isEdited);
  const edits = jump && workbench.experiment.value.changes.length;
  const name = JSON.stringify([
    races,
    workbench.run.value,
    request.racers,
    request.raceSteps,
    edits,
    jump?.step,
  ]);
  const raced = useRace(racers.length > 0 ? name : undefined);
  const draw = useDrawing(picture, {
    ...{ path, raced },
    next: isRace || workbench.halt.value === "stopped-early" ? undefined : next,
    racers: racers.map(({ path: own }, i) => ({
      path: own,
      steps: request.raceSteps,
      label: RACER_LABELS[i],
    })),
  });
  if (!picture) return <p class="hint">{text.overflowed}</p>;

  const isFree = !isLocked("panel-landscape");
  const canStart = isFree && !isLocked("edits");
  const turnedBy = (right: number, down: number) => ({
    turn: (Math.round(view.value.turn + right) + 720_000) % 360,
    tilt: within(Math.round(view.value.tilt + down), 5, 85),
  });
  const pointOf = (event: MouseEvent) => pointerIn(event.currentTarget as HTMLElement, event);
  const spotAt = (event: MouseEvent) => {
    const found = picture.spotAt(pointOf(event));
    return found && rounded(found, survey);
  };
  const start = (from?: Spot) => {
    if (!from || !canStart) return setSpot(from);
    setSpot(undefined);
    void startFrom(workbench, request.plane, from);
  };

  const onPointerDown = (event: PointerEvent) => {
    if (event.button !== 0) return;
    press.current = { at: pointOf(event), hasMoved: false };
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  };
  const onPointerMove = (event: PointerEvent) => {
    const pressed = press.current;
    const [right, down] = pointOf(event).map((value, i) => value - (pressed?.at[i] ?? value));
    if (pressed && Math.hypot(right, down) > SLIP) pressed.hasMoved = true;
    const isTurning = pressed?.hasMoved && isSurface && isFree;
    if (isTurning) setDragged(turnedBy(right / 2, down / 3));
    setSpot(isTurning ? undefined : spotAt(event));
  };
  const release = () => {
    if (dragged) setView(dragged);
    setDragged(undefined);
    press.current = undefined;
  };
  const onPointerUp = (event: PointerEvent) => {
    if (press.current?.hasMoved === false) start(spotAt(event));
    release();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" && spot) start(spot);
    else if (event.key === "Escape" && spot) setSpot(undefined);
    else if (!arrow) return;
    else if (event.shiftKey && isSurface && isFree) setView(turnedBy(10 * arrow[0], -5 * arrow[1]));
    else {
      const [x, y] = shareIn(frame, spot ?? path[path.length - 1]).map((share, axis) =>
        within(share + KEY_STEP * arrow[axis], 0.001, 0.999),
      );
      setSpot(rounded(spotIn(frame, [x, y]), survey));
    }
    event.preventDefault();
    event.stopPropagation();
  };

  const [across, up] = axisNames(workbench, survey);
  const penalty = heightsOf(workbench).addsPenalty ? ` ${text.plusPenalty}` : "";
  const loss = { symbol: "L", written: "L", words: `${text.loss}${penalty}` };
  const symbols = (request.plane.isLine ? [across] : [across, up]).map(({ written }) => written);
  const at = spot && picture.pointOf(spot);
  return (
    <div
      class={`fill landscape-picture ${isSurface ? "turns" : ""} ${spot && canStart ? "starts" : ""}`}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes arrow keys, as the drawing surface does
      tabIndex={0}
      aria-label={`${text.figure}. ${text.keys}`}
      {...{ onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
      onPointerCancel={() => [release(), setSpot(undefined)]}
      onPointerLeave={(event) => event.pointerType !== "touch" && setSpot(undefined)}
      onBlur={() => setSpot(undefined)}
    >
      <Canvas figure={text.figure} draw={draw} />
      <Labels picture={picture} names={{ across, up, loss }} />
      {spot && at?.every(Number.isFinite) && <Probe {...{ spot, at, size, symbols }} />}
    </div>
  );
}
