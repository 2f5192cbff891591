/** The weights as lines, and the biases as dots. Colours are attributes, so an export needs no CSS. */

import { useMemo } from "preact/hooks";
import type { Address, WeightMap } from "../../engine/core/core.mjs";
import { networkText } from "../../i18n/network";
import { whole } from "../../i18n/numbers";
import type { Box } from "../../plots/axes";
import { css, signColor, tint } from "../../plots/palette";
import { palette } from "../../ui/palette";
import { useWorkbench } from "../context";
import { namesOf } from "../names";
import type { Highlight } from "../selection";
import { biasRadius, type Column, inlet, type Layout, outlet, wirePath } from "./layout";
import type { Shading } from "./shading";

interface Props {
  layout: Layout;
  layer: number;
  map: WeightMap;
  shading: Shading;
  /** For each input, 0 if its unit is switched off. */
  switches?: Float32Array;
  /** If given, all other weights fade. */
  lit?: Highlight["wires"];
  /** The one under the pointer, or in the editor. */
  marked?: Address;
}

function Lines({ layout, layer, map, shading, switches, lit, marked }: Props) {
  const colors = palette.value;
  const [sources, targets] = [layout.columns[layer].tiles, layout.columns[layer + 1].tiles];
  const paths = useMemo(
    () => sources.flatMap((from) => targets.map((to) => wirePath(outlet(from), inlet(to)))),
    [sources, targets],
  );
  const strokes = [css(signColor(colors, -1)), css(signColor(colors, 1))];
  // The more lines share a gap, the thinner each must be.
  const thickest =
    colors.zoom * Math.min(Math.max(layout.spacing / Math.sqrt(paths.length) / 4.5, 2), 8);
  const values = shading.valuesIn(map);
  const isMarked = marked?.layer === layer && marked.input < sources.length;
  const markedAt = isMarked ? marked.input * targets.length + marked.unit : -1;
  const line = (at: number) => {
    const [input, unit] = [Math.floor(at / targets.length), at % targets.length];
    const strength = Math.abs(shading.ofLine(values[at])) || 0;
    const isLit =
      lit?.layer === layer && (lit.input ?? input) === input && (lit.unit ?? unit) === unit;
    const isFaded = switches?.[input] === 0 || (lit && !isLit);
    const isBold = isLit || at === markedAt;
    return {
      d: paths[at],
      class: values[at] < 0 ? "negative" : undefined,
      stroke: values[at] === 0 ? colors.muted : strokes[Number(values[at] > 0)],
      "stroke-width": ((isBold ? 1.25 : 0.5) + thickest * strength).toFixed(1),
      "stroke-opacity": isBold ? 1 : isFaded ? 0.1 : Math.min(0.22 + strength, 0.85).toFixed(2),
    };
  };
  const casing = paths[markedAt] && line(markedAt);
  return (
    <g fill="none" class="wires">
      {paths.map((_, at) => (
        <path key={at} {...line(at)} />
      ))}
      {casing && (
        <>
          <path
            {...casing}
            stroke={colors.ink}
            stroke-width={Number(casing["stroke-width"]) + 2.5}
          />
          <path {...casing} />
        </>
      )}
    </g>
  );
}

/** Pale bands that join a heat map to the columns on its two sides. */
function Funnel({ from, to, box }: { from: Column; to: Column; box: Box }) {
  const band = ({ tiles, unshown, unshownAt }: Column, x: number, edge: number) => {
    const last = tiles[tiles.length - 1];
    const bottom = unshown > 0 ? unshownAt + 8 : last.top + last.height;
    const upper = wirePath([x, tiles[0].top], [edge, box.top]);
    return `${upper}${wirePath([edge, box.top + box.height], [x, bottom]).replace("M", "L")}z`;
  };
  const [left, right] = [outlet(from.tiles[0])[0] + 2, inlet(to.tiles[0])[0]];
  return (
    <path
      d={band(from, left, box.left) + band(to, right, box.left + box.width)}
      fill={palette.value.grid}
      fill-opacity="0.55"
    />
  );
}

function HeatMapFrame({ layout, layer, map, box }: Props & { box: Box }) {
  const { widthsNow } = namesOf(useWorkbench());
  const colors = palette.value;
  const [inputs, units] = widthsNow().slice(layer);
  const isPart = map.inputs.length < inputs || map.units < units;
  const shape = `${whole(inputs)} × ${whole(units)}`;
  const caption = { x: box.left + box.width / 2, fill: colors.muted, "text-anchor": "middle" };
  return (
    <>
      {!layout.isFolded && (
        <>
          <Funnel from={layout.columns[layer]} to={layout.columns[layer + 1]} box={box} />
          {layout.spacing > 90 * colors.zoom && (
            <text {...caption} y={box.top - 6}>
              {shape}
            </text>
          )}
          {isPart && layout.spacing > 130 * colors.zoom && (
            <text {...caption} y={box.top + box.height + 14 * colors.zoom}>
              {networkText().partShown(map.inputs.length, map.units)}
            </text>
          )}
        </>
      )}
      <rect
        x={box.left}
        y={box.top}
        width={box.width}
        height={box.height}
        fill="none"
        stroke={colors.grid}
      />
    </>
  );
}

function Biases({ layout, layer, map, shading, marked }: Props) {
  const { widthsNow } = namesOf(useWorkbench());
  const colors = palette.value;
  const biases = shading.valuesIn(map).subarray(map.inputs.length * map.units);
  const isMarked = marked?.layer === layer && marked.input === widthsNow()[layer];
  return layout.columns[layer + 1].tiles.map((tile, unit) => {
    const [cx, cy] = inlet(tile);
    const strength = Math.min(Math.sqrt(Math.abs(shading.ofLine(biases[unit]))) * 1.4, 1) || 0;
    const isChosen = isMarked && marked.unit === unit;
    return (
      <circle
        key={unit}
        class="bias"
        {...{ cx, cy, r: biasRadius(tile) }}
        fill={css(tint(colors, signColor(colors, biases[unit]), strength))}
        stroke={isChosen ? colors.ink : colors.muted}
        stroke-width={isChosen ? 2 : 0.75}
      />
    );
  });
}

export function Wires(props: Props) {
  const box = props.layout.heatMaps[props.layer];
  return (
    <>
      {box ? <HeatMapFrame {...props} box={box} /> : <Lines {...props} />}
      <Biases {...props} />
    </>
  );
}
