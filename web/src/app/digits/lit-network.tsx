/** The network that answers, lit by the picked mark: its pixels, each layer, and a bar a class. */

import "./lit-network.css";
import { cross, greatest, range, sum } from "d3-array";
import { Fragment } from "preact";
import type { ReaderName } from "../../engine/digits/pad-reader";
import { NO_SYMBOL, SYMBOLS } from "../../engine/digits/writing";
import { shuffled } from "../../engine/pixel-order";
import { digitsText } from "../../i18n/digits";
import { networkText } from "../../i18n/network";
import { useQuery, useWorkbench } from "../context";
import { Bars } from "./bars";
import { networksOf } from "./networks";
import { Pixels } from "./pixels";
import { readersOf } from "./readers";
import { reveal } from "./reveal";
import { UnitGrid } from "./unit-grid";

const linesFrom = (top: number, height: number): string =>
  cross(range(6), range(6), (a, b) => `M0 ${top + (height * a) / 5}L1 ${0.04 + 0.184 * b}`).join(
    "",
  );

/** Says that each unit hears all those before it. It shows no weights. */
function Lines({ isFirst }: { isFirst: boolean }) {
  return (
    <svg class="lit-lines" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <path d={isFirst ? linesFrom(0.38, 0.24) : linesFrom(0.04, 0.92)} />
    </svg>
  );
}

/**
 * Each bar's output units. Beside the ten digits, the built-in reader's signs share one, and so do
 * its ways of saying that a mark is none.
 */
const BUILT_IN_BARS = [
  ...range(10).map((digit) => [digit]),
  range(10, NO_SYMBOL),
  range(NO_SYMBOL, SYMBOLS.length),
];

interface OutputProps {
  name: ReaderName;
  open?: number;
  onOpen?(unit: number): void;
}

function Outputs({ name, open, onOpen }: OutputProps) {
  const workbench = useWorkbench();
  const { answerOf, widthsOf } = readersOf(workbench);
  const names = networksOf(workbench).classNames(name);
  const { probabilities, label } = answerOf(name) ?? {};
  if (name === "yours") {
    // A lone output stands for the second class.
    const skipped = Number(widthsOf(name).at(-1) === 1);
    return (
      <Bars
        {...{ names, probabilities }}
        open={open === undefined ? open : open + skipped}
        onOpen={onOpen && ((bar) => onOpen(Math.max(bar - skipped, 0)))}
      />
    );
  }
  const shareOf = (unit: number) => probabilities?.[unit] ?? 0;
  const leaders = BUILT_IN_BARS.map((units) => greatest(units, shareOf) as number);
  const nameOf = (unit: number) =>
    unit >= NO_SYMBOL
      ? names[NO_SYMBOL]
      : unit < 10 || unit === label
        ? names[unit]
        : digitsText().sign;
  return (
    <Bars
      names={leaders.map(nameOf)}
      probabilities={probabilities && BUILT_IN_BARS.map((units) => sum(units, shareOf))}
      open={BUILT_IN_BARS.findIndex((units) => units.includes(open ?? -1))}
      onOpen={onOpen && ((bar) => onOpen(leaders[bar]))}
    />
  );
}

export function LitNetwork({ name }: { name: ReaderName }) {
  const workbench = useWorkbench();
  const { canOpenUnits, openUnit, showUnit } = networksOf(workbench);
  const { answerOf, image, widthsOf } = readersOf(workbench);
  const text = digitsText();
  const answer = answerOf(name);
  const order = useQuery("pixelOrder", name === "yours" ? null : undefined);
  const pixels = order?.length ? shuffled(image.value, order) : image.value;
  const hidden = widthsOf(name).slice(1, -1);
  const opening = (depth: number) => ({
    open: openUnit.value?.depth === depth ? openUnit.value.unit : undefined,
    onOpen: !canOpenUnits.value
      ? undefined
      : (unit: number) => {
          showUnit(depth, unit);
          reveal(workbench, "inside");
        },
  });
  return (
    <div class={hidden.length > 3 ? "lit-network deep" : "lit-network"}>
      <figure class="lit-pixels">
        <figcaption>
          {text.pixels} <small>{order?.length ? text.shuffled : "28 × 28"}</small>
        </figcaption>
        <Pixels values={pixels} description={text.inputImage} />
      </figure>
      {hidden.map((units, depth) => {
        const outputs = answer?.activations[depth];
        const active = outputs?.reduce((count, output) => count + Number(output > 0), 0);
        const count = active === undefined ? text.unitCount(units) : text.unitsOn(active, units);
        const layer = networkText().layer(depth + 1);
        return (
          <Fragment key={depth}>
            <Lines isFirst={depth === 0} />
            <figure class="lit-layer">
              <figcaption>
                {hidden.length > 3 ? depth + 1 : layer} <small>{count}</small>
              </figcaption>
              <UnitGrid {...{ units, outputs, ...opening(depth) }} label={`${layer}: ${count}`} />
            </figure>
          </Fragment>
        );
      })}
      <Lines isFirst={hidden.length === 0} />
      <figure class="lit-outputs">
        <figcaption>
          {networkText().output} <small>{text.probability}</small>
        </figcaption>
        <Outputs name={name} {...opening(hidden.length)} />
      </figure>
    </div>
  );
}
