/** Correcting an answer, and the examples that corrections have left. */

import { range } from "d3-array";
import { hashOf } from "../../experiment/assets";
import { type OwnExample, packExamples } from "../../experiment/own-examples";
import { digitsText } from "../../i18n/digits";
import { change } from "../state/editing";
import { announce, complain } from "../state/notice";
import { settings } from "../state/store";
import { Part } from "../widgets/part";
import { Toggle } from "../widgets/toggle";
import { isEmpty, overlay, strokes } from "./drawing";
import { addExamples, hasImage, ownExamples, removeExamples } from "./own-examples";
import { callPad } from "./pad-worker";
import { Pixels } from "./pixels";
import { result } from "./readers";
import "./digits.css";

/** Examples are always centred and scaled, as the rest of the training data is. */
async function correct(label: number): Promise<void> {
  const input = overlay.value ?? { strokes: strokes.value, fitted: true };
  const { image } = await callPad((reader) => reader.read(input));
  await addExamples([{ image, label }]);
}

export function Correction() {
  const text = digitsText();
  const actual = overlay.value?.actual;
  const image = result.value?.image;
  const known = image && ownExamples.value.find((example) => hasImage(example, image));
  // A test image that had been taught would no longer test anything.
  if (actual !== undefined) return <p class="correction aside">{text.labelledAs(actual)}</p>;
  return (
    <Part name="teach" class="correction">
      <legend class="aside">{known ? text.kept(known.label) : text.correct}</legend>
      {range(10).map((label) => (
        <button
          key={label}
          type="button"
          aria-label={text.teachAs(label)}
          aria-pressed={known?.label === label}
          disabled={isEmpty.value}
          onClick={() =>
            (known?.label === label ? removeExamples([known]) : correct(label)).catch(complain)
          }
        >
          {label}
        </button>
      ))}
    </Part>
  );
}

async function remove(examples: readonly OwnExample[]): Promise<void> {
  await removeExamples(examples);
  announce(() => digitsText().removed(examples.length), {
    label: () => digitsText().undo,
    run: () => addExamples(examples).catch(complain),
  });
}

export function OwnExamplesPanel() {
  const text = digitsText();
  const examples = ownExamples.value;
  const { own } = settings.value;
  if (examples.length === 0 && !own) return <p class="hint">{text.noExamples}</p>;
  const asset = packExamples(examples);
  const hash = examples.length > 0 ? hashOf(asset) : "";
  const include = (wanted: boolean) =>
    change({ own: wanted ? hash : "" }, new Map([[hash, asset]]));
  return (
    <>
      <div class="panel-tools">
        <p class="help">{text.examplesHelp}</p>
        <Part name="own" class="row">
          <Toggle label={text.trainOnOwn} checked={own !== ""} onChange={include} />
          {own !== "" && own !== hash && (
            <button type="button" onClick={() => include(true)}>
              {text.useLatest}
            </button>
          )}
        </Part>
        <button type="button" disabled={examples.length === 0} onClick={() => remove(examples)}>
          {text.removeAll}
        </button>
      </div>
      <div class="image-gallery">
        {examples.map((example, i) => (
          <button
            key={i}
            type="button"
            class="quiet"
            title={text.remove(example.label)}
            aria-label={text.remove(example.label)}
            onClick={() => remove([example])}
          >
            <Pixels values={example.image} />
            {example.label} ×
          </button>
        ))}
      </div>
    </>
  );
}
