/** The landscape from above: bands of colour between labelled contours. */

import { greatest, range } from "d3-array";
import type { Frame } from "../../engine/landscape/frame";
import { brief } from "../../i18n/numbers";
import { type Box, boxIn, drawAxes, inside } from "../axes";
import { css } from "../palette";
import type { Sheet } from "../sheet";
import type { Point } from "../thinning";
import type { Picture, Spot } from "./marks";
import { bandColor, type Relief, type Share } from "./relief";

type Size = { width: number; height: number };

/** The shapes that a frame of its own choosing takes: few, so that resizing seldom asks for another. */
export function aspectFor(size: Size, zoom: number): number {
  const { width, height } = boxIn(size, zoom);
  return Math.min(Math.max(Math.round((10 * width) / height) / 10, 0.7), 2.2);
}

export const shareIn = ([left, right, bottom, top]: Frame, { across, up }: Spot): Share => [
  (across - left) / (right - left),
  (up - bottom) / (top - bottom),
];

export const spotIn = ([left, right, bottom, top]: Frame, [x, y]: Share): Spot => ({
  across: left + x * (right - left),
  up: bottom + y * (top - bottom),
});

export const isOnFrame = (x: number, y: number): boolean => x >= 0 && x <= 1 && y >= 0 && y <= 1;

/** A canvas loses lines that end too far away, so such a point is brought nearer, along its line. */
export function nearby([x, y]: Share): Share {
  const scale = Math.min(1, 200 / Math.hypot(x, y));
  return [x * scale, y * scale];
}

/** Where the names go beside axes that `drawAxes` has drawn without them. */
export const labelsBeside = (
  box: Box,
  zoom: number,
  up: "up" | "loss",
  extra = 0,
): Picture["labels"] => [
  {
    axis: "across",
    at: [box.left + box.width / 2, box.top + box.height + 26 * zoom],
    turn: 0,
    room: box.width,
  },
  {
    axis: up,
    at: [box.left - 42 * zoom - extra, box.top + box.height / 2],
    turn: -90,
    room: box.height,
  },
];

/** Each level is written once, where its contour is flattest and furthest from the other numbers. */
function writeLevels(sheet: Sheet, box: Box, relief: Relief, pointOf: (share: Share) => Point) {
  const { context, palette } = sheet;
  const { zoom } = palette;
  const taken: Point[] = [];
  context.font = `${10 * zoom}px Inter, system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineWidth = 4 * zoom;
  context.fillStyle = palette.ink;
  for (let band = relief.levels.length - 1; band >= 0; band--) {
    const places = relief.outlines[band].flatMap((ring) => {
      const points = ring.length > relief.side / 2 ? ring : [];
      return range(2, points.length - 2, 4).map((i) => {
        const [before, at, after] = [i - 2, i, i + 2].map((each) => pointOf(points[each]));
        return { at, angle: Math.atan((after[1] - before[1]) / (after[0] - before[0])) };
      });
    });
    const roomAt = ([x, y]: Point) =>
      Math.min(
        ...[x - box.left, box.left + box.width - x].map((gap) => 1.5 * gap),
        ...[y - box.top, box.top + box.height - y].map((gap) => 2.2 * gap),
        ...taken.map((other) => Math.hypot(x - other[0], y - other[1])),
      ) / zoom;
    const best = greatest(places, ({ at, angle }) =>
      roomAt(at) > 28 ? Math.min(roomAt(at), 50) / 50 - Math.abs(angle) : undefined,
    );
    if (!best || roomAt(best.at) <= 28) continue;
    taken.push(best.at);
    context.save();
    context.translate(...best.at);
    context.rotate(best.angle);
    context.strokeStyle = css(bandColor(palette, relief, band + 0.5));
    context.strokeText(brief(relief.levels[band], 6), 0, 0);
    context.fillText(brief(relief.levels[band], 6), 0, 0);
    context.restore();
  }
}

/** With `aspect` the box has that shape, and else it takes all the room. */
export function contourPicture(
  size: Size,
  zoom: number,
  relief: Relief,
  frame: Frame,
  aspect?: number,
): Picture {
  const room = boxIn(size, zoom);
  const width = aspect ? Math.min(room.width, room.height * aspect) : room.width;
  const height = aspect ? width / aspect : room.height;
  const [left, top] = [room.left + (room.width - width) / 2, room.top + (room.height - height) / 2];
  const box = { left, top, width, height };
  const place = ([x, y]: Share): Point => [left + x * width, top + (1 - y) * height];
  const pointOf = (spot: Spot) => place(nearby(shareIn(frame, spot)));
  return {
    box,
    pointOf,
    holds: (spot) => isOnFrame(...shareIn(frame, spot)),
    labels: labelsBeside(box, zoom, "up"),
    spotAt([x, y]) {
      const share = [(x - left) / width, 1 - (y - top) / height] as const;
      return isOnFrame(...share) ? spotIn(frame, share) : undefined;
    },
    drawGround(sheet) {
      const { context, palette } = sheet;
      inside(sheet, box, () => {
        context.fillStyle = css(bandColor(palette, relief, 0));
        context.fillRect(left, top, width, height);
        context.lineWidth = 0.75 * zoom;
        context.strokeStyle = `${palette.ink}48`;
        for (const [band, rings] of relief.outlines.entries()) {
          context.beginPath();
          for (const ring of rings) {
            context.moveTo(...place(ring[0]));
            for (const share of ring) context.lineTo(...place(share));
          }
          context.fillStyle = css(bandColor(palette, relief, band + 1));
          context.fill("evenodd");
          context.stroke();
        }
        writeLevels(sheet, box, relief, place);
      });
      const axis = (low: number, high: number) => ({ low, high, label: "" });
      drawAxes(sheet, box, axis(frame[0], frame[1]), axis(frame[2], frame[3]));
    },
  };
}
