/** The first hidden layer's activation, or else the output's, as a graph with its slope. */

import "./graph.css";
import { useRef } from "preact/hooks";
import { figureText } from "../../i18n/figure";
import { optionName } from "../../i18n/settings";
import { boxIn, drawAxes, drawLine, inside, scalesFor } from "../../plots/axes";
import type { Sheet } from "../../plots/sheet";
import { AxisSymbols } from "../../ui/axis-symbols";
import { Canvas } from "../../ui/canvas";
import { LineKey } from "../../ui/line-chart";
import { palette } from "../../ui/palette";
import { useSize } from "../../ui/size";
import { useQuery, useWorkbench } from "../context";

const ACROSS = { low: -4, high: 4, label: "" };
const SLOPE_DASH = [5, 4];

export function ActivationGraph() {
  const { architecture } = useWorkbench();
  const text = figureText();
  const stage = useRef<HTMLDivElement>(null);
  const { ink, muted, zoom } = palette.value;
  const box = boxIn(useSize(stage), zoom);
  const { activations = [], head } = architecture.value ?? {};
  const name =
    activations[0] ?? (head?.output === "softmax" ? "sigmoid" : head?.output) ?? "linear";
  const graph = useQuery("activationGraph", { name, reach: ACROSS.high });
  const { values = [], slopes = [] } = graph ?? {};
  const up = {
    low: Math.min(0, ...values, ...slopes) - 0.1,
    high: Math.max(1, ...values, ...slopes) + 0.1,
    label: "",
  };
  const draw = (sheet: Sheet) => {
    const { y } = scalesFor(box, ACROSS, up);
    const at = (heights: ArrayLike<number>) => (i: number) =>
      [box.left + (i / (heights.length - 1)) * box.width, y(heights[i])] as [number, number];
    drawAxes(sheet, box, ACROSS, up, true);
    inside(sheet, box, () => {
      drawLine(sheet, slopes.length, at(slopes), { color: muted, width: 1.5, dash: SLOPE_DASH });
      drawLine(sheet, values.length, at(values), { color: ink, width: 3 });
    });
  };
  const called = optionName("activation", name);
  return (
    <figure class="card activation-graph" data-part="activation-graph">
      <div class="stage" ref={stage}>
        <Canvas figure={called} description={text.graphOf(called)} draw={draw} />
        <AxisSymbols box={box} across="z" up={activations.length > 0 ? "a" : "ŷ"} />
      </div>
      <figcaption class="legend">
        <span>
          <LineKey color={ink} /> {called}
        </span>
        <span>
          <LineKey color={muted} dash={SLOPE_DASH} /> {text.slope}
        </span>
      </figcaption>
    </figure>
  );
}
