import { useMemo, useRef } from "preact/hooks";
import type { Points } from "../../engine/queries/data";
import { DRAWN_CLASSES } from "../../experiment/experiment";
import { resultText } from "../../i18n/result";
import { boxIn } from "../../plots/axes";
import { drawResult, type ResultScene } from "../../plots/result";
import { countShown, type Scatter } from "../../plots/scatter";
import { palette } from "../state/appearance";
import { useQuery } from "../state/connection";
import { columnName, targetName } from "../state/names";
import { isLocked } from "../state/parts";
import * as store from "../state/store";
import { Canvas } from "../widgets/canvas";
import { useSize } from "../widgets/size";
import { Easel } from "./easel";
import { Legend } from "./legend";
import { Toolbar } from "./toolbar";

const FIELD_SIDE = 100;
const CURVE_CELLS = 300;

/** The data's columns along the two axes. With one column, it is on both. */
export function plottedColumns(): { across: number; up: number } {
  const last = store.settings.value.dimensions - 1;
  const { across, up } = store.view.value;
  const [x, y] = [Math.min(across, last), Math.min(up, last)];
  return last <= 1 || x === y ? { across: 0, up: Math.min(last, 1) } : { across: x, up: y };
}

const isCurve = (): boolean => store.workspace.value === "curve";
const isSquare = (): boolean => !isCurve() && store.settings.value.data !== "table";

/** Draws on every frame of training, so it holds nothing but the canvas. */
function Picture({ scatter }: { scatter: Scatter }) {
  const { across, up } = plottedColumns();
  const { points } = scatter;
  const view = store.view.value;
  const [width, height] = isCurve() ? [CURVE_CELLS, 1] : [FIELD_SIDE, FIELD_SIDE];
  const grid = { width, height, xColumn: across, yColumn: up };
  const field = useQuery("field", grid);
  const pieces = useQuery("pieces", isCurve() && view.pieces ? grid : undefined);
  const hasOneColumn = across === up;
  const scene: ResultScene = {
    scatter,
    across: { ...points.across, label: columnName(across) },
    up: { ...points.up, label: hasOneColumn ? targetName() : columnName(up) },
    isCurve: isCurve(),
    isSquare: isSquare(),
    field: countShown(scatter) > 0 ? field : undefined,
    regions: {
      offValue: store.architecture.value?.head.output === "tanh" ? -1 : 0,
      isSolid: view.solid,
    },
    spotlight: store.spotlight.value?.field,
    pieces: pieces && { values: pieces, cells: CURVE_CELLS },
    selected: useQuery("rowsInCell", store.selectedCell.value),
  };
  const text = resultText();
  return (
    <Canvas
      figure={text.result}
      description={text.describe(isCurve(), countShown(scatter))}
      draw={(sheet) => drawResult(sheet, scene)}
    />
  );
}

function scatterOf(points: Points, showsHeldOut: boolean): Scatter {
  const hasClasses = store.settings.value.task === "classification";
  return { points, coloring: hasClasses ? "class" : isCurve() ? "plain" : "target", showsHeldOut };
}

export function Plot() {
  const text = resultText();
  const stage = useRef<HTMLDivElement>(null);
  const box = boxIn(useSize(stage), palette.value.zoom, isSquare());
  const { task, dimensions, data } = store.settings.value;
  const { showTest } = store.view.value;
  const points = useQuery("points", plottedColumns());
  const scatter = useMemo(() => points && scatterOf(points, showTest), [points, showTest, task]);
  const takesPoints = data !== "table" && (isCurve() || dimensions === 2);
  const labels = isCurve() ? 1 : task === "regression" ? 2 : DRAWN_CLASSES;
  const lit = store.spotlight.value;
  return (
    <div class="result-plot">
      <div class="stage" ref={stage}>
        {scatter && <Picture scatter={scatter} />}
        {scatter && takesPoints && !isLocked("points") && (
          <Easel box={box} scatter={scatter} isCurve={isCurve()} labels={labels} />
        )}
        {scatter && countShown(scatter) === 0 && (
          <p class="invitation">{isCurve() ? text.sketchHere : text.clickHere}</p>
        )}
        {lit && <p class="spotlight-name">{lit.name}</p>}
      </div>
      {takesPoints && <Toolbar labels={labels} isCurve={isCurve()} />}
      {scatter && <Legend scatter={scatter} />}
    </div>
  );
}
