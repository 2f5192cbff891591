/** The network that answers, lit by the picked mark: its pixels, each layer, and a bar a class. */

import "./lit-network.css";
import { cross, range } from "d3-array";
import { Fragment } from "preact";
import type { ReaderName } from "../../engine/digits/pad-reader";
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

export function LitNetwork({ name }: { name: ReaderName }) {
  const workbench = useWorkbench();
  const { canOpenUnits, classNames, openUnit, showUnit } = networksOf(workbench);
  const { answerOf, image, widthsOf } = readersOf(workbench);
  const text = digitsText();
  const answer = answerOf(name);
  const order = useQuery("pixelOrder", name === "yours" ? null : undefined);
  const pixels = order?.length ? shuffled(image.value, order) : image.value;
  const hidden = widthsOf(name).slice(1, -1);
  const isLoneOutput = widthsOf(name).at(-1) === 1;
  const opening = (depth: number) => ({
    open: openUnit.value?.depth === depth ? openUnit.value.unit : undefined,
    onOpen: !canOpenUnits.value
      ? undefined
      : (unit: number) => {
          showUnit(depth, depth === hidden.length && isLoneOutput ? 0 : unit);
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
        <Bars
          names={classNames(name).slice(0, Math.max(widthsOf(name).at(-1) ?? 0, 2))}
          probabilities={answer?.probabilities}
          {...opening(hidden.length)}
        />
      </figure>
    </div>
  );
}
