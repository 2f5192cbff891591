/** A handed-in run in a few words, for the student who sends it and the teacher who reads it. */

import { homeworkText } from "../../i18n/homework";
import { describeChosen } from "../../lessons/chosen";
import type { Lesson } from "../../lessons/format";
import type { Verdict } from "../../lessons/marking";
import { describeReason, isPass, type Reason } from "../../lessons/reasons";
import { describeResult } from "../../lessons/verdict-table";
import { Wall } from "../../ui/wall";
import "./run-summary.css";

/** Work that is `refused` is not taken at its word, which is more than being wrong. */
export function outcomeOf(reason: Reason) {
  if (isPass(reason)) return "pass";
  if (reason.code === "not-met" || reason.code === "wrong") return "fail";
  return ["no-goal", "written", "no-key"].includes(reason.code) ? "open" : "refused";
}

export const SYMBOLS = { pass: "✓", fail: "✗", refused: "!", open: "" };

interface Props {
  verdict: Verdict;
  lesson: Lesson;
  onOpen?(): void;
}

export function RunSummary({ verdict, lesson, onOpen }: Props) {
  const text = homeworkText();
  const { reason, chosen, replay } = verdict;
  const outcome = outcomeOf(reason);
  const { miniature } = replay ?? {};
  const figures = [
    ...describeResult(verdict, lesson),
    ...(replay?.epoch ? [text.atEpoch(replay.epoch)] : []),
  ];
  return (
    <div class="run-summary">
      {miniature && <Wall tiles={[{ key: "run", miniature, caption: "", label: text.picture }]} />}
      <div>
        <b class={`is-${outcome}`}>
          {SYMBOLS[outcome]} {text.outcomes[outcome]}
        </b>
        {outcome === "refused" && <p>{describeReason(reason)}</p>}
        <p>{chosen && describeChosen(chosen).join(" · ")}</p>
        <p class="aside run-figures">
          {figures.map((figure) => (
            <span key={figure}>{figure} </span>
          ))}
        </p>
        {onOpen && (
          <button type="button" class="wordy" onClick={onOpen}>
            {text.openRun}
          </button>
        )}
      </div>
    </div>
  );
}
