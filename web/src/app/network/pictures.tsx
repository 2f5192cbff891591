/** The canvas under the diagram, with the tiles and heat maps, and the unit in the large plot. */

import { sum } from "d3-array";
import { useLayoutEffect } from "preact/hooks";
import type { Grid, WeightMap } from "../../engine/core/core.mjs";
import { hasImages } from "../../experiment/settings";
import { controlsText } from "../../i18n/controls";
import { classColor } from "../../plots/palette";
import { drawHeatMaps, drawTiles, type Picture } from "../../plots/tiles";
import { Canvas } from "../../ui/canvas";
import { palette } from "../../ui/palette";
import type { Workbench } from "../../workbench";
import { useQuery, useWorkbench } from "../context";
import { namesOf } from "../names";
import { selectionOf } from "../selection";
import { type Layout, MOST_TILES } from "./layout";
import { splitHeatMap } from "./parameters";
import { largestSize, type Shading } from "./shading";

function gridOf(workbench: Workbench, side: number): Grid | undefined {
  const { settings } = workbench;
  const { plottedColumns } = namesOf(workbench);
  const { task, dimensions, data } = settings.value;
  if (task === "none" || (dimensions > 2 && data !== "table")) return undefined;
  const { across, up } = plottedColumns();
  return { width: side, height: across === up ? 1 : side, xColumn: across, yColumn: up };
}

/** Onto −1 to 1, in place. A lone output that decides between two classes spans both colours. */
function signed(
  workbench: Workbench,
  values: Float32Array,
  column: number,
  least = 1,
): Float32Array {
  const { architecture } = workbench;
  const { widths, classes = 0, offValue } = architecture.value ?? {};
  const isLast = column + 1 === widths?.length;
  const decides = isLast && classes > widths[column] && offValue === 0;
  const scale = decides ? 2 : 1 / Math.max(largestSize(values), least);
  for (let i = 0; i < values.length; i++) values[i] = values[i] * scale - Number(decides);
  return values;
}

/** Shows one unit in the large plot, for as long as this is on screen. */
export function Spotlight({ column, unit }: { column: number; unit: number }) {
  const workbench = useWorkbench();
  const { unitName } = namesOf(workbench);
  const { spotlight } = selectionOf(workbench);
  const grid = gridOf(workbench, 80);
  const field = useQuery("unitField", grid && { grid, column, unit });
  useLayoutEffect(() => {
    if (!field?.values) return;
    const values = signed(workbench, field.values, field.column);
    spotlight.value = { name: unitName(field.column, field.unit), field: { ...field, values } };
    return () => {
      spotlight.value = undefined;
    };
  }, [field]);
  return null;
}

function heatMapsOf({ heatMaps }: Layout, maps: WeightMap[], shading: Shading): Picture[] {
  return heatMaps.flatMap((box, layer) => {
    const map = maps[layer];
    if (!box || !map) return [];
    const [width, height] = [map.units, map.inputs.length];
    const values = shading.ofHeatMap(map);
    const { weights, biases } = splitHeatMap(box, height);
    return [
      { box: weights, width, height, values, isTopDown: true },
      { box: biases, width, height: 1, values: values.subarray(width * height) },
    ];
  });
}

interface Props {
  layout: Layout;
  maps: WeightMap[];
  shading: Shading;
}

export function Pictures({ layout, maps, shading }: Props) {
  const workbench = useWorkbench();
  const { settings } = workbench;
  const { widthsNow } = namesOf(workbench);
  const { drawnExample, highlight } = selectionOf(workbench);
  const widths = widthsNow();
  const grid = gridOf(workbench, sum(widths) > 30 ? 24 : 40);
  const showsWeights = hasImages(settings.value);
  const hasTiles = !layout.isFolded && (grid || showsWeights);
  const fields = useQuery("tiles", hasTiles ? { grid, units: MOST_TILES } : undefined);
  const last = widths.length - 1;
  // Only a plot of regions gives the classes colours.
  const hasClassUnits = settings.value.task === "classification" && widths[last] > 1 && grid;
  // With no plane to draw over, the tiles show one example on its way through.
  const first = useQuery("firstExample", grid || layout.isFolded ? undefined : null);
  const examples = highlight.value?.values ?? drawnExample.value ?? first;

  const tiles = layout.columns.flatMap((shown, column) =>
    shown.tiles.flatMap((box, unit): Picture[] => {
      const { width = 0, height = 0, columns = [] } = fields ?? {};
      const values = columns[column]?.slice(unit * width * height, (unit + 1) * width * height);
      const color = hasClassUnits && column === last ? classColor(palette.value, unit) : undefined;
      if (values?.length && showsWeights) {
        return [
          { box, width, height, values: signed(workbench, values, -1, 1e-9), isTopDown: true },
        ];
      }
      if (values?.length)
        return [{ box, width, height, values: signed(workbench, values, column), color }];
      const example = examples?.[column];
      if (!example) return [];
      if (showsWeights && shown.tiles.length === 1 && widths[column] === widths[0]) {
        return [{ box, width: 28, height: 28, values: example, isTopDown: true }];
      }
      const share = (0.8 * example[unit]) / Math.max(largestSize(example), 1e-30);
      return [{ box, width: 1, height: 1, values: Float32Array.of(share), color }];
    }),
  );
  return (
    <Canvas
      figure={controlsText().network}
      draw={(sheet) => {
        drawTiles(sheet, tiles);
        drawHeatMaps(sheet, heatMapsOf(layout, maps, shading));
      }}
    />
  );
}
