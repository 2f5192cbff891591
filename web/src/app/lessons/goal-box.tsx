/** A step's goal with the run's figures beside it. */

import { untracked } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { goalText } from "../../i18n/goals";
import { homeworkText } from "../../i18n/homework";
import { lessonText } from "../../i18n/lessons";
import { whole } from "../../i18n/numbers";
import type { Goal } from "../../lessons/format";
import { describe, holds, meets, showFigure } from "../../lessons/goal";
import { describeReason } from "../../lessons/reasons";
import { epochsTo } from "../../lessons/rules";
import type { Kept } from "../../workbench/lesson-memory";
import type { Playing } from "../../workbench/lessons";
import { linkOfRun } from "../../workbench/student-work";
import { useQuery, useStatus, useWorkbench } from "../context";
import { memoryOf } from "./navigation";

interface Props {
  now: Playing;
  goal: Goal;
  solution: Kept | undefined;
}

export function GoalBox({ now, goal, solution }: Props) {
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
  const { sign } = now.rules;
  const count = goal.fewest && figures?.values[goal.fewest];
  const best = solution?.sign === sign ? solution.count : undefined;
  const spent = useStatus(({ position }) => Math.sign(epochsTo(position) - goal.epochs));
  const isOver = spent === 1;
  const isMet = isSettled && reaches && !broken;
  useEffect(() => {
    // The run may have moved on between the drawing and this.
    const isCurrent = figures?.fingerprint === fingerprint.value;
    if (!isMet || !isCurrent || (count ?? 0) > (best ?? Infinity)) return;
    const link = linkOfRun({ ...currentWork(), experiment: experimentSoFar() });
    noteProgress(now.lesson.id, now.rules.step.id, { solution: { link, sign, count } });
  }, [isMet, figures]);

  const canTrain = !workbench.isHidden("train") && goal.epochs > 0;
  const isOutOfEpochs = canTrain && spent === 0 && isSettled && !reaches;
  // Without a change on the way, a restart would only repeat the run.
  const hasChanged = experiment.value.changes.some(({ step }) => step > 0);
  function statusOf(): string {
    if (isMet) return text.met;
    if (isOver) return describeReason({ code: "too-many-epochs", limit: goal.epochs });
    if (broken) return describeReason(broken);
    if (isOutOfEpochs) return homeworkText().spent;
    if (reaches && phase.value === "training") return text.pauseNow;
    return solution ? text.metBefore : "";
  }
  const title = goal.epochs > 0 ? text.goalWithin(goal.epochs) : text.goal;
  const isHomework = now.lesson.copy === "student" || goal.points !== undefined;
  return (
    <div class={`goal ${isMet ? "met" : ""}`} data-testid="goal">
      <h4>{isHomework ? homeworkText().worth(title, goal.points ?? 1) : title}</h4>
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
        {goal.fewest && (
          <li>
            <span aria-hidden="true">↓</span>
            {homeworkText().fewest(goalText().figures[goal.fewest])}
            <b>{whole(count)}</b>
          </li>
        )}
      </ul>
      <p role="status">{statusOf()}</p>
      {best !== undefined && <p class="help">{homeworkText().best(best)}</p>}
      {(isOver || (isOutOfEpochs && hasChanged)) && (
        <div class="chips">
          <button type="button" onClick={() => restart()}>
            {text.fromTheStart}
          </button>
          {isOver && (
            <button type="button" onClick={() => seek({ epoch: goal.epochs, batch: 0 })}>
              {text.backTo(goal.epochs)}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
