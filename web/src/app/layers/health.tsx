/** Each layer's outputs, weights and gradients as small histograms, with their figures. */

import { max } from "d3-array";
import type { Blockage, Distribution, LayerHealth } from "../../engine/core/core.mjs";
import { layersText } from "../../i18n/layers";
import { networkText } from "../../i18n/network";
import { brief, percent } from "../../i18n/numbers";
import { css, signColor } from "../../plots/palette";
import { palette } from "../../ui/palette";
import { useWorkbench } from "../context";
import { namesOf } from "../names";

const KINDS = ["outputs", "weights", "gradients"] as const;
const NORM_SYMBOLS = { outputs: "u", weights: "γ", gradients: "" };

function Histogram({ counts }: { counts: Int32Array }) {
  const colors = palette.value;
  const tallest = max(counts) ?? 1;
  const middle = (counts.length - 1) / 2;
  // Heights are square roots, so that a spike at zero leaves the tails visible.
  const bars = (sign: number) =>
    Array.from(counts, (count, bin) => {
      const height = (10 * Math.sqrt(count / tallest)).toFixed(1);
      return Math.sign(bin - middle) === sign && count > 0
        ? `M${bin} 10v-${height}h1v${height}`
        : "";
    }).join("");
  return (
    <svg
      class="histogram"
      viewBox={`0 0 ${counts.length} 10`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={bars(-1)} fill={css(signColor(colors, -1))} />
      <path d={bars(0)} fill={colors.muted} />
      <path d={bars(1)} fill={css(signColor(colors, 1))} />
    </svg>
  );
}

/** One digit before an exponent and else two, so that columns keep their width. */
const short = (value: number): string =>
  brief(value, Math.abs(value) < 0.01 || Math.abs(value) >= 1e7 ? 1 : 2, 0.01);

function Summary({
  low,
  high,
  mean,
  variance,
  histogram,
  symbol,
}: Distribution & { symbol?: string }) {
  if (histogram.length === 0) return <>–</>;
  return (
    <div class="distribution">
      <Histogram counts={histogram} />
      <span>
        {symbol && <b>{symbol}&nbsp;</b>}
        {short(low)} … {short(high)}
      </span>
      <span class="aside">
        μ&nbsp;{short(mean)} σ²&nbsp;{short(variance)}
      </span>
    </div>
  );
}

function Idle({ dead, saturated }: Blockage) {
  const text = layersText();
  const [share, word] = Number.isNaN(dead) ? [saturated, text.saturated] : [dead, text.dead];
  if (Number.isNaN(share)) return <>–</>;
  return (
    <span class={share >= 0.5 ? "idle many" : "idle"}>
      <b>{percent(share, 0)}</b> {word}
    </span>
  );
}

export function HealthTable({
  layers,
  isOutputsOnly,
}: {
  layers: LayerHealth[];
  isOutputsOnly?: boolean;
}) {
  const kinds = KINDS.slice(0, isOutputsOnly ? 1 : undefined);
  const { layerName } = namesOf(useWorkbench());
  const text = layersText();
  return (
    <table
      class={`figures health ${isOutputsOnly ? "outputs-only" : ""}`}
      data-figure={networkText().panels.layers}
    >
      <thead>
        <tr>
          <th scope="col">{text.layer}</th>
          {kinds.map((kind) => (
            <th key={kind} scope="col">
              {text.kinds[kind]}
            </th>
          ))}
          <th scope="col" title={text.idleHelp}>
            {text.idle}
          </th>
        </tr>
      </thead>
      <tbody>
        {layers.map((health) => (
          <tr key={health.kind + health.depth} data-kind={health.kind}>
            <th scope="row">
              {health.kind === "dense"
                ? layerName(health.depth)
                : (text.norms[health.kind] ?? health.kind)}
            </th>
            {kinds.map((kind) => (
              <td key={kind}>
                <Summary
                  {...health[kind]}
                  symbol={health.kind in text.norms ? NORM_SYMBOLS[kind] : undefined}
                />
              </td>
            ))}
            <td>
              <Idle {...health.blockage} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
