/** Which symbols stand where on a labelled diagram, and their values. */

import type { Address, Trace, WeightMap } from "../../engine/core/core.mjs";
import { type SymbolName, wantsSymbol } from "../../experiment/symbols";
import { lowered, raised } from "../../i18n/numbers";
import type { Box } from "../../plots/axes";
import { heightOfWire, inlet, type Layout, outlet } from "./layout";
import { biasOf } from "./parameters";

export interface Label {
  symbol: string;
  value?: number;
  /** Of its centre. */
  x: number;
  y: number;
  /** The tile that it fills, if it is a unit's output. */
  tile?: Box;
  /** The weight or bias that it names. */
  address?: Address;
  /** Whether its value is for the learner to work out. */
  isAsked?: boolean;
  /** The ends of the wire that it is on. */
  between?: [left: number, right: number];
  /** The symbol that it must stay next to. */
  beside?: string;
}

interface Scene {
  symbols: readonly string[];
  layout: Layout;
  widths: number[];
  maps: WeightMap[];
  /** With one example only. */
  trace?: Trace;
  gradients?: WeightMap[];
  learns: boolean;
  /** Of the type. */
  size: number;
}

/** More weights than this into one unit would only cover each other. */
const MOST_WEIGHTS = 4;
const LINE = 1.9;

const middleOf = ({ left, top, width, height }: Box) => ({
  x: left + width / 2,
  y: top + height / 2,
});
const among = (count: number, index: number): string => (count > 1 ? lowered(index + 1) : "");
const markOf = ({ widths }: Scene, layer: number): string =>
  widths.length > 2 ? `⁽${raised(layer + 1)}⁾` : "";

/** The label in a list, or an empty list if the link does not ask for it. */
function ifWanted<Part>({ symbols }: Scene, name: SymbolName, layer: number, label: Part) {
  const wanted = wantsSymbol(symbols, name, layer + 1);
  return wanted ? [{ ...label, isAsked: wanted === "asked" }] : [];
}

/** The weights into a layer's first unit stand for all of its weights, or without room the matrix does. */
function onWires(scene: Scene, layer: number): Label[] {
  const { layout, maps, gradients, size } = scene;
  const [from, to] = [layout.columns[layer], layout.columns[layer + 1]];
  const mark = markOf(scene, layer);
  const whole = { symbol: `W${mark}`, x: (from.x + to.x) / 2, y: 3.2 * size };
  const fits = !layout.heatMaps[layer] && from.tiles.length <= MOST_WEIGHTS;
  const each = (fits ? from.tiles : []).flatMap((tile, input) => {
    const [start, end] = [outlet(tile), inlet(to.tiles[0])];
    const along = from.tiles.length > 1 ? 0.36 : 0.5;
    const [x, y] = [start[0] + along * (end[0] - start[0]), heightOfWire(start, end, along)];
    const symbol = `w${among(from.tiles.length, input)}${mark}`;
    const at = input * (maps[layer]?.units ?? 0);
    const weight = { symbol, value: maps[layer]?.values[at], address: { layer, input, unit: 0 } };
    const place = { x, y, between: [start[0], end[0]] as [number, number] };
    const gradient = { symbol: `∂L/∂${symbol}`, value: gradients?.[layer]?.gradients[at] };
    return [
      ...ifWanted(scene, "w", layer, { ...weight, ...place }),
      ...ifWanted(scene, "gradient", layer, { ...gradient, ...place, beside: symbol }),
    ];
  });
  const [matrix] = [
    ...ifWanted(scene, "W", layer, whole),
    ...(fits ? [] : ifWanted(scene, "w", layer, whole)),
  ];
  return matrix ? [matrix, ...each] : each;
}

/** Over and under a layer's first unit. */
function aroundUnit(scene: Scene, layer: number): Label[] {
  const { layout, widths, maps, trace, learns, size } = scene;
  const [tile] = layout.columns[layer + 1].tiles;
  const isLast = layer === widths.length - 2;
  const mark = markOf(scene, layer);
  const { x } = middleOf(tile);
  const bias = {
    symbol: `b${mark}`,
    value: maps[layer]?.values[maps[layer].inputs.length * maps[layer].units],
    address: biasOf(widths, layer, 0),
  };
  const values = trace?.layers[layer];
  const want = (name: SymbolName, symbol: string, value?: number) =>
    ifWanted(scene, name, layer, { symbol, value });
  const under = [
    ...(trace && isLast && !learns ? [] : want("z", `z${mark}`, values?.preActivation[0])),
    ...(trace || isLast ? [] : want("a", `a${mark}`)),
    ...(trace || !isLast ? [] : want("output", "ŷ")),
    ...(isLast ? want("y", "y", trace?.wanted[0]) : []),
    ...(isLast ? want("loss", "L", trace?.loss) : []),
    ...want("delta", `δ${mark}`, values?.delta[0]),
  ];
  return [
    ...ifWanted(scene, "b", layer, { ...bias, x, y: tile.top - 1.1 * size }),
    ...under.map((label, i) => ({
      ...label,
      x,
      y: tile.top + tile.height + (1.2 + LINE * i) * size,
    })),
  ];
}

/** One example's numbers take the place of the tiles' pictures. */
function inTiles(scene: Scene, trace: Trace): Label[] {
  const { layout, widths, learns } = scene;
  const outputs = [trace.inputs, ...trace.layers.map(({ output }) => output)];
  const letterOf = (column: number) =>
    column === 0 ? "x" : column < widths.length - 1 ? "a" : learns ? "ŷ" : "z";
  return layout.columns.flatMap(({ tiles }, column) =>
    tiles.map((tile, unit) => {
      const mark = widths.length > 3 && letterOf(column) === "a" ? markOf(scene, column - 1) : "";
      const symbol = letterOf(column) + among(tiles.length, unit) + mark;
      const address = column > 0 ? biasOf(widths, column - 1, unit) : undefined;
      return { symbol, value: outputs[column]?.[unit], tile, address, ...middleOf(tile) };
    }),
  );
}

export function labelsFor(scene: Scene): Label[] {
  const { layout, trace } = scene;
  if (layout.isFolded) return [];
  const beside = [aroundUnit, onWires].flatMap((labelsOf) =>
    layout.heatMaps.flatMap((_, layer) => labelsOf(scene, layer)),
  );
  return trace ? [...inTiles(scene, trace), ...beside] : beside;
}
