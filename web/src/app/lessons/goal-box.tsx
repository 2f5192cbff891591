/** A step's goal with the run's figures beside it, and the hand-in once it is met. */

import { computed } from "@preact/signals";
import { useEffect, useId } from "preact/hooks";
import { readLink, writeLink } from "../../experiment/link";
import { DEFAULT_VIEW } from "../../experiment/view";
import { lessonText } from "../../i18n/lessons";
import { isBuiltIn } from "../../lessons/course";
import type { Goal } from "../../lessons/format";
import { describe, holds, meets, showFigure } from "../../lessons/goal";
import { NAME_LIMIT, tidyName, writeHandIn } from "../../lessons/hand-in";
import { describeReason } from "../../lessons/reasons";
import { copy } from "../share/clipboard";
import { addressOf } from "../share/full-link";
import { useQuery } from "../state/connection";
import { restart } from "../state/editing";
import { currentWork, experiment, phase, status, statusPart } from "../state/store";
import { seek } from "../state/transport";
import { noteProgress, setStudentName, studentName } from "./memory";
import { type Playing, playing } from "./state";

const fingerprint = statusPart((now) => now.fingerprint);

/** Judged while paused, since only then is there a run to hand in. */
const breach = computed(() => {
  void [experiment.value, fingerprint.value];
  return phase.value === "paused" ? playing.value?.rules.breachBy(currentWork()) : undefined;
});

/** The run up to here, without what was changed later on the timeline. */
function runSoFar(): string {
  const work = currentWork();
  const step = status.value?.position.step ?? 0;
  const changes = work.experiment.changes.filter((change) => change.step <= step);
  return writeLink({ ...work, experiment: { ...work.experiment, changes }, view: DEFAULT_VIEW });
}

export function GoalBox({ now, goal, wasMet }: { now: Playing; goal: Goal; wasMet: boolean }) {
  const text = lessonText();
  const figures = useQuery("figures", null);
  const isSettled = fingerprint.value !== undefined && figures?.fingerprint === fingerprint.value;
  const reaches = figures !== undefined && meets(goal, figures.values);
  const broken = breach.value;
  const isMet = isSettled && reaches && !broken;
  useEffect(() => {
    // The run may have moved on between the drawing and this.
    const isCurrent = figures?.fingerprint === fingerprint.value;
    if (isMet && isCurrent) noteProgress(now.key, now.number, { solution: runSoFar() });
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
  const text = lessonText();
  const id = useId();
  const name = studentName();
  const link =
    tidyName(name) && addressOf(writeHandIn(readLink(solution), now.number, now.rules.id, name));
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
