/** What the next step of training will do to one weight, and a button that takes that step. */

import "./update.css";
import { useState } from "preact/hooks";
import type { Update } from "../../engine/core/core.mjs";
import type { ResultOf } from "../../engine/queries";
import type { Experiment } from "../../experiment/experiment";
import type { Settings } from "../../experiment/settings";
import { brief, raised } from "../../i18n/numbers";
import { stepsText } from "../../i18n/steps";
import { useQuery, useWorkbench } from "../context";
import { type StageProps, WeightChooser } from "./choosers";
import { type Equation, Equations, operand, Working } from "./working";

/** A step is often a thousandth of the weight, so four digits would hide it. */
const DIGITS = 6;

const exact = (value: number): string => operand(value, DIGITS);

const line = (symbol: string, formula: string, numbers: string, value: number): Equation => ({
  symbol,
  formula,
  numbers,
  value,
  digits: DIGITS,
});

/** `w` and `used` are the symbols of the parameter, and of the gradient that the optimiser gets. */
function optimizerLines(update: Update, s: Settings, w: string, used: string): Equation[] {
  const [before, rate, g] = [update.before, update.rate, update.clipped].map(exact);
  const [m, v, t] = [exact(update.mean), exact(update.square), raised(update.optimizerSteps)];
  const mean = (keep: number, share: string) =>
    line(
      "m′",
      `${keep} m + ${share}${used}`,
      `${keep} · ${exact(update.meanBefore)} + ${share && `${share}· `}${g}`,
      update.mean,
    );
  const square = (keep: number, share: number) =>
    line(
      "v′",
      `${keep} v + ${share} ${used}²`,
      `${keep} · ${exact(update.squareBefore)} + ${share} · ${g}²`,
      update.square,
    );
  const isDecaying = s.optimizer === "adamw";
  const moved = (formula: string, numbers: string) =>
    line(
      `${w}′`,
      `${w}${isDecaying ? ` · (1 − η · ${s.decay})` : ""} − η · ${formula}`,
      `${before}${isDecaying ? ` · (1 − ${rate} · ${s.decay})` : ""} − ${rate} · ${numbers}`,
      update.after,
    );
  if (s.optimizer === "sgd") return [moved(used, g)];
  if (s.optimizer === "momentum") return [mean(s.momentum, ""), moved("m′", m)];
  if (s.optimizer === "rmsprop") {
    return [square(0.99, 0.01), moved(`${used} / (√v′ + ε)`, `${g} / (√${v} + 1e−8)`)];
  }
  return [
    mean(0.9, "0.1 "),
    square(0.999, 0.001),
    moved(
      "(m′ / (1 − 0.9ᵗ)) / (√(v′ / (1 − 0.999ᵗ)) + ε)",
      `(${m} / (1 − 0.9${t})) / (√(${v} / (1 − 0.999${t})) + 1e−8)`,
    ),
  ];
}

function linesOf(update: Update, s: Settings, w: string): (Equation | false)[] {
  const text = stepsText();
  const { before, gradient, penalized, clipped } = update;
  const share = (of: string) => (s.penalty === "l1" ? `sign(${of})` : of);
  const withPenalty = penalized === gradient ? "g" : "g′";
  const used = clipped === penalized ? withPenalty : withPenalty === "g" ? "g′" : "g″";
  return [
    line(w, "", "", before),
    line("g", text.batchMean(update.batch), "", gradient),
    penalized !== gradient &&
      line(
        withPenalty,
        `g + λ · ${share("w")}`,
        `${exact(gradient)} + ${s.lambda} · ${share(exact(before))}`,
        penalized,
      ),
    clipped !== penalized &&
      line(used, `${withPenalty} · ${s.clip} / ‖${text.wholeGradient}‖`, "", clipped),
    ...optimizerLines(update, s, w, used),
  ];
}

export function UpdateStage(props: StageProps) {
  const { isLocked, halt, phase, run, experiment, settings, step } = useWorkbench();
  const text = stepsText();
  const { address } = props.trace;
  const isPaused = phase.value === "paused";
  const update = useQuery("update", isPaused ? address : undefined);
  const [taken, setTaken] = useState<ResultOf<"update"> & { run: string; of: Experiment }>();
  const w = address.input === props.course.widths[address.layer] ? "b" : "w";
  const follows =
    update &&
    taken?.step === update.step - 1 &&
    taken.run === run.value &&
    String(Object.values(taken.address)) === String(Object.values(update.address));
  const isOver = halt.value === "diverged" || halt.value === "stopped-early";
  const take = () => {
    setTaken(update && { ...update, run: run.value, of: experiment.value });
    return step("batch", 1);
  };
  const choosers = <WeightChooser {...props} />;
  return (
    <Working says={text.says.update[settings.value.optimizer]} choosers={choosers}>
      <div class="update">
        {update ? (
          <Equations lines={linesOf(update, settings.value, w)} />
        ) : (
          !isPaused && <p class="hint">{text.pauseFirst}</p>
        )}
        <div class="row">
          <button type="button" disabled={isLocked("step") || isOver} onClick={take}>
            {text.take}
          </button>
          <span class="help" role="status">
            {follows && text.taken(brief(taken.before, DIGITS), brief(taken.after, DIGITS))}
            {follows &&
              taken.of !== experiment.value &&
              exact(update.before) !== exact(taken.after) &&
              text.edited(brief(update.before, DIGITS))}
          </span>
        </div>
      </div>
    </Working>
  );
}
