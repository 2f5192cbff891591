/** What counted in one mark: the ink that argues for an answer, and the units that it woke. */

import "./why.css";
import { range } from "d3-array";
import { useState } from "preact/hooks";
import { digitsText } from "../../i18n/digits";
import { Select } from "../../ui/select";
import { useWorkbench } from "../context";
import { networksOf } from "./networks";
import { usePadQuery } from "./pad-query";
import { Key, NothingToShow, WhichNetwork } from "./panel-parts";
import { Pixels } from "./pixels";
import { readersOf, useYourNetwork } from "./readers";

export function WhyPanel() {
  const workbench = useWorkbench();
  const { canOpenUnits, classNames, inspected, showUnit } = networksOf(workbench);
  const { answerOf, image } = readersOf(workbench);
  const text = digitsText();
  const [wantedLabel, setLabel] = useState(-1);
  useYourNetwork();
  const name = inspected.value;
  const answer = answerOf(name);
  const names = classNames(name);
  const chosen = wantedLabel < names.length ? wantedLabel : -1;
  const label = chosen < 0 ? (answer?.label ?? 0) : chosen;
  const { answer: explanation } = usePadQuery(
    answer && ((reader) => reader.explain(name, image.value, label)),
    [answer, name, label],
  );
  if (!answer) return <NothingToShow />;
  const inked = (sign: number) => explanation?.evidence.filter((v) => v * sign > 0).length ?? 0;
  return (
    <div class="why">
      <div class="why-choices">
        <WhichNetwork />
        <Select
          label={text.evidence}
          value={chosen}
          options={range(-1, names.length)}
          nameOf={(each) => (each < 0 ? text.whyItsAnswer : text.why(names[each]))}
          onChange={setLabel}
        />
        <p class="legend">
          <Key sign={1}>{text.argueFor(names[label])}</Key>
          <Key sign={-1}>{text.argueAgainst(names[label])}</Key>
        </p>
      </div>
      <figure title={text.evidenceHelp} data-figure={text.evidence}>
        <figcaption>{text.evidence}</figcaption>
        {explanation && (
          <Pixels
            values={explanation.evidence}
            description={text.evidenceSummary(names[label], inked(1), inked(-1))}
          />
        )}
      </figure>
      <figure title={text.unitsHelp} data-figure={text.units}>
        <figcaption>{text.units}</figcaption>
        <div class="why-units">
          {explanation?.units.map(({ unit, weights }, place) => (
            <button
              key={place}
              type="button"
              class="tile"
              disabled={!canOpenUnits.value}
              onClick={() => showUnit(0, unit)}
            >
              <Pixels values={weights} description={text.unit(unit + 1)} />
            </button>
          ))}
        </div>
      </figure>
    </div>
  );
}
