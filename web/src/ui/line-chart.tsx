import "./line-chart.css";
import { useState } from "preact/hooks";
import { brief } from "../i18n/numbers";
import { boxIn, type Stroke } from "../plots/axes";
import { type Chart, drawChart, indexNear } from "../plots/chart";
import { Canvas } from "./canvas";
import { palette } from "./palette";
import { pointerIn } from "./pointer";

export function LineKey({ color, dash = [] }: Stroke) {
  return (
    <svg class="line-key" viewBox="0 0 18 4" aria-hidden="true">
      <path d="M0 2h18" stroke={color} stroke-width="2.5" stroke-dasharray={dash.join(" ")} />
    </svg>
  );
}

interface Props {
  chart: Chart;
  format(value: number): string;
  /** Where the legend reads while nothing is pointed at, if not at the end. */
  readAt?: number;
}

/** Its legend reads out the last values, or those under the pointer or the arrow keys. */
export function LineChart({ chart, format, readAt }: Props) {
  const [pointedAt, setPointedAt] = useState<number>();
  const { series, across, up } = chart;
  const xs = series[0]?.xs ?? [];
  const index = series.length > 0 ? indexNear(series[0], pointedAt ?? readAt) : -1;
  const snapped = pointedAt === undefined ? undefined : xs[index];
  const readings = series.map((each) => format(each.ys[indexNear(each, snapped ?? readAt)]));
  const place = `${across.label} ${brief(xs[index] ?? 0, 6)}`;

  const point = (event: PointerEvent) => {
    const stage = event.currentTarget as HTMLElement;
    const box = boxIn({ width: stage.offsetWidth, height: stage.offsetHeight }, palette.value.zoom);
    const share = (pointerIn(stage, event)[0] - box.left) / box.width;
    setPointedAt(across.low + share * (across.high - across.low));
  };
  const press = (event: KeyboardEvent) => {
    const move = { ArrowLeft: -1, ArrowRight: 1, Home: -xs.length, End: xs.length }[event.key];
    if (!move) return;
    event.preventDefault();
    setPointedAt(xs[Math.min(Math.max(index + move, 0), xs.length - 1)]);
  };
  const leave = () => setPointedAt(undefined);

  return (
    <div class="line-chart">
      <div class="legend">
        {series.map((each, i) => (
          <span key={each.name}>
            <LineKey {...each} /> {each.name} <b>{readings[i]}</b>
          </span>
        ))}
        {snapped !== undefined && <span class="legend-place">{place}</span>}
      </div>
      <div
        class="stage"
        role="slider"
        tabIndex={0}
        aria-label={up.label}
        aria-valuemin={across.low}
        aria-valuemax={across.high}
        aria-valuenow={snapped ?? across.low}
        aria-valuetext={snapped === undefined ? across.label : `${place}: ${readings.join(", ")}`}
        onPointerMove={point}
        onPointerLeave={leave}
        onBlur={leave}
        onKeyDown={press}
      >
        <Canvas figure={up.label} draw={(sheet) => drawChart(sheet, chart, snapped)} />
      </div>
    </div>
  );
}
