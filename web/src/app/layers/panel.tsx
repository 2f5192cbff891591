/** Layers: how each is doing, how the gradient fares on its way back, and the gradient check. */

import "./layers.css";
import { range } from "d3-array";
import { useEffect, useState } from "preact/hooks";
import type { LayerHealth } from "../../engine/core/core.mjs";
import { layersText } from "../../i18n/layers";
import { metricsText } from "../../i18n/metrics";
import { brief } from "../../i18n/numbers";
import { risingAxis, type Series, valueAxis } from "../../plots/chart";
import { classColor, css } from "../../plots/palette";
import { layerName } from "../network/names";
import { palette } from "../state/appearance";
import { ask, useQuery } from "../state/connection";
import { runCount } from "../state/editing";
import { LineChart } from "../widgets/line-chart";
import { type Check, CheckTable, verdictOn } from "./check";
import { HealthTable } from "./health";

const twoDigits = (value: number): string => brief(value, 2);

/** At least three powers of ten, so that a healthy network's small differences look small. */
function sizeAxis(series: Series[], label: string) {
  const axis = valueAxis(series, label, true);
  return { ...axis, low: Math.min(axis.low, axis.high / 1000) };
}

function ByDepth({ layers }: { layers: LayerHealth[] }) {
  const text = layersText();
  const ys = layers.map(({ gradientSize }) => gradientSize);
  const series = [
    { name: text.gradientSize, color: palette.value.ink, xs: range(1, ys.length + 1), ys },
  ];
  const across = { low: 0.5, high: ys.length + 0.5, label: text.depth, isWhole: true };
  return (
    <LineChart chart={{ series, across, up: sizeAxis(series, text.byDepth) }} format={twoDigits} />
  );
}

/** The first layer, the last, and the one halfway. */
function OverTime() {
  const { epochs = [], sizes = [] } = useQuery("gradientHistory", null) ?? {};
  const last = sizes.length - 1;
  const shown = [...new Set([0, Math.floor(last / 2), last])].filter((layer) => sizes[layer]);
  const series = shown.map((layer) => ({
    name: layerName(layer),
    color:
      layer === last ? palette.value.muted : css(classColor(palette.value, layer === 0 ? 4 : 2)),
    width: layer === 0 ? 2 : 1.25,
    xs: epochs,
    ys: sizes[layer],
  }));
  const across = risingAxis(series, metricsText().epoch, 2);
  return (
    <LineChart
      chart={{ series, across, up: sizeAxis(series, layersText().overTime) }}
      format={twoDigits}
    />
  );
}

export function LayersPanel() {
  const text = layersText();
  const layers = useQuery("layers", null);
  const [check, setCheck] = useState<Check>();
  useEffect(() => setCheck(undefined), [runCount.value]);
  if (!layers) return null;
  const toggleCheck = async () => setCheck(check ? undefined : await ask("gradientCheck", null));
  return (
    <div class="layers">
      <div class="layers-figures">
        <div class="row">
          <button
            type="button"
            data-part="gradient-check"
            aria-pressed={check !== undefined}
            onClick={toggleCheck}
          >
            {text.check}
          </button>
          <p class={check ? undefined : "help"} role="status">
            {check ? verdictOn(check) : text.sample(layers[0].examples)}
          </p>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <section class="scrolls" tabIndex={0} aria-label={text.table}>
          {check ? <CheckTable {...check} /> : <HealthTable layers={layers} />}
        </section>
      </div>
      <div class="layers-charts">
        <ByDepth layers={layers} />
        <OverTime />
      </div>
    </div>
  );
}
