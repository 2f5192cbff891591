/** One student's work on one step, and the teacher's mark for it. */

import "./work.css";
import type { ComponentChildren } from "preact";
import { number } from "../../experiment/fields";
import { gradebookText } from "../../i18n/gradebook";
import type { Gradebook, Part, Student } from "../../lessons/gradebook";
import { showAnswer } from "../../lessons/questions";
import { describeReason } from "../../lessons/reasons";
import { useWorkbench } from "../context";
import { NumberField } from "../lessons/fields";
import { outcomeOf, RunSummary, SYMBOLS } from "../lessons/run-summary";
import { gradebookStateOf, openerOf } from "./state";

function Mark({ part, label }: { part: Part; label: string }) {
  const { setMark } = gradebookStateOf(useWorkbench()).decisions.value;
  const { key, points, most, isMarkedByHand } = part;
  if (most === 0) return null;
  const usual =
    Number.isInteger(most) && most > 1 && most <= 4
      ? [...Array(most + 1).keys()]
      : [0, most / 2, most];
  return (
    <fieldset class="part mark" aria-label={label}>
      {usual.map((value) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === points}
          onClick={() => setMark(key, isMarkedByHand && value === points ? undefined : value)}
        >
          {value}
        </button>
      ))}
      <NumberField
        label={gradebookText().points}
        isLabelHidden
        value={points}
        field={number(0, most)}
        onInput={(value) => setMark(key, value)}
      />
      <span class="aside">/ {most}</span>
    </fieldset>
  );
}

interface Props {
  book: Gradebook;
  student: Student;
  step: number;
  /** Whether the run's points can be overruled too. */
  marksRun?: boolean;
  /** The heading. */
  children: ComponentChildren;
}

export function Work({ book, student, step, marksRun, children }: Props) {
  const workbench = useWorkbench();
  const text = gradebookText();
  const { lesson } = book;
  const { question } = lesson.steps[step];
  const { run, answer, twins } = student.cells[step];
  const outcome = answer ? outcomeOf(answer.verdict.reason) : "open";
  return (
    <article class={answer && answer.points === undefined ? "work waits" : "work"}>
      <h4>{children}</h4>
      {!run && !answer && <p class="aside">{text.nothing}</p>}
      {run && (
        <RunSummary
          verdict={run.verdict}
          lesson={lesson}
          onOpen={openerOf(workbench, lesson, run.verdict)}
        />
      )}
      {run && marksRun && <Mark part={run} label={text.markForRun(student.name, step + 1)} />}
      {question && answer?.verdict.answer && (
        <>
          <p class="written">
            {outcome !== "open" && <b class={`is-${outcome}`}>{SYMBOLS[outcome]} </b>}
            {showAnswer(question, answer.verdict.answer)}
          </p>
          {outcome === "refused" && !run && (
            <p class="is-refused">{describeReason(answer.verdict.reason)}</p>
          )}
          {twins.length > 0 && <p class="is-refused">{text.sameWords(twins)}</p>}
          <Mark part={answer} label={text.markForAnswer(student.name, step + 1)} />
        </>
      )}
    </article>
  );
}
