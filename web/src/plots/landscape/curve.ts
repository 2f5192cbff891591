/** The landscape along one line: the loss as a curve, with its tangent where the run is. */

import { extent, nice } from "d3-array";
import type { Frame } from "../../engine/landscape/frame";
import { boxIn, drawAxes, drawLine, inside, scalesFor } from "../axes";
import { classColor, css, type Palette } from "../palette";
import type { Point } from "../thinning";
import { labelsBeside } from "./contours";
import type { Picture, Spot } from "./marks";
import { reliefColor } from "./relief";

export const tangentColor = (palette: Palette): string => css(classColor(palette, 4));
const curveColor = (palette: Palette): string => css(classColor(palette, 2));

export interface Curve {
  /** At even steps from one side of the frame to the other. */
  losses: Float64Array;
  frame: Frame;
  /** Without a slope there is no tangent. */
  here: { across: number; loss: number; slope?: number };
}

/** Undefined if every loss has overflowed. */
export function curvePicture(
  size: { width: number; height: number },
  zoom: number,
  { losses, frame: [left, right], here }: Curve,
): Picture | undefined {
  const [least, most] = extent(losses.filter(Number.isFinite));
  if (least === undefined) return undefined;
  // Zero is shown, unless that would flatten the curve.
  const floor = least < most / 2 ? 0 : least - (most - least) / 4;
  const [low, high] = most > floor * (1 + 1e-5) ? nice(floor, most, 5) : [0, 2 * most || 1];
  const across = { low: left, high: right, label: "" };
  const up = { low: low - (high - low) / 25, high, label: "" };
  // The ticks of a nearly flat curve, such as 0.4043, are wider than the usual margin.
  const extra = (high - low < high / 20 ? 18 : 0) * zoom;
  const usual = boxIn({ ...size, width: size.width - extra }, zoom);
  const box = { ...usual, left: usual.left + extra };
  const { x, y } = scalesFor(box, across, up);
  const last = losses.length - 1;

  /** Past its ends, the curve is taken for the parabola through them and its middle. */
  function lossAt(value: number): number {
    const share = (value - left) / (right - left);
    if (share < 0 || share > 1) {
      const [first, middle, final] = [losses[0], losses[last / 2], losses[last]];
      const bend = Math.max(2 * (first + final - 2 * middle), 0);
      return first + share * (final - first) + bend * share * (share - 1);
    }
    const i = Math.min(Math.floor(share * last), last - 1);
    return losses[i] + (share * last - i) * (losses[i + 1] - losses[i]);
  }
  const pointOf = (spot: Spot): Point => [x(spot.across), y(lossAt(spot.across))];
  const curveAt = (i: number): Point => [box.left + (i / last) * box.width, y(losses[i])];

  return {
    box,
    pointOf,
    holds: (spot) => spot.across >= left && spot.across <= right,
    labels: labelsBeside(box, zoom, "loss", extra),
    spotAt([at]) {
      const share = (at - box.left) / box.width;
      return share >= 0 && share <= 1
        ? { across: left + share * (right - left), up: 0 }
        : undefined;
    },
    drawGround(sheet) {
      const { context, palette } = sheet;
      const bottom = box.top + box.height;
      drawAxes(sheet, box, across, up, true);
      inside(sheet, box, () => {
        const wash = context.createLinearGradient(0, bottom, 0, box.top);
        for (const share of [0, 0.5, 1]) {
          wash.addColorStop(share, css(reliefColor(palette, 0.3 + 0.6 * share), 0.45));
        }
        context.beginPath();
        context.moveTo(box.left, bottom);
        for (let i = 0; i <= last; i++) context.lineTo(...curveAt(i));
        context.lineTo(box.left + box.width, bottom);
        context.fillStyle = wash;
        context.fill();
        drawLine(sheet, last + 1, curveAt, { color: curveColor(palette), width: 2.5 });

        if (here.slope === undefined) return;
        // The tangent has one length on the screen, however steep it is.
        const [atX, atY] = [x(here.across), y(here.loss)];
        const rise = (here.slope * box.height) / (up.high - up.low);
        const angle = Math.atan2(rise, box.width / (right - left));
        const reach = Math.max(box.width / 5, 70 * zoom);
        const tangentAt = (i: number): Point => {
          const along = (2 * i - 1) * reach;
          return [atX + along * Math.cos(angle), atY - along * Math.sin(angle)];
        };
        const drop = { color: palette.muted, width: 1, dash: [3, 4] };
        drawLine(sheet, 2, (i) => [atX, i ? bottom : atY], drop);
        drawLine(sheet, 2, tangentAt, { color: tangentColor(palette), width: 2 });
      });
    },
  };
}
