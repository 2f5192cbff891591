/** A row for each student, and a column for each step. */

import "./class-table.css";
import { mean, sum } from "d3-array";
import { gradebookText } from "../../i18n/gradebook";
import { brief } from "../../i18n/numbers";
import { describeChosen } from "../../lessons/chosen";
import { say } from "../../lessons/format";
import { type Cell, type Gradebook, mostFor, type Part } from "../../lessons/gradebook";
import { showAnswer } from "../../lessons/questions";
import { describeReason } from "../../lessons/reasons";
import { describeResult } from "../../lessons/verdict-table";
import { useWorkbench } from "../context";
import { outcomeOf, SYMBOLS } from "../lessons/run-summary";
import { gradebookStateOf, openerOf } from "./state";

/** A written answer is never right or wrong, only marked or not. */
function Sign({ part: { verdict, points } }: { part: Part }) {
  const outcome = outcomeOf(verdict.reason);
  return (
    <span class={`sign is-${outcome}`} role="img" aria-label={describeReason(verdict.reason)}>
      {points === undefined ? "✎" : SYMBOLS[outcome]}
    </span>
  );
}

function CellView({ book: { lesson }, cell, step }: { book: Gradebook; cell: Cell; step: number }) {
  const workbench = useWorkbench();
  const text = gradebookText();
  const { run, answer, points, twins } = cell;
  const { question } = lesson.steps[step];
  const refusal = [run, answer].find(
    (part) =>
      part && outcomeOf(part.verdict.reason) === "refused" && !("madeBy" in part.verdict.reason),
  );
  const open = run && openerOf(workbench, lesson, run.verdict);
  const chosen = run?.verdict.chosen ? describeChosen(run.verdict.chosen) : [];
  const result = run ? describeResult(run.verdict, lesson) : [];
  const words = question && answer?.verdict.answer && showAnswer(question, answer.verdict.answer);
  return (
    <td>
      <div class="cell">
        <b class="points">{points ?? (run || answer ? "" : "–")}</b>
        <div>
          {run && (
            <p>
              <Sign part={run} />
              <button
                type="button"
                class="wordy"
                disabled={!open}
                title={result.join("\n")}
                onClick={open}
              >
                {(chosen.length > 0 ? chosen : result).join(" · ") || text.run}
              </button>
            </p>
          )}
          {answer && (
            <p title={words}>
              <Sign part={answer} />
              <bdi>{words?.slice(0, 120)}</bdi>
            </p>
          )}
          {refusal && <small class="is-refused">{describeReason(refusal.verdict.reason)}</small>}
          {twins.length > 0 && <small class="is-refused">{text.sameWords(twins)}</small>}
        </div>
      </div>
    </td>
  );
}

export function ClassTable({ book }: { book: Gradebook }) {
  const { page } = gradebookStateOf(useWorkbench());
  const text = gradebookText();
  const { lesson, students } = book;
  const show = (next: typeof page.value) => () => {
    page.value = next;
  };
  return (
    <table class="class-table" style={{ "--steps": lesson.steps.length }}>
      <thead>
        <tr>
          <th>{text.name}</th>
          {lesson.steps.map((step, i) => (
            <th key={step.id}>
              <button type="button" class="wordy" onClick={show({ step: step.id })}>
                {i + 1}. {say(step.title)}
              </button>
              <small>
                {mostFor(step) > 0
                  ? text.meanOf(
                      brief(
                        mean(students, ({ cells }) => cells[i].points ?? 0),
                        2,
                      ),
                      mostFor(step),
                    )
                  : text.practice}
              </small>
            </th>
          ))}
          <th>
            {text.total}
            <small>{text.outOf(brief(sum(lesson.steps, mostFor), 6))}</small>
          </th>
        </tr>
      </thead>
      <tbody>
        {students.map((student) => (
          <tr key={student.key}>
            <th scope="row">
              <button type="button" class="wordy" onClick={show({ student: student.key })}>
                <bdi>{student.name}</bdi>
              </button>
              {student.sent
                .flatMap(({ handIn }) => handIn?.madeBy ?? [])
                .slice(0, 1)
                .map((madeBy) => (
                  <small key={madeBy} class="is-refused">
                    {describeReason({ code: "altered", madeBy })}
                  </small>
                ))}
              {student.hasNamesake && <small>{text.twoBrowsers}</small>}
            </th>
            {student.cells.map((cell, step) => (
              <CellView key={step} book={book} cell={cell} step={step} />
            ))}
            <td>
              <b>{student.total}</b>
              {student.waiting > 0 && <small>{text.toMark(student.waiting)}</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
