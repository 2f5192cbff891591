/** Each reader's answer, and its probability for each class. */

import { range } from "d3-array";
import type { ReaderName } from "../../engine/digits/pad-reader";
import type { Answer } from "../../engine/digits/reading";
import { digitsText } from "../../i18n/digits";
import { percent } from "../../i18n/numbers";
import { classCount, phase, statusPart } from "../state/store";
import { isPenDown } from "./drawing";
import { builtIn, failure, result, shownReaders } from "./readers";

/** Below this probability an answer shows as doubt. */
const SURE = 0.75;
const MOST_BARS = 10;

const isUntrained = statusPart((now) => now.position.step === 0);

const answerOf = (name: ReaderName): Answer | undefined => result.value?.answers[name];
const isSure = ({ probabilities, label }: Answer): boolean => probabilities[label] >= SURE;

function noteOn(name: ReaderName): string {
  const text = digitsText();
  const { state, taught } = builtIn.value;
  const answer = answerOf(name);
  if (name === "yours" && isUntrained.value) return text.untrained;
  if (name === "built-in" && state !== "ready") return failure.value ? "" : text[state];
  if (answer && !isSure(answer)) return text.doubt(answer.runnerUp);
  return name === "built-in" && taught > 0 ? text.taught(taught) : "";
}

function verdictOf(name: ReaderName): string {
  const answer = answerOf(name);
  return answer ? `${answer.label}${isSure(answer) ? "" : "?"}` : "–";
}

/** All of them, or of more than ten the likeliest. */
function labelsShown(): number[] {
  const labels = range(classCount.value ?? MOST_BARS);
  const shares = answerOf("yours")?.probabilities ?? [];
  if (labels.length > MOST_BARS) labels.sort((a, b) => shares[b] - shares[a] || 0);
  return labels.slice(0, MOST_BARS);
}

function Bar({ answer, label }: { answer?: Answer; label: number }) {
  const share = answer?.probabilities[label];
  return (
    <td class={label === answer?.label ? "likeliest" : ""}>
      <div>
        <span class="track">
          <span style={{ scale: `${(share || 0).toFixed(2)} 1` }} />
        </span>
        <span>{answer && percent(share, 0)}</span>
      </div>
    </td>
  );
}

export function Answers() {
  const text = digitsText();
  const names = shownReaders.value;
  const isSettled = !isPenDown.value && phase.value === "paused";
  const spoken = names
    .filter(answerOf)
    .map((name) => `${text.readers[name]}: ${verdictOf(name)} ${noteOn(name)}`);
  return (
    <div class="answers">
      <table aria-label={text.probabilities}>
        <thead>
          <tr>
            <td />
            {names.map((name) => (
              <th key={name} scope="col" title={text.readerHelp[name]}>
                {text.readers[name]}
                <b
                  data-testid={`answer-${name}`}
                  class={/^\d+$/.test(verdictOf(name)) ? "" : "doubt"}
                >
                  {verdictOf(name)}
                </b>
                <small>{noteOn(name)}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labelsShown().map((label) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {names.map((name) => (
                <Bar key={name} answer={answerOf(name)} label={label} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="unseen" role="status">
        {isSettled && spoken.join(". ")}
      </p>
    </div>
  );
}
