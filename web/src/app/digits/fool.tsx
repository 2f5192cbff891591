/** A faint change to the pad's image that flips the answer, at a strength that a slider sets. */

import "./fool.css";
import { maxIndex, range } from "d3-array";
import type { Fooling } from "../../engine/digits/inside";
import { STRONGEST_FOOLING } from "../../experiment/view";
import { insideText } from "../../i18n/inside";
import { percent } from "../../i18n/numbers";
import { shellText } from "../../i18n/shell";
import type { Chart } from "../../plots/chart";
import { css } from "../../plots/palette";
import { LineChart } from "../../ui/line-chart";
import { palette } from "../../ui/palette";
import { Select } from "../../ui/select";
import { useWorkbench } from "../context";
import { untrainedOf } from "../untrained";
import { drawingOf } from "./drawing";
import { networksOf } from "./networks";
import { usePadQuery } from "./pad-query";
import { Key, NothingToShow, WhichNetwork } from "./panel-parts";
import { Pixels } from "./pixels";
import { readersOf, useYourNetwork } from "./readers";

function chartOf({ steps, label, target }: Fooling, names: string[], strength: number): Chart {
  const text = insideText();
  const { classes, ink } = palette.value;
  const curve = (each: number) => ({
    name: names[each],
    xs: range(steps.length),
    ys: steps.map(({ probabilities }) => 100 * probabilities[each]),
  });
  return {
    series: [
      { ...curve(label), color: ink, dash: [5, 3] },
      { ...curve(target), color: css(classes[7]) },
    ],
    across: { low: 0, high: STRONGEST_FOOLING, label: text.strengthAxis, isWhole: true },
    up: { low: 0, high: 100, label: text.probability },
    marks: [{ x: strength, label: `${strength}%` }],
  };
}

interface ShownProps {
  title: string;
  step: Fooling["steps"][number];
  names: string[];
  /** The answer before any change. */
  label: number;
}

function Shown({ title, step: { image, probabilities }, names, label }: ShownProps) {
  const read = maxIndex(probabilities);
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <Pixels values={image} description={title} />
      <p class={read === label ? "fool-answer" : "fool-answer fooled"}>
        <strong>{names[read]}</strong> {percent(probabilities[read], 0)}
      </p>
    </figure>
  );
}

export function FoolPanel() {
  const workbench = useWorkbench();
  const { setView, view } = workbench;
  const { isEmpty, isPenDown } = drawingOf(workbench);
  const { classNames, inspected, readsDigits } = networksOf(workbench);
  const { image, versionOf } = readersOf(workbench);
  const text = insideText();
  useYourNetwork();
  const name = inspected.value;
  const names = classNames(name);
  const wanted = view.value.foolAs === "" ? -1 : names.indexOf(view.value.foolAs);
  const isLuck = name === "yours" && untrainedOf(workbench).isUntrained.value;
  const hasNothing = isLuck || (isEmpty.value && !readsDigits.value);
  const { answer: fooling } = usePadQuery(
    hasNothing || isPenDown.value ? undefined : (reader) => reader.fool(name, image.value, wanted),
    [name, versionOf(name), image.value.join(), wanted],
  );
  if (hasNothing) return <NothingToShow />;
  if (!fooling) return null;

  const { steps, label, target, flipsAt, isSample } = fooling;
  const strength = view.value.strength || (flipsAt ?? STRONGEST_FOOLING);
  const [before, after] = [steps[0], steps[strength]];
  // At full colour from a tenth of the way between black and white, so that its growth shows.
  const reach = Math.max(2.55 * strength, 25.5);
  const change = Float32Array.from(after.image, (shade, i) => (shade - before.image[i]) / reach);
  return (
    <div class="fool">
      <div class="fool-controls">
        <WhichNetwork />
        <span class="row">
          {text.target}
          <Select
            label={text.target}
            value={target}
            options={range(names.length).filter((each) => each !== label)}
            nameOf={(each) => names[each]}
            onChange={(each) => setView({ foolAs: names[each], strength: 0 })}
          />
        </span>
        <label class="row fool-strength">
          {text.strength}
          <input
            type="range"
            min={1}
            max={STRONGEST_FOOLING}
            value={strength}
            aria-valuetext={`${strength}%`}
            onInput={(event) => setView({ strength: event.currentTarget.valueAsNumber })}
          />
          <output aria-hidden="true">{strength}%</output>
        </label>
      </div>
      <div class="fool-images" data-figure={shellText().digitPanels.fool}>
        <Shown title={isSample ? text.sample : text.original} step={before} {...{ names, label }} />
        <span aria-hidden="true">+</span>
        <figure>
          <figcaption>{text.change}</figcaption>
          <Pixels values={change} description={text.change} />
          <p class="legend">
            <Key sign={1}>{text.lighter}</Key>
            <Key sign={-1}>{text.darker}</Key>
          </p>
        </figure>
        <span aria-hidden="true">=</span>
        <Shown title={text.changed} step={after} {...{ names, label }} />
      </div>
      <LineChart
        readAt={strength}
        chart={chartOf(fooling, names, strength)}
        format={(y) => percent(y / 100, 0)}
      />
      <p class="help" role="status">
        <b>
          {flipsAt === undefined
            ? text.holds(names[target], STRONGEST_FOOLING)
            : text.flipsAt(names[target], flipsAt)}
        </b>{" "}
        {text.method}
      </p>
    </div>
  );
}
