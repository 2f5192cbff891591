/** The frames of the tiles, which take the focus, and the words and numbers around them. */

import { useState } from "preact/hooks";
import { networkText } from "../../i18n/network";
import { whole } from "../../i18n/numbers";
import type { Box } from "../../plots/axes";
import { css } from "../../plots/palette";
import { cornerRadius } from "../../plots/tiles";
import { focusOn, useId } from "../../ui/id";
import { palette } from "../../ui/palette";
import { useWorkbench } from "../context";
import { namesOf } from "../names";
import { selectionOf } from "../selection";
import type { Layout } from "./layout";
import { biasOf } from "./parameters";

export interface Unit {
  column: number;
  unit: number;
}

/** A name beside an input or an output, cut to what a diagram of this width has room for. */
export function shortened(name: string, width: number): string {
  const most = Math.max(11, Math.floor(width / palette.value.zoom / 28));
  return name.length > most ? `${name.slice(0, most - 1)}…` : name;
}

const isSame = (a: Unit | undefined, b: Unit): boolean =>
  a?.column === b.column && a.unit === b.unit;

const MOVES: Record<string, [columns: number, units: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  layout: Layout;
  switches: Float32Array[];
  active?: Unit;
  onPoint(unit: Unit | undefined): void;
}

/** One stop for Tab, and the arrow keys move between units. A folded layer is one stop. */
export function Units({ layout, switches, active, onPoint }: Props) {
  const id = useId();
  const workbench = useWorkbench();
  const { layerName, unitName, widthsNow } = namesOf(workbench);
  const { picked } = selectionOf(workbench);
  const colors = palette.value;
  const widths = widthsNow();
  const [wanted, setWanted] = useState<Unit>({ column: 1, unit: 0 });
  const boxes = layout.isFolded
    ? [[], ...layout.heatMaps.map((box) => [box as Box])]
    : layout.columns.map(({ tiles }) => tiles);
  const nearest = ({ column, unit }: Unit): Unit => {
    const within = Math.min(Math.max(column, Number(layout.isFolded)), boxes.length - 1);
    return { column: within, unit: Math.min(Math.max(unit, 0), boxes[within].length - 1) };
  };
  const pick = ({ column, unit }: Unit) => {
    if (column > 0) picked.value = biasOf(widths, column - 1, unit);
  };
  const press = (event: KeyboardEvent, here: Unit) => {
    const move = MOVES[event.key];
    if (!move && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    if (!move) return pick(here);
    const next = nearest({ column: here.column + move[0], unit: here.unit + move[1] });
    focusOn(`${id}-${next.column}-${next.unit}`, event.target);
  };

  return boxes.flatMap((tiles, column) =>
    tiles.map((box, unit) => {
      const here = { column, unit };
      const { left, top, width, height } = box;
      const isOff = !layout.isFolded && switches[column - 1]?.[unit] === 0;
      const isActive = isSame(active, here);
      const isWholeLayer = layout.isFolded || (tiles.length === 1 && widths[column] > 1);
      const name = isWholeLayer ? layerName(column - 1) : unitName(column, unit);
      return (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button
        <g
          key={`${column} ${unit}`}
          id={`${id}-${column}-${unit}`}
          class={layout.isFolded ? "unit folded" : "unit"}
          role="button"
          aria-label={isOff ? networkText().switchedOff(name) : name}
          // SVG attributes are case-sensitive, so this one cannot be written tabIndex.
          {...{ tabindex: isSame(nearest(wanted), here) ? 0 : -1 }}
          onPointerEnter={(event) => event.pointerType !== "touch" && onPoint(here)}
          onPointerLeave={() => onPoint(undefined)}
          onFocus={() => {
            setWanted(here);
            onPoint(here);
          }}
          onBlur={() => onPoint(undefined)}
          onClick={() => pick(here)}
          onKeyDown={(event) => press(event, here)}
        >
          <rect
            {...{ x: left, y: top, width, height, rx: layout.isFolded ? 0 : cornerRadius(box) }}
            fill={css(colors.surface)}
            fill-opacity={isOff ? 0.8 : 0}
            stroke={isActive ? colors.ink : colors.muted}
            stroke-opacity={isActive ? 1 : 0.6}
            stroke-width={isActive ? 2.5 : 1}
          />
          {isOff && (
            <path
              d={`M${left + 4} ${top + 4}l${width - 8} ${height - 8}m0 ${8 - height}l${8 - width} ${height - 8}`}
              stroke={colors.muted}
              stroke-width="1.5"
            />
          )}
        </g>
      );
    }),
  );
}

/** The names of the inputs and outputs, the units left out, and the skip connections. */
export function Labels({
  layout: { columns, isFolded },
  hasInputNames,
  hasOutputNames,
  room,
}: {
  layout: Layout;
  hasInputNames: boolean;
  hasOutputNames: boolean;
  /** The width of the diagram. */
  room: number;
}) {
  const { shortName, skips, tableNames } = namesOf(useWorkbench());
  const { ink, muted } = palette.value;
  const last = columns.length - 1;
  if (isFolded) return null;
  return columns.map(({ x, tiles, unshown, unshownAt }, column) => (
    <g key={column} fill={ink}>
      {((column === 0 && hasInputNames) || (column === last && hasOutputNames)) &&
        tiles.map(({ left, top, width, height }, unit) => (
          <text
            key={unit}
            x={column === 0 ? left - 6 : left + width + 6}
            y={top + height / 2}
            dy="0.35em"
            text-anchor={column === 0 ? "end" : "start"}
            data-whole={shortName(column, unit)}
            data-symbol={tableNames.value ? undefined : shortName(column, unit)}
          >
            {shortened(shortName(column, unit), room)}
          </text>
        ))}
      {unshown > 0 && (
        <text x={x} y={unshownAt} dy="0.35em" text-anchor="middle" fill={muted}>
          +{whole(unshown)}
        </text>
      )}
      {skips(column - 1) && (
        <path
          class="skip"
          d={`M${columns[column - 1].x + 3} ${tiles[0].top - 1}C${columns[column - 1].x + 6} ${tiles[0].top - 12} ${x - 6} ${tiles[0].top - 12} ${x - 3} ${tiles[0].top - 1}m-4.5 -3l4.5 3l1 -5`}
          fill="none"
          stroke={ink}
          stroke-linecap="round"
        />
      )}
    </g>
  ));
}
