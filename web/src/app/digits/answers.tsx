/** What each network has read, in large type. A press on a character picks its mark. */

import "./answers.css";
import { groups } from "d3-array";
import type { Sum } from "../../engine/digits/arithmetic";
import type { ReaderName } from "../../engine/digits/pad-reader";
import { digitsText } from "../../i18n/digits";
import { brief, percent } from "../../i18n/numbers";
import { Icon } from "../../ui/icon";
import type { Workbench } from "../../workbench";
import { useWorkbench } from "../context";
import { untrainedOf } from "../untrained";
import { drawingOf } from "./drawing";
import { networksOf, printed } from "./networks";
import { readersOf } from "./readers";

/** Below this probability an answer shows as doubt. */
const SURE = 0.75;

function noteOn(workbench: Workbench, name: ReaderName): string {
  const { answerOf, builtIn, failure, result, transcriptOf } = readersOf(workbench);
  const text = digitsText();
  const { state, taught } = builtIn.value;
  if (name === "yours" && untrainedOf(workbench).isRandom.value) return text.untrained;
  if (name === "built-in" && state !== "ready") return failure.value ? "" : text[state];
  const answer = answerOf(name);
  const symbols = transcriptOf(name)?.symbols ?? [];
  if (symbols.includes("?") && symbols.some((symbol) => symbol !== "?")) return text.someRefused;
  if (answer && result.value?.marks.length === 1 && symbols[0] !== "?") {
    const share = answer.probabilities[answer.label];
    const other = networksOf(workbench).classNames(name)[answer.runnerUp];
    if (share < SURE) return text.doubt(other);
    if (name === "yours" || taught === 0) return text.sure(percent(share, 0));
  }
  return name === "built-in" && taught > 0 ? text.taught(taught) : "";
}

/** Each line's characters with their marks, and its value if it is a sum. */
function linesOf(workbench: Workbench, name: ReaderName) {
  const { answerOf, result, transcriptOf } = readersOf(workbench);
  const { classNames, readsDigits } = networksOf(workbench);
  const { symbols = [], sums = [] } = transcriptOf(name) ?? {};
  const alone = (word: string) => [{ characters: [{ word, mark: 0 }], value: "" }];
  const answer = answerOf(name);
  if (!answer) return [];
  if (!readsDigits.value) return alone(classNames(name)[answer.label] ?? "");
  if (symbols.every((symbol) => symbol === "?")) {
    // Half a digit is none, but it is too soon to say so.
    return alone(drawingOf(workbench).isPenDown.value ? "…" : digitsText().notADigit);
  }
  const all = symbols.map((symbol, mark) => ({ word: printed(symbol), mark }));
  return groups(all, ({ mark }) => result.value?.marks[mark].line).map(([, characters], line) => {
    const written = characters.map(({ mark }) => symbols[mark]).join("");
    return { characters, value: endingOf(written, sums[line]) };
  });
}

/** What follows a sum: its value, or a verdict on the value that was written. */
function endingOf(written: string, { value, holds }: Sum): string {
  if (value === undefined || !/\d[-+*/=]/.test(written)) return "";
  const number = Number.isSafeInteger(value) ? String(value).replace("-", "−") : brief(value, 6);
  if (holds !== undefined) return holds ? "✓" : `✗ ${number}`;
  return written.endsWith("=") ? number : written.includes("=") ? "" : `= ${number}`;
}

function Answer({ name }: { name: ReaderName }) {
  const workbench = useWorkbench();
  const { pick, result } = readersOf(workbench);
  const text = digitsText();
  const lines = linesOf(workbench, name);
  const note = noteOn(workbench, name);
  const canPick = lines.flatMap(({ characters }) => characters).length > 1;
  const lengths = lines.map(({ characters, value }) =>
    characters.reduce(
      (sum, { word }) => sum + word.replace(/[^\0-\u2fff]/g, "xx").length,
      value ? value.length + 1 : 0,
    ),
  );
  const size = { "--lines": lines.length || 1, "--length": Math.max(1, ...lengths) };
  return (
    <div class="answer">
      <p class="aside" title={text.readerHelp[name]}>
        <b>{text.readers[name]}</b>{" "}
        <span data-testid={`note-${name}`} title={note}>
          {note}
        </span>
      </p>
      <div
        class={lines.length > 0 ? "reading" : "reading blank"}
        style={size}
        data-testid={`answer-${name}`}
      >
        {lines.length === 0 && "–"}
        {lines.map(({ characters, value }, line) => (
          <p key={line}>
            {characters.map(({ word, mark }) =>
              canPick ? (
                <button
                  key={mark}
                  type="button"
                  title={text.pickMark}
                  aria-current={mark === result.value?.picked}
                  onClick={() => pick(mark)}
                >
                  {word}
                </button>
              ) : (
                word
              ),
            )}
            {value && <span class="value"> {value}</span>}
          </p>
        ))}
      </div>
    </div>
  );
}

/** Stands where your network's answer will. */
function NextStep() {
  const { play, phase } = useWorkbench();
  const text = digitsText();
  return (
    <div class="answer">
      <p class="aside">
        <b>{text.readers.yours}</b>
      </p>
      <button type="button" class="next-step" disabled={phase.value !== "paused"} onClick={play}>
        <Icon name="play" /> {text.trainYours}
      </button>
    </div>
  );
}

function Spoken({ names }: { names: ReaderName[] }) {
  const workbench = useWorkbench();
  const isSettled = !drawingOf(workbench).isPenDown.value && workbench.phase.value === "paused";
  const say = (name: ReaderName) => {
    const lines = linesOf(workbench, name).map(
      ({ characters, value }) => `${characters.map(({ word }) => word).join("")} ${value}`,
    );
    const reader = digitsText().readers[name];
    return lines.length > 0 ? [`${reader}: ${lines.join(", ")} ${noteOn(workbench, name)}`] : [];
  };
  return (
    <p class="unseen" role="status">
      {isSettled && names.flatMap(say).join(". ")}
    </p>
  );
}

export function Answers() {
  const workbench = useWorkbench();
  const { isFigure, isHidden, isLocked } = workbench;
  const isUntrained = untrainedOf(workbench).isUntrained.value;
  const canTrain = !isHidden("train") && !isLocked("train");
  const all = networksOf(workbench).answering.value;
  // A figure of the built-in network alone need not speak of another.
  const names = isFigure.value && isUntrained && !canTrain ? all.slice(0, 1) : all;
  return (
    <div class="answers">
      {names.map((name) =>
        name === "yours" && isUntrained && canTrain ? (
          <NextStep key="next" />
        ) : (
          <Answer key={name} name={name} />
        ),
      )}
      <Spoken names={names} />
    </div>
  );
}
