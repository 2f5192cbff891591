/** One drawing's way through a network: what counted, and which units it woke. */

import { useSignal } from "@preact/signals";
import { range } from "d3-array";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Explanation, ReaderName } from "../../engine/digits/pad-reader";
import { digitsText } from "../../i18n/digits";
import { css, signColor } from "../../plots/palette";
import { palette } from "../state/appearance";
import { Select } from "../widgets/select";
import { callPad } from "./pad-worker";
import { Pixels } from "./pixels";
import { latestOnly, result, shownReaders } from "./readers";
import "./digits.css";

/** Rubbing out every pixel takes hundreds of passes, which must leave the pad time to answer. */
const REST_MS = 120;

function useExplanation(name: ReaderName, label: number | undefined) {
  const explanation = useSignal<Explanation | undefined>(undefined);
  const run = useMemo(latestOnly, []);
  const latest = result.value;
  useLayoutEffect(() => {
    if (!latest || label === undefined) return;
    run(async () => {
      explanation.value = await callPad((reader) => reader.explain(name, latest.image, label));
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    });
  }, [latest, name, label]);
  return explanation.value;
}

function Key({ sign, children }: { sign: number; children: string }) {
  return (
    <span>
      <span class="marker" style={{ background: css(signColor(palette.value, sign)) }} />
      {children}
    </span>
  );
}

export function WhyPanel() {
  const text = digitsText();
  const [wantedName, setName] = useState<ReaderName>();
  const [wantedLabel, setLabel] = useState(-1);
  const names = shownReaders.value;
  const name = names.find((each) => each === wantedName) ?? names[0];
  const answer = result.value?.answers[name];
  const labels = range(-1, answer?.probabilities.length ?? 0);
  const chosen = labels.includes(wantedLabel) ? wantedLabel : -1;
  const label = chosen < 0 ? answer?.label : chosen;
  const explanation = useExplanation(name, label);
  if (!answer || label === undefined) return <p class="hint">{text.drawFirst}</p>;
  const inked = (sign: number) => explanation?.evidence.filter((v) => v * sign > 0).length ?? 0;
  return (
    <div class="why">
      <div class="why-choices">
        <Select
          label={text.reader}
          value={name}
          options={names}
          nameOf={(each) => text.readers[each]}
          onChange={setName}
        />
        <Select
          label={text.evidence}
          value={chosen}
          options={labels}
          nameOf={(each) => (each < 0 ? text.whyItsAnswer : text.why(each))}
          onChange={setLabel}
        />
        <p class="legend">
          <Key sign={1}>{text.argueFor(label)}</Key>
          <Key sign={-1}>{text.argueAgainst(label)}</Key>
        </p>
      </div>
      <figure title={text.evidenceHelp}>
        <figcaption>{text.evidence}</figcaption>
        {explanation && (
          <Pixels
            values={explanation.evidence}
            description={text.evidenceSummary(label, inked(1), inked(-1))}
          />
        )}
      </figure>
      <figure title={text.unitsHelp}>
        <figcaption>{text.units}</figcaption>
        <div class="why-units">
          {explanation?.units.map(({ unit, weights }, place) => (
            <Pixels key={place} values={weights} description={text.unit(unit + 1)} />
          ))}
        </div>
      </figure>
      {answer.activations.map((values, layer) => {
        const active = values.filter((value) => value > 0).length;
        const summary = text.layer(layer + 1, active, values.length);
        const columns = Math.ceil(Math.sqrt(values.length));
        return (
          <figure key={layer} title={text.layerHelp}>
            <figcaption>{summary}</figcaption>
            <Pixels values={values} columns={columns} description={summary} />
          </figure>
        );
      })}
    </div>
  );
}
