import "./plot.css";
import { useMemo, useRef } from "preact/hooks";
import { DRAWN_CLASSES } from "../../experiment/experiment";
import { resultText } from "../../i18n/result";
import { type Box, boxIn } from "../../plots/axes";
import { drawResult, type ResultScene } from "../../plots/result";
import { countShown, type Scatter } from "../../plots/scatter";
import { AxisSymbols } from "../../ui/axis-symbols";
import { Canvas } from "../../ui/canvas";
import { palette } from "../../ui/palette";
import { useSize } from "../../ui/size";
import { useQuery, useWorkbench } from "../context";
import { namesOf } from "../names";
import { selectionOf } from "../selection";
import { untrainedOf } from "../untrained";
import { useVisitedQuery } from "../visit";
import { DrawingSurface } from "./drawing-surface";
import { Legend } from "./legend";
import { Task } from "./task";
import { Toolbar } from "./toolbar";

const FIELD_SIDE = 100;
const CURVE_CELLS = 300;

/** Draws on every frame of training, so it holds nothing but the canvas. */
function Picture({ scatter, isSquare, box }: { scatter: Scatter; isSquare: boolean; box: Box }) {
  const workbench = useWorkbench();
  const { columnName, targetName, plottedColumns, plottedTarget } = namesOf(workbench);
  const { highlight, spotlight, selectedCell, visited } = selectionOf(workbench);
  const isCurve = workbench.workspace.value === "curve";
  const { across, up } = plottedColumns();
  const { points } = scatter;
  const view = workbench.view.value;
  const [width, height] = isCurve ? [CURVE_CELLS, 1] : [FIELD_SIDE, FIELD_SIDE];
  const target = plottedTarget();
  const grid = { width, height, xColumn: across, yColumn: up, target };
  const encodes = workbench.settings.value.task === "autoencoder";
  const field = useVisitedQuery("field", encodes ? undefined : grid);
  const pieces = useVisitedQuery("pieces", isCurve && view.pieces ? grid : undefined);
  const hasOneColumn = across === up;
  const names = [columnName(across), hasOneColumn ? targetName(target) : columnName(up)];
  const hasSymbols = !!view.lesson && names.every((name) => name.length <= 2);
  const example = highlight.value?.example;
  const scene: ResultScene = {
    scatter,
    across: { ...points.across, label: hasSymbols ? "" : names[0] },
    up: { ...points.up, label: hasSymbols ? "" : names[1] },
    isCurve,
    isSquare,
    field: countShown(scatter) > 0 ? field : undefined,
    isGuess: untrainedOf(workbench).isUntrained.value && !visited.value,
    regions: {
      offValue: workbench.architecture.value?.offValue ?? 0,
      isSolid: view.solid,
    },
    spotlight: spotlight.value?.field,
    pieces: pieces && { values: pieces, cells: CURVE_CELLS },
    returned: useQuery(
      "returnedPoints",
      encodes ? { across, up, showTest: view.showTest } : undefined,
    ),
    selected: useQuery("rowsInCell", selectedCell.value),
    followed: example && {
      x: example.raw[across],
      y: hasOneColumn ? example.targets[target] : example.raw[up],
      target: example.targets[target],
    },
  };
  const text = resultText();
  return (
    <>
      <Canvas
        figure={text.result}
        description={text.describe(isCurve, countShown(scatter))}
        draw={(sheet) => drawResult(sheet, scene)}
      />
      {hasSymbols && <AxisSymbols box={box} across={names[0]} up={names[1]} />}
    </>
  );
}

export function Plot() {
  const text = resultText();
  const stage = useRef<HTMLDivElement>(null);
  const workbench = useWorkbench();
  const { task, dimensions, data } = workbench.settings.value;
  const isCurve = workbench.workspace.value === "curve";
  const isSquare = !isCurve && data !== "table";
  const box = boxIn(useSize(stage), palette.value.zoom, isSquare);
  const { showTest } = workbench.view.value;
  const { plottedColumns, plottedTarget, targetCount } = namesOf(workbench);
  const points = useQuery("points", { ...plottedColumns(), target: plottedTarget() });
  const isPlain = isCurve || task === "autoencoder";
  const coloring = task === "classification" ? "class" : isPlain ? "plain" : "target";
  const scatter = useMemo(
    (): Scatter | undefined => points && { points, coloring, showsHeldOut: showTest },
    [points, showTest, coloring],
  );
  const takesPoints = data !== "table" && targetCount() === 1 && (isCurve || dimensions === 2);
  const takesClicks = takesPoints && !workbench.isLocked("points") && !workbench.isHidden("points");
  const labels = isPlain ? 1 : task === "regression" ? 2 : DRAWN_CLASSES;
  const { spotlight, visited } = selectionOf(workbench);
  const lit = spotlight.value ?? visited.value;
  return (
    <div class="result-plot">
      <Task takesClicks={takesClicks} />
      <div class="stage" ref={stage}>
        {scatter && <Picture {...{ scatter, isSquare, box }} />}
        {scatter && takesClicks && (
          <DrawingSurface box={box} scatter={scatter} isCurve={isCurve} labels={labels} />
        )}
        {scatter && countShown(scatter) === 0 && (
          <p class="invitation">{isCurve ? text.sketchHere : text.clickHere}</p>
        )}
        {lit && <p class="spotlight-name">{lit.name}</p>}
      </div>
      {takesPoints && <Toolbar labels={labels} isCurve={isCurve} />}
      {scatter && <Legend scatter={scatter} />}
    </div>
  );
}
