/** The landscape as a lit surface over its frame, which can be turned and tilted. */

import { bisectRight, cross, least, range, ticks } from "d3-array";
import type { Frame } from "../../engine/landscape/frame";
import { brief } from "../../i18n/numbers";
import { css, type Rgb } from "../palette";
import type { Sheet } from "../sheet";
import type { Point } from "../thinning";
import { isOnFrame, nearby, shareIn, spotIn } from "./contours";
import type { Picture, Spot } from "./marks";
import { bandColor, lossAt, type Relief, type Share } from "./relief";

export interface Stance {
  /** In degrees: around the upright axis, and from looking level to looking straight down. */
  turn: number;
  tilt: number;
  isLog: boolean;
}

/** The frame is a unit square, and the highest loss is this far above it. */
const HEIGHT = 0.6;
const CORNERS: Share[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** An orthographic view of the surface, as large as fits at any turn. */
function cameraFor(
  size: { width: number; height: number },
  zoom: number,
  relief: Relief,
  stance: Stance,
) {
  const [turn, tilt] = [stance.turn, stance.tilt].map((degrees) => (degrees * Math.PI) / 180);
  const [cos, sin, level, down] = [Math.cos(turn), Math.sin(turn), Math.cos(tilt), Math.sin(tilt)];
  const tall = Math.SQRT2 * down + HEIGHT * level;
  const scale = Math.max((size.height - 30 * zoom) / tall, 1);
  // A low, wide panel stretches it sideways, as a lecturer's sketch would.
  const wide = Math.max(Math.min((size.width - 100 * zoom) / Math.SQRT2, 1.9 * scale), 1);
  const high = Math.min(scale, 1.25 * wide);
  const middle = [
    size.width / 2 + 14 * zoom,
    size.height / 2 - 10 * zoom + (high * HEIGHT * level) / 2,
  ];

  const floor = stance.isLog ? Math.max(relief.low, relief.high * 1e-4) : relief.low;
  const warp = (loss: number) => (stance.isLog ? Math.log(Math.max(loss, floor)) : loss);
  const rise = (loss: number) =>
    (HEIGHT * (warp(loss) - warp(floor))) / (warp(relief.high) - warp(floor)) || 0;
  const heightAt = (x: number, y: number) => rise(lossAt(relief, x, y));
  /** How far a place on the floor is from the eye. */
  const depth = ([x, y]: Share) => (x - 0.5) * sin + (y - 0.5) * cos;
  const project = (x: number, y: number, z: number): Point => [
    middle[0] + wide * ((x - 0.5) * cos - (y - 0.5) * sin),
    middle[1] - high * (depth([x, y]) * down + z * level),
  ];

  /** The first place, going away from the eye, where the line of sight meets the surface. */
  function hit([left, top]: Point): Share | undefined {
    const [side, up] = [(left - middle[0]) / wide, (middle[1] - top) / high];
    let above: number | undefined;
    for (let far = -0.71; far < 0.71; far += 0.002) {
      const [x, y] = [0.5 + side * cos + far * sin, 0.5 - side * sin + far * cos];
      if (!isOnFrame(x, y)) continue;
      const gap = Math.sign(up - far * down - heightAt(x, y) * level);
      if (gap !== (above ?? gap)) return [x, y];
      above = gap;
    }
    return undefined;
  }

  /** Whether the ground rises into the line from this place on it to the eye. */
  function isHidden(x: number, y: number): boolean {
    const z = heightAt(x, y) + 0.01;
    for (let near = 0.02; z + (near * down) / level < HEIGHT; near += 0.02) {
      const [nearX, nearY] = [x - near * sin, y - near * cos];
      if (!isOnFrame(nearX, nearY)) break;
      if (heightAt(nearX, nearY) > z + (near * down) / level) return true;
    }
    return false;
  }

  return { rise, heightAt, depth, project, hit, isHidden, cos, sin };
}

type Camera = ReturnType<typeof cameraFor>;

/** Each piece of contour, under the tile that it crosses. */
function contoursByTile(relief: Relief, tiles: number, camera: Camera): Map<number, Point[]> {
  const pieces = new Map<number, Point[]>();
  for (const [band, rings] of relief.outlines.entries()) {
    const z = camera.rise(relief.levels[band]);
    for (const ring of rings) {
      for (let i = 1; i < ring.length; i++) {
        const [from, to] = [ring[i - 1], ring[i]];
        if (!isOnFrame(...from) || !isOnFrame(...to)) continue;
        const [column, row] = [0, 1].map((axis) =>
          Math.min(Math.floor(((from[axis] + to[axis]) / 2) * tiles), tiles - 1),
        );
        const own = pieces.get(row * tiles + column) ?? [];
        own.push(camera.project(...from, z), camera.project(...to, z));
        pieces.set(row * tiles + column, own);
      }
    }
  }
  return pieces;
}

/** Tile by tile from the back, so that nearer ground hides what is behind it. */
function drawTiles({ context, palette }: Sheet, relief: Relief, tiles: number, camera: Camera) {
  const { levels, low, high } = relief;
  const bounds = [low, ...levels, high];
  const colorOf = (loss: number): Rgb => {
    const band = bisectRight(levels, loss);
    const within = (loss - bounds[band]) / (bounds[band + 1] - bounds[band]) || 0;
    return bandColor(palette, relief, band + within - 0.5);
  };
  const corners = cross(range(tiles + 1), range(tiles + 1), (row, column) => {
    const z = camera.heightAt(column / tiles, row / tiles);
    return { z, point: camera.project(column / tiles, row / tiles, z) };
  });
  const pieces = contoursByTile(relief, tiles, camera);
  const fromBack = (away: number) => (away > 0 ? range(tiles).reverse() : range(tiles));
  // A tile's rim, which closes the seams, would nick its neighbours' contours, so those come a row late.
  let late: number[] = [];
  const drawContours = () => {
    context.beginPath();
    for (const [i, point] of late.flatMap((tile) => pieces.get(tile) ?? []).entries()) {
      if (i % 2 === 0) context.moveTo(...point);
      else context.lineTo(...point);
    }
    context.strokeStyle = `${palette.ink}58`;
    context.stroke();
  };
  context.lineWidth = 0.75 * palette.zoom;
  context.lineCap = "butt";
  for (const row of fromBack(camera.cos)) {
    for (const column of fromBack(camera.sin)) {
      const first = row * (tiles + 1) + column;
      const around = [first, first + 1, first + tiles + 2, first + tiles + 1].map(
        (i) => corners[i],
      );
      const [a, b, c, d] = around.map(({ z }) => (z * tiles) / 2);
      const [eastward, northward] = [b + c - a - d, c + d - a - b];
      const rightward = eastward * camera.cos - northward * camera.sin;
      // The light comes from above and from the left of the eye.
      const light = (1 + 0.55 * rightward) / Math.hypot(1, eastward, northward);
      const [red, green, blue] = colorOf(
        lossAt(relief, (column + 0.5) / tiles, (row + 0.5) / tiles),
      );
      const shade = (part: number) => Math.round(part * (0.76 + 0.24 * light));
      context.fillStyle = context.strokeStyle = css([shade(red), shade(green), shade(blue)]);
      context.beginPath();
      for (const { point } of around) context.lineTo(...point);
      context.fill();
      context.stroke();
    }
    drawContours();
    late = range(row * tiles, (row + 1) * tiles);
  }
  drawContours();
  context.lineCap = "round";
}

/** The two edges of the floor that are nearest to the eye carry its axes, and the leftmost corner the loss's. */
function axesFor(camera: Camera, zoom: number) {
  const front = least(CORNERS, camera.depth) as Share;
  const pole = least(CORNERS, (corner) => camera.project(...corner, 0)[0]) as Share;
  const edges = [0, 1].map((axis) => {
    const at = (share: number, out = 0): Point => {
      const beside = front[1 - axis] + (front[1 - axis] ? out : -out);
      return axis === 0 ? camera.project(share, beside, 0) : camera.project(beside, share, 0);
    };
    const [dx, dy] = [0, 1].map((i) => at(0, 1)[i] - at(0)[i]);
    const [ex, ey] = [0, 1].map((i) => at(1)[i] - at(0)[i]);
    const length = Math.hypot(ex, ey);
    const side = Math.sign(dy * ex - dx * ey) || 1;
    /** So many pixels from the edge, at right angles to it. */
    const off = (share: number, pixels: number): Point => [
      at(share)[0] - (side * pixels * zoom * ey) / length,
      at(share)[1] + (side * pixels * zoom * ex) / length,
    ];
    return { off, length, turn: (Math.atan(ey / ex) * 180) / Math.PI };
  });
  return { edges, poleAt: (z: number) => camera.project(...pole, z) };
}

export function surfacePicture(
  size: { width: number; height: number },
  zoom: number,
  relief: Relief,
  frame: Frame,
  stance: Stance,
  tiles: number,
): Picture {
  const camera = cameraFor(size, zoom, relief, stance);
  const { edges, poleAt } = axesFor(camera, zoom);
  const onGround = ([x, y]: Share) => camera.project(x, y, camera.heightAt(x, y));
  const NOWHERE: Point = [Number.NaN, Number.NaN];
  const holds = (spot: Spot) => isOnFrame(...shareIn(frame, spot));
  const pointOf = (spot: Spot): Point => {
    const share = shareIn(frame, spot);
    return isOnFrame(...share) ? onGround(share) : NOWHERE;
  };

  function drawFloorAndAxes({ context, palette }: Sheet): void {
    const line = (...points: Point[]) => {
      context.moveTo(...points[0]);
      for (const point of points) context.lineTo(...point);
    };
    context.beginPath();
    line(...[...CORNERS, CORNERS[0]].map((corner) => camera.project(...corner, 0)));
    context.fillStyle = `${palette.grid}70`;
    context.fill();
    for (const corner of CORNERS) line(camera.project(...corner, 0), onGround(corner));
    line(poleAt(0), poleAt(HEIGHT));
    context.fillStyle = palette.muted;
    context.textBaseline = "middle";
    context.textAlign = "center";
    for (const [axis, { off, length }] of edges.entries()) {
      const [low, high] = frame.slice(2 * axis);
      for (const tick of length > 50 * zoom ? ticks(low, high, length / (70 * zoom)) : []) {
        const share = (tick - low) / (high - low);
        line(off(share, 0), off(share, 3));
        if (Math.abs(share - 0.5) < 0.46) context.fillText(brief(tick, 6), ...off(share, 13));
      }
    }
    context.textAlign = "right";
    let above = Number.POSITIVE_INFINITY;
    for (const tick of stance.isLog ? relief.levels : ticks(relief.low, relief.high, 3)) {
      const [x, y] = poleAt(camera.rise(tick));
      if (y > above - 16 * zoom) continue;
      above = y;
      line([x, y], [x - 3 * zoom, y]);
      context.fillText(brief(tick, 6), x - 6 * zoom, y);
    }
    context.strokeStyle = `${palette.muted}80`;
    context.lineWidth = zoom;
    context.stroke();
  }

  const [poleX, poleY] = poleAt(HEIGHT / 2);
  return {
    box: { left: 0, top: 0, ...size },
    pointOf,
    holds,
    hides: (spot) => holds(spot) && camera.isHidden(...shareIn(frame, spot)),
    stride(from, to) {
      const [[x, y], [toX, toY]] = [from, to].map((spot) => nearby(shareIn(frame, spot)));
      const count = Math.min(Math.ceil(50 * Math.hypot(toX - x, toY - y)), 1000);
      const between = range(1, count).map((i) =>
        spotIn(frame, [x + (i / count) * (toX - x), y + (i / count) * (toY - y)]),
      );
      return [from, ...between, to].filter(holds);
    },
    spotAt(point) {
      const share = camera.hit(point);
      return share && spotIn(frame, share);
    },
    labels: [
      { axis: "across", at: edges[0].off(0.5, 30), turn: edges[0].turn, room: edges[0].length },
      { axis: "up", at: edges[1].off(0.5, 30), turn: edges[1].turn, room: edges[1].length },
      { axis: "loss", at: [poleX - 44 * zoom, poleY], turn: -90, room: poleY * 2 },
    ],
    drawGround(sheet) {
      drawFloorAndAxes(sheet);
      drawTiles(sheet, relief, tiles, camera);
    },
  };
}
