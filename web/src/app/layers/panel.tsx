/** Layers: how each is doing, how the gradient fares on its way back, and the gradient check. */

import "./layers.css";
import { useEffect, useState } from "preact/hooks";
import { layersText } from "../../i18n/layers";
import { networkText } from "../../i18n/network";
import { useQuery, useWorkbench } from "../context";
import { Part } from "../part";
import { GradientCharts } from "./charts";
import { type Check, CheckTable, verdictOn } from "./check";
import { HealthTable } from "./health";

export function LayersPanel() {
  const { ask, run, setView, view } = useWorkbench();
  const text = layersText();
  const layers = useQuery("layers", null);
  const [check, setCheck] = useState<Check>();
  useEffect(() => setCheck(undefined), [run.value]);
  if (!layers) return null;
  const { health } = view.value;
  if (health === "depth") return <GradientCharts isByDepthOnly />;
  if (health === "outputs") return <HealthTable layers={layers} isOutputsOnly />;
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
          <Part name="panel-backprop">
            <button type="button" onClick={() => setView({ panel: "backprop" })}>
              {networkText().panels.backprop}
            </button>
          </Part>
          <p class={check ? undefined : "help"} role="status">
            {check ? verdictOn(check) : text.sample(layers[0].examples)}
          </p>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <section class="scrolls" tabIndex={0} aria-label={text.table}>
          {check ? <CheckTable {...check} /> : <HealthTable layers={layers} />}
        </section>
      </div>
      <GradientCharts />
    </div>
  );
}
