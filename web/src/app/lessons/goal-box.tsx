/** A step's goal with the run's figures beside it, and the hand-in once it is met. */

import { untracked } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { readLink, writeLink } from "../../experiment/link";
import { DEFAULT_VIEW } from "../../experiment/view";
import { lessonText } from "../../i18n/lessons";
import { isBuiltIn } from "../../lessons/course";
import type { Goal } from "../../lessons/format";
import { describe, holds, meets, showFigure } from "../../lessons/goal";
import { NAME_LIMIT, tidyName, writeHandIn } from "../../lessons/hand-in";
import { describeReason } from "../../lessons/reasons";
import { useCopy } from "../../ui/clipboard";
import { useId } from "../../ui/id";
import type { Playing } from "../../workbench/lessons";
import { useQuery, useStatus, useWorkbench } from "../context";
import { addressOf } from "../share/full-link";
import { memoryOf } from "./navigation";

export function GoalBox({ now, goal, wasMet }: { now: Playing; goal: Goal; wasMet: boolean }) {
  const workbench = useWorkbench();
  const { restart, phase, seek, experiment, fingerprint, currentWork, experimentSoFar } = workbench;
  const { noteProgress } = memoryOf(workbench);
  const text = lessonText();
  const figures = useQuery("figures", null);
  const isSettled = fingerprint.value !== undefined && figures?.fingerprint === fingerprint.value;
  const reaches = figures !== undefined && meets(goal, figures.values);
  // Judged while paused, since only then is there a run to hand in.
  const broken = useMemo(
    () => (fingerprint.value ? now.rules.breachBy(untracked(currentWork)) : undefined),
    [
      experiment.value,
      fingerprint.value,
      useStatus((status) => status.phase === "paused" && status.position.step),
    ],
  );
  const isMet = isSettled && reaches && !broken;
  useEffect(() => {
    // The run may have moved on between the drawing and this.
    const isCurrent = figures?.fingerprint === fingerprint.value;
    if (!isMet || !isCurrent) return;
    const run = { ...currentWork(), experiment: experimentSoFar(), view: DEFAULT_VIEW };
    noteProgress(now.lesson.id, now.rules.step.id, { solution: writeLink(run) });
  }, [isMet, figures]);

  const moving = reaches && phase.value === "training" ? text.pauseNow : "";
  const unmet = broken ? describeReason(broken) : moving || (wasMet ? text.metBefore : "");
  return (
    <div class={`goal ${isMet ? "met" : ""}`} data-testid="goal">
      <h4>{goal.epochs > 0 ? text.goalWithin(goal.epochs) : text.goal}</h4>
      <ul>
        {goal.conditions.map((condition, i) => {
          const isHeld = figures !== undefined && holds(condition, figures.values);
          return (
            <li key={i}>
              <span role="img" aria-label={isHeld ? text.holds : text.notYet}>
                {isHeld ? "✓" : "○"}
              </span>
              {describe(condition)}
              <b>{showFigure(condition.figure, figures?.values[condition.figure])}</b>
            </li>
          );
        })}
      </ul>
      <p role="status">{isMet ? text.met : unmet}</p>
      {broken?.code === "too-many-epochs" && (
        <div class="chips">
          <button type="button" onClick={() => restart()}>
            {text.fromTheStart}
          </button>
          <button type="button" onClick={() => seek({ epoch: goal.epochs, batch: 0 })}>
            {text.backTo(goal.epochs)}
          </button>
        </div>
      )}
    </div>
  );
}

export function HandIn({ now, solution }: { now: Playing; solution: string }) {
  const copy = useCopy();
  const { setStudentName, studentName } = memoryOf(useWorkbench());
  const text = lessonText();
  const id = useId();
  const name = studentName();
  const link =
    tidyName(name) &&
    addressOf(writeHandIn(readLink(solution), now.rules.step.id, now.rules.id, name));
  return (
    <details class="hand-in" open={!isBuiltIn(now.name)}>
      <summary>{text.handIn}</summary>
      <label for={id}>{text.yourName}</label>
      <div class="row">
        <input
          id={id}
          type="text"
          autocomplete="name"
          maxLength={NAME_LIMIT}
          value={name}
          onInput={(event) => setStudentName(event.currentTarget.value)}
        />
        <button type="button" disabled={!link} onClick={() => copy(link)}>
          {text.copyHandIn}
        </button>
      </div>
      {link && <input type="text" readOnly aria-label={text.handInLink} value={link} />}
      <p class="help">{text.handInHelp}</p>
    </details>
  );
}
