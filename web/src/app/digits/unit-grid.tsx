/** A layer as a grid with a dot for each unit, coloured by its output. */

import { maxIndex } from "d3-array";
import { useMemo, useRef, useState } from "preact/hooks";
import { networkText } from "../../i18n/network";
import { css, diverging } from "../../plots/palette";
import type { Sheet } from "../../plots/sheet";
import { Canvas } from "../../ui/canvas";
import { palette } from "../../ui/palette";
import { pointerIn } from "../../ui/pointer";
import { type Size, useSize } from "../../ui/size";

const LARGEST_CELL = 22;

/** The largest square cells that fit, in rows that spread over the whole height. */
function gridFor(units: number, { width, height }: Size, zoom: number) {
  const sideWith = (columns: number) =>
    Math.min(width / columns, height / Math.ceil(units / columns), LARGEST_CELL * zoom);
  let columns = 1;
  for (let each = 2; each <= Math.min(units, width); each++) {
    if (sideWith(each) > sideWith(columns)) columns = each;
  }
  const side = sideWith(columns);
  const rows = Math.ceil(units / columns);
  const [left, pitch] = [(width - columns * side) / 2, height / rows];
  const within = (place: number, count: number) =>
    Math.min(Math.max(Math.floor(place), 0), count - 1);
  return {
    side,
    middleOf: (unit: number) => [
      left + ((unit % columns) + 0.5) * side,
      (Math.floor(unit / columns) + 0.5) * pitch,
    ],
    unitAt: (x: number, y: number) =>
      Math.min(within(y / pitch, rows) * columns + within((x - left) / side, columns), units - 1),
  };
}

interface Props {
  units: number;
  /** From −1 to 1. Without them every unit is dark. */
  outputs?: Float32Array;
  label: string;
  open?: number;
  onOpen?(unit: number): void;
}

/** A click opens the unit under the pointer, and a key the one with the highest output. */
export function UnitGrid({ units, outputs, label, open, onOpen }: Props) {
  const stage = useRef<HTMLButtonElement>(null);
  const size = useSize(stage);
  const [pointed, setPointed] = useState<number>();
  const { zoom } = palette.value;
  const grid = useMemo(() => gridFor(units, size, zoom), [units, size, zoom]);
  const unitUnder = (event: MouseEvent) =>
    grid.unitAt(...pointerIn(stage.current as HTMLElement, event));

  const draw = ({ context, palette: colors }: Sheet) => {
    const trace = (unit: number, radius: number) => {
      const [x, y] = grid.middleOf(unit);
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
    };
    context.beginPath();
    for (let unit = 0; unit < units; unit++) trace(unit, 0.3 * grid.side);
    context.fillStyle = colors.grid;
    context.fill();
    for (const [unit, output] of outputs?.entries() ?? []) {
      if (!output) continue;
      // The root lets the many weak units show beside the strongest.
      const strength = Math.sqrt(Math.abs(output));
      context.beginPath();
      trace(unit, (0.3 + 0.18 * strength) * grid.side);
      context.fillStyle = css(diverging(colors, Math.sign(output) * (0.2 + 0.8 * strength)));
      context.fill();
    }
    context.beginPath();
    for (const unit of [open, pointed]) if (unit !== undefined) trace(unit, 0.5 * grid.side);
    context.strokeStyle = colors.ink;
    context.lineWidth = 2 * zoom;
    context.stroke();
  };

  return (
    <button
      ref={stage}
      type="button"
      class="unit-grid"
      aria-label={label}
      title={pointed === undefined ? undefined : networkText().unit(pointed + 1)}
      disabled={!onOpen}
      onPointerMove={(event) =>
        onOpen && event.pointerType !== "touch" && setPointed(unitUnder(event))
      }
      onPointerLeave={() => setPointed(undefined)}
      onClick={(event) => onOpen?.(event.detail ? unitUnder(event) : maxIndex(outputs ?? [0]))}
    >
      <Canvas draw={draw} />
    </button>
  );
}
