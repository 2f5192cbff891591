/** Correcting an answer, and the examples that corrections have left. */

import "./gallery.css";
import "./teach.css";
import { range } from "d3-array";
import { useState } from "preact/hooks";
import { DIGITS, NO_SYMBOL } from "../../engine/digits/writing";
import type { OwnExample } from "../../experiment/own-examples";
import { digitsText } from "../../i18n/digits";
import { Icon } from "../../ui/icon";
import { Toggle } from "../../ui/toggle";
import type { Workbench } from "../../workbench";
import { useWorkbench } from "../context";
import { Part } from "../part";
import { drawingOf } from "./drawing";
import { networksOf } from "./networks";
import { examplesOf, hasImage, isDigit, trainingOn } from "./own-examples";
import { Pixels } from "./pixels";
import { readersOf } from "./readers";

/** It teaches the picked mark just as the networks get it, so that this very drawing is learnt. */
export function Correction() {
  const workbench = useWorkbench();
  const { picture } = drawingOf(workbench);
  const { addExample, ownExamples } = examplesOf(workbench);
  const { image, transcriptOf } = readersOf(workbench);
  const text = digitsText();
  const names = networksOf(workbench).classNames("built-in");
  // The row has room for the digits or for the rest. With the next mark it is back at the digits.
  const [othersFor, setOthersFor] = useState<string>();
  const mark = image.value.join();
  const showsOthers = othersFor === mark;
  const other = showsOthers ? text.teachDigits : text.teachOthers;
  const actual = picture.value?.actual;
  // Until the built-in reader has split the writing, the image is not yet the one that it will get.
  const isBlank = !transcriptOf("built-in")?.symbols.length;
  const known = ownExamples.value?.find((example) => hasImage(example, image.value));
  // A test image that had been taught would no longer test anything.
  if (actual !== undefined) return <p class="correction aside">{text.labelledAs(actual)}</p>;
  return (
    <Part name="teach" class={isBlank ? "correction blank" : "correction"}>
      <legend class="aside">{known ? text.kept(names[known.label]) : text.correct}</legend>
      {(showsOthers ? range(DIGITS, NO_SYMBOL + 1) : range(DIGITS)).map((label) => (
        <button
          key={label}
          type="button"
          aria-label={label === NO_SYMBOL ? text.teachAsNone : text.teachAs(names[label])}
          class={label === NO_SYMBOL ? "worded" : undefined}
          aria-pressed={known?.label === label}
          disabled={isBlank}
          onClick={() => addExample({ image: image.value, label }).catch(workbench.complain)}
        >
          {names[label]}
        </button>
      ))}
      <button
        type="button"
        class="quiet other-labels"
        title={other}
        aria-label={other}
        disabled={isBlank}
        onClick={() => setOthersFor(showsOthers ? undefined : mark)}
      >
        {showsOthers ? "0–9" : "…"}
      </button>
    </Part>
  );
}

async function remove(workbench: Workbench, examples: readonly OwnExample[]): Promise<void> {
  if (!(await examplesOf(workbench).removeExamples(examples))) return;
  workbench.offerUndo(() => digitsText().removed(examples.length), workbench.undo);
}

export function OwnExamplesPanel() {
  const workbench = useWorkbench();
  const { change, settings } = workbench;
  const { ownExamples } = examplesOf(workbench);
  const text = digitsText();
  const examples = ownExamples.value ?? [];
  const names = networksOf(workbench).classNames("built-in");
  const { own } = settings.value;
  if (examples.length === 0 && !own) return <p class="hint">{text.noExamples}</p>;
  const [{ own: hash }] = trainingOn(examples);
  const include = (wanted: boolean) => change(...trainingOn(wanted ? examples : []));
  return (
    <>
      <div class="panel-tools">
        <p class="help">
          {text.examplesHelp} {!examples.every(isDigit) && text.onlyDigits}
        </p>
        {(own !== "" || hash !== "") && (
          <Part name="own" class="row">
            <Toggle label={text.trainOnOwn} checked={own !== ""} onChange={include} />
            {own !== "" && own !== hash && (
              <button type="button" onClick={() => include(true)}>
                {text.useLatest}
              </button>
            )}
          </Part>
        )}
        <button
          type="button"
          disabled={examples.length === 0}
          onClick={() => remove(workbench, examples)}
        >
          {text.removeAll}
        </button>
      </div>
      <div class="image-gallery own-examples">
        {examples.map((example, i) => (
          <button
            key={i}
            type="button"
            class="quiet"
            title={text.remove(names[example.label])}
            aria-label={text.remove(names[example.label])}
            onClick={() => remove(workbench, [example])}
          >
            <Pixels values={example.image} />
            <span class="row">
              {names[example.label]}
              <Icon name="close" />
            </span>
          </button>
        ))}
      </div>
    </>
  );
}
