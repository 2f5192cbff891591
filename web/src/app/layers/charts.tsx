/** The size of each layer's gradient, against depth and over time. */

import { range } from "d3-array";
import { layersText } from "../../i18n/layers";
import { metricsText } from "../../i18n/metrics";
import { brief } from "../../i18n/numbers";
import type { Axis } from "../../plots/axes";
import { risingAxis, type Series, valueAxis } from "../../plots/chart";
import { classColor, css } from "../../plots/palette";
import { LineChart } from "../../ui/line-chart";
import { palette } from "../../ui/palette";
import { useQuery, useWorkbench } from "../context";
import { namesOf } from "../names";

const twoDigits = (value: number): string => brief(value, 2);
const power = (value: number): string => brief(value, 3, 0.01);

/** At least three powers of ten, so that a healthy network's small differences look small. */
function SizeChart({ series, across, label }: { series: Series[]; across: Axis; label: string }) {
  const axis = valueAxis(series, label, true);
  const up = { ...axis, low: Math.min(axis.low, axis.high / 1000), format: power };
  return <LineChart chart={{ series, across, up }} format={twoDigits} />;
}

export function GradientCharts({ isByDepthOnly = false }) {
  const { layerName } = namesOf(useWorkbench());
  const text = layersText();
  const colors = palette.value;
  const { epochs = [], sizes = [] } = useQuery("gradientHistory", null) ?? {};
  const last = sizes.length - 1;
  const depths = range(1, last + 2);
  const byDepth = [
    {
      name: text.now,
      color: colors.ink,
      xs: depths,
      ys: sizes.map((each) => each[each.length - 1]),
    },
    {
      name: text.atStart,
      color: colors.muted,
      width: 1,
      dash: [3, 3],
      xs: depths,
      ys: sizes.map(([first]) => first),
    },
  ];
  const overTime = [...new Set([0, last])]
    .filter((layer) => sizes[layer])
    .map((layer) => ({
      name: layerName(layer),
      color: layer === last ? colors.ink : css(classColor(colors, 4)),
      xs: epochs,
      ys: sizes[layer],
    }));
  const depth = { low: 0.5, high: last + 1.5, label: text.depth, isWhole: true };
  return (
    <div class="layers-charts" title={text.sizeHelp}>
      <SizeChart series={byDepth} across={depth} label={isByDepthOnly ? text.size : text.byDepth} />
      {!isByDepthOnly && (
        <SizeChart
          series={overTime}
          across={risingAxis(overTime, metricsText().epoch, 2)}
          label={text.overTime}
        />
      )}
    </div>
  );
}
