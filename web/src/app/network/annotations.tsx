/** The diagram as a textbook labels it: the symbols that `symbols=` names, each with its value. */

import "./annotations.css";
import "../../ui/symbols.css";
import { useState } from "preact/hooks";
import type { Address, WeightMap } from "../../engine/core/core.mjs";
import { showsTraining } from "../../experiment/view";
import { css } from "../../plots/palette";
import { cornerRadius } from "../../plots/tiles";
import { palette } from "../../ui/palette";
import { useQuery, useWorkbench } from "../context";
import { namesOf } from "../names";
import { selectionOf } from "../selection";
import { type Label, labelsFor } from "./labelling";
import type { Layout } from "./layout";
import { boxOf, shownValue, spaced, wordsOf } from "./spacing";

const FIRST_ROW = {
  ...{ row: 0, position: 0, typed: [], typedTarget: [], terms: 1, window: 1 },
  address: { layer: 0, unit: 0, input: -1 },
};

interface TagProps {
  label: Label;
  size: number;
  /** Whether it is a question that has not been opened yet. */
  isCovered: boolean;
  onPress?(): void;
}

function Tag({ label: { symbol, value, x, y, tile }, size, isCovered, onPress }: TagProps) {
  const { ink, surface, muted } = palette.value;
  const shown = isCovered ? "?" : shownValue(value);
  const words = wordsOf(symbol, shown);
  const box = tile ?? boxOf({ x, y }, words, size);
  const press = (event: Event) => {
    if (event instanceof KeyboardEvent && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    onPress?.();
  };
  const button = { role: "button", tabindex: 0, onClick: press, onKeyDown: press } as const;
  return (
    <g data-symbol={symbol} aria-label={words} {...(onPress ? button : { role: "img" })}>
      <rect
        {...{ x: box.left, y: box.top, width: box.width, height: box.height }}
        rx={tile ? cornerRadius(tile) : box.height / 2}
        fill={css(surface)}
        stroke={tile ? muted : "currentColor"}
        stroke-dasharray={isCovered ? "4 3" : undefined}
      />
      <text x={x} y={y} dy={tile ? "-0.25em" : "0.35em"} text-anchor="middle" fill={ink}>
        <tspan fill="currentColor" font-weight="600">
          {symbol}
        </tspan>
        {shown && (tile ? <tspan {...{ x, dy: "1.25em" }}>{shown}</tspan> : ` = ${shown}`)}
      </text>
    </g>
  );
}

interface Props {
  layout: Layout;
  maps: WeightMap[];
  width: number;
  /** Of the type. */
  size: number;
}

export function Annotations({ layout, maps, width, size }: Props) {
  const workbench = useWorkbench();
  const { isLocked, settings, view } = workbench;
  const { picked } = selectionOf(workbench);
  const [opened, setOpened] = useState<string[]>([]);
  const { data, rows, task } = settings.value;
  const { show, symbols } = view.value;
  // Only a lone example has one value for each unit.
  const trace = useQuery("trace", data === "rows" && rows.length === 1 ? FIRST_ROW : undefined);
  const learns = task !== "none";
  const gradients = useQuery(
    "weights",
    learns && trace ? { withGradients: true } : undefined,
  )?.maps;
  const widths = namesOf(workbench).widthsNow();
  const pick = (address: Address) => () => {
    picked.value = address;
  };
  const tiles = layout.columns.flatMap((column) => column.tiles);
  const isChanging = learns && (show.length === 0 || showsTraining(view.value));
  const labels = spaced(
    labelsFor({ symbols, layout, widths, maps, gradients, trace, learns, size }),
    { width, tiles, size, isChanging },
  );
  return (
    <g class="annotations" font-size={size}>
      {labels.map((label) => {
        const { symbol, isAsked = false, address } = label;
        const isCovered = isAsked && !opened.includes(symbol);
        const edit = address && !isLocked("edits") ? pick(address) : undefined;
        const onPress = isCovered ? () => setOpened([...opened, symbol]) : edit;
        return <Tag key={symbol} {...{ label, size, isCovered, onPress }} />;
      })}
    </g>
  );
}
