/** Measures the loss over a plane, from coarse to fine. The page and the command line both use it. */

import type { Patch } from "../../experiment/resolve";
import type { Landscape, Place, Plane } from "../core/core.mjs";
import { finish, type Job } from "../evaluation";
import type { Drafting } from "../queries/query";
import type { Session } from "../session";
import { trainingFor } from "../specs";
import { type Frame, frameFor } from "./frame";

export interface Request {
  plane: Plane;
  /** The picture's width over its height, for a frame that is left to follow the path. */
  aspect: number;
  frame?: Frame;
  /** How each racer differs from the run. */
  racers: Patch[];
  raceSteps: number;
}

/** Even steps from edge to edge of the frame, row by row from the bottom. A line has one row. */
export interface Heights {
  width: number;
  loss: Float64Array;
  penalty: Float64Array;
}

export interface Height {
  loss: number;
  penalty: number;
}

export interface Survey {
  request: Request;
  frame: Frame;
  heights: Heights;
  /** How many training rows the loss is of. */
  rows: number;
  /** It ends where the run is. */
  path: Place[];
  /** The share of the path that each principal direction explains. */
  shares: number[];
  /** The slopes along each axis: of the loss, and then of the loss with the penalty. */
  here: Height & { slopes: number[] };
  next?: Place & Height;
  /** A racer that overflows has a short path and no loss. */
  racers: (Height & { path: Place[] })[];
  isFinal: boolean;
}

/** The multiply-adds of a first picture, and the most for the finest. */
const FIRST_WORK = 1e8;
const FINEST_WORK = 4e10;
const SIDES = { line: [9, 17, 33, 65, 129, 257], plane: [5, 9, 17, 33, 65] };
/** A network of less work than this races, and shows its next step, even while the run moves. */
const LIGHT_WORK = 1e6;

export const coordinateAt = (low: number, high: number, index: number, count: number): number =>
  Math.fround(low + ((high - low) * index) / Math.max(count - 1, 1));

export const heightOf = (landscape: Landscape): Height => ({
  loss: landscape.loss(),
  penalty: landscape.penalty(),
});

/** `coarse` has every other point of every other row, which are then not worked out again. */
export function* measure(
  landscape: Landscape,
  [left, right, bottom, top]: Frame,
  width: number,
  height: number,
  coarse?: Heights,
): Job<Heights> {
  const [loss, penalty] = [new Float64Array(width * height), new Float64Array(width * height)];
  for (let cell = 0; cell < loss.length; cell++) {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    if (coarse && column % 2 === 0 && row % 2 === 0) {
      const known = (row * coarse.width + column) / 2;
      loss[cell] = coarse.loss[known];
      penalty[cell] = coarse.penalty[known];
      continue;
    }
    landscape.moveTo(
      coordinateAt(left, right, column, width),
      coordinateAt(bottom, top, row, height),
    );
    loss[cell] = landscape.loss();
    penalty[cell] = landscape.penalty();
    yield;
  }
  return { width, loss, penalty };
}

function* race(session: Session, landscape: Landscape, start: Place, patch: Patch, steps: number) {
  landscape.startRacing(trainingFor({ ...session.settings, ...patch }));
  const path = [{ ...start, isEdited: false }];
  for (;;) {
    const { across, up } = path[path.length - 1];
    landscape.moveTo(across, up);
    if (path.length > steps) return { path, ...heightOf(landscape) };
    const place = landscape.race();
    if (!Number.isFinite(place.across + place.up)) return { path, loss: Number.NaN, penalty: 0 };
    if (place.step === path.length) path.push(place);
    yield;
  }
}

export const pathOf = (landscape: Landscape): Place[] =>
  Array.from({ length: landscape.extent().pathLength }, (_, index) =>
    landscape.moveAlongPath(index),
  );

/** The session holds it, so that a point of the picture can be asked about later. */
export function openLandscape(session: Session, plane: Plane): Landscape {
  session.release("landscape");
  session.held.landscape = new session.core.Landscape(session.run, plane);
  return session.held.landscape;
}

/** Its first draft comes before it yields at all. While the run moves, that is as fine as it gets. */
export function* survey(session: Session, request: Request, isMoving: boolean): Drafting<Survey> {
  const { plane, aspect, racers, raceSteps } = request;
  const landscape = openLandscape(session, plane);
  const path = pathOf(landscape);
  const here = { ...heightOf(landscape), slopes: [...landscape.slopes()] };
  const { rows, work, shares } = landscape.extent();
  const frame = request.frame ?? frameFor(landscape, session.network, plane, path, aspect);
  const rowsAt = (side: number) => (plane.isLine ? 1 : side);
  const sides = SIDES[plane.isLine ? "line" : "plane"];
  const finestWithin = (budget: number) =>
    sides.findLast((side) => side * rowsAt(side) * work <= budget) ?? sides[0];
  // Five points across say so little that nine are worth a longer wait.
  const first = Math.max(finestWithin(FIRST_WORK), Math.min(finestWithin(10 * FIRST_WORK), 9));
  const found: Survey = {
    ...{ request, frame, path, here, racers: [], isFinal: false },
    heights: finish(measure(landscape, frame, first, rowsAt(first))),
    rows,
    shares: [...shares],
  };
  // The worker gives away the buffers of its answers.
  const draft = () => structuredClone(found);

  const isLight = work < LIGHT_WORK && raceSteps <= 1000;
  if (!isLight) {
    if (isMoving) return found;
    yield draft();
  }
  found.next = { ...landscape.moveToNextStep(), ...heightOf(landscape) };
  const edit = session.experiment.changes.findLast(
    ({ kind, step }) => kind === "weight" && step <= path[path.length - 1].step,
  );
  const start = path.findLast(({ step }) => step === edit?.step) ?? path[0];
  for (const patch of racers) {
    const racing = race(session, landscape, start, patch, raceSteps);
    found.racers.push(isLight ? finish(racing) : yield* racing);
  }
  if (isMoving) return found;

  const finest = finestWithin(FINEST_WORK);
  for (const side of sides.filter((each) => each > first && each <= finest)) {
    // Drawing a draft would only delay a picture that is about to come.
    const isWorthDrawing = side * rowsAt(side) * work > 10 * FIRST_WORK;
    if (isWorthDrawing || found.heights.width === first) yield draft();
    found.heights = yield* measure(landscape, frame, side, rowsAt(side), found.heights);
  }
  return { ...found, isFinal: true };
}
