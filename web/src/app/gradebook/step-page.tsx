/** One step across the class: how they did, what they wrote, and what their networks learnt. */

import "./step-page.css";
import { flatRollup, sort } from "d3-array";
import { useState } from "preact/hooks";
import { goalText } from "../../i18n/goals";
import { gradebookText } from "../../i18n/gradebook";
import { homeworkText } from "../../i18n/homework";
import { brief, percent, whole } from "../../i18n/numbers";
import { describeChosen } from "../../lessons/chosen";
import { type Question, say } from "../../lessons/format";
import { describe } from "../../lessons/goal";
import { countIn, type Gradebook, type Part } from "../../lessons/gradebook";
import { choiceIn, kindOf, showAnswer } from "../../lessons/questions";
import { isPass } from "../../lessons/reasons";
import { Wall } from "../../ui/wall";
import { useWorkbench } from "../context";
import { Prose } from "../lessons/prose";
import { outcomeOf, SYMBOLS } from "../lessons/run-summary";
import { openerOf } from "./state";
import { Work } from "./work";

interface Props {
  book: Gradebook;
  step: number;
}

interface Bar {
  label: string;
  count: number;
  isGood?: boolean;
}

const MOST_BARS = 8;

/** Whoever is in no bar is in a last one, called `rest`. */
function Bars(props: { title: string; bars: Bar[]; total: number; rest: string }) {
  const { title, bars, total, rest } = props;
  const left = bars.reduce((others, { count }) => others - count, total);
  return (
    <table class="bars">
      <caption>{title}</caption>
      <tbody>
        {[...bars, ...(left > 0 ? [{ label: rest, count: left, isGood: false }] : [])].map(
          ({ label, count, isGood }, i) => (
            <tr key={i} class={isGood ? "good" : ""}>
              <th scope="row">{label}</th>
              <td>
                <span style={{ width: percent(count / total) }} />
              </td>
              <td>{count}</td>
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}

const tally = <Item, Key>(items: Item[], keyOf: (item: Item) => Key) =>
  flatRollup(items, (alike) => ({ count: alike.length, first: alike[0] }), keyOf).map(
    ([key, rest]) => ({ key, ...rest }),
  );

function answerBars(question: Question, answers: Part[]): Bar[] {
  const text = gradebookText();
  const ticked = (label: string, count: number, isGood: boolean) => ({
    label: isGood ? `✓ ${label}` : label,
    count,
    isGood,
  });
  if (kindOf(question) === "text") {
    if (!question.marked) return [{ label: text.answered, count: answers.length }];
    // Always the same four, so that nothing under them moves as marks are given.
    const bandOf = ({ points, most }: Part) =>
      points === undefined ? "waiting" : points === most ? "full" : points > 0 ? "some" : "none";
    return (["full", "some", "none", "waiting"] as const).map((band) => ({
      label: text.bands[band],
      count: answers.filter((part) => bandOf(part) === band).length,
      isGood: band === "full",
    }));
  }
  const honest = answers
    .map(({ verdict }) => verdict)
    .filter(({ reason }) => reason.code !== "altered");
  if (kindOf(question) === "choice") {
    const chosen = honest.map(({ answer = {} }) => choiceIn(question, answer));
    return (question.choices ?? []).map((choice, i) =>
      ticked(say(choice), chosen.filter((each) => each === i).length, i === question.answer),
    );
  }
  const wrong = tally(
    honest.filter(({ reason }) => !isPass(reason)),
    ({ answer = {} }) => showAnswer(question, answer),
  );
  const common = sort(wrong, ({ count }) => -count);
  const rare = common.slice(MOST_BARS).reduce((total, { count }) => total + count, 0);
  const key =
    brief(question.answer, 10) + (question.tolerance ? ` ± ${brief(question.tolerance, 6)}` : "");
  return [
    ticked(key, honest.filter(({ reason }) => isPass(reason)).length, true),
    ...common.slice(0, MOST_BARS).map(({ key: label, count }) => ({ label, count })),
    ...(rare > 0 ? [{ label: text.otherNumbers, count: rare }] : []),
  ];
}

function Outcomes({ book: { lesson, students }, step: place }: Props) {
  const text = gradebookText();
  const step = lesson.steps[place];
  const { question, goal } = step;
  const total = students.length;
  const runs = students.flatMap(({ cells }) => cells[place].run?.verdict ?? []);
  const answers = students.flatMap(({ cells }) => cells[place].answer ?? []);
  const met = runs.filter(({ reason }) => isPass(reason));
  const outcomes = (["pass", "fail", "refused"] as const).map((outcome) => ({
    label: homeworkText().outcomes[outcome],
    count: runs.filter(({ reason }) => outcomeOf(reason) === outcome).length,
    isGood: outcome === "pass",
  }));
  const counts = sort(
    tally(met, (verdict) => countIn(verdict, step)),
    ({ key }) => key,
  ).slice(0, MOST_BARS);
  return (
    <div class="outcomes">
      {goal && (
        <Bars
          title={goal.conditions.map(describe).join(" · ")}
          bars={outcomes}
          total={total}
          rest={text.noRun}
        />
      )}
      {goal?.fewest && met.length > 0 && (
        <Bars
          title={text.amongMet(goalText().figures[goal.fewest])}
          bars={counts.map(({ key = 0, count }, i) => ({
            label: whole(key),
            count,
            isGood: goal.fullPointsAt === undefined ? i === 0 : key <= goal.fullPointsAt,
          }))}
          total={met.length}
          rest={text.more}
        />
      )}
      {question && (
        <Bars
          title={text.answers}
          bars={answerBars(question, answers)}
          total={total}
          rest={text.noAnswer}
        />
      )}
    </div>
  );
}

/** Those that meet the goal come first, and of them those with the fewest. */
function Boundaries({ book: { lesson, students }, step }: Props) {
  const workbench = useWorkbench();
  const runs = students.flatMap(({ key, name, cells }) => {
    const verdict = cells[step].run?.verdict;
    return verdict?.replay?.miniature
      ? { key, name, verdict, count: countIn(verdict, lesson.steps[step]) }
      : [];
  });
  const tiles = sort(
    runs,
    ({ verdict }) => !isPass(verdict.reason),
    ({ count }) => count ?? 0,
  ).map(({ key, name, verdict, count }) => ({
    key,
    miniature: verdict.replay?.miniature,
    caption: [
      SYMBOLS[outcomeOf(verdict.reason)],
      ...(count === undefined ? [] : [`${count} ·`]),
      name,
    ].join(" "),
    label: [name, ...(verdict.chosen ? describeChosen(verdict.chosen) : [])].join(" · "),
    onOpen: openerOf(workbench, lesson, verdict),
  }));
  return <Wall tiles={tiles} />;
}

function Written({ book, step }: Props) {
  const { lesson, students } = book;
  const { question, why } = lesson.steps[step];
  return (
    <>
      {question?.marked && say(why) && (
        <div class="model">
          <b>{gradebookText().model}</b>
          <Prose text={why} of={lesson} />
        </div>
      )}
      <div class="works">
        {students
          .filter(({ cells }) => cells[step].answer)
          .map((student) => (
            <Work key={student.key} book={book} student={student} step={step}>
              <bdi>{student.name}</bdi>
            </Work>
          ))}
      </div>
    </>
  );
}

export function StepPage({ book, step }: Props) {
  const text = gradebookText();
  const { lesson, students } = book;
  const { title, question, task } = lesson.steps[step];
  const cells = students.map((student) => student.cells[step]);
  const has = {
    written: question && kindOf(question) === "text" && cells.some(({ answer }) => answer),
    wall: cells.some(({ run }) => run?.verdict.replay?.miniature),
  };
  const views = (["written", "wall"] as const).filter((view) => has[view]);
  const [shown = views.at(0), show] = useState<keyof typeof has>();
  return (
    <div class="gradebook-page">
      <section>
        <h3>
          {step + 1}. {say(title)}
        </h3>
        <Prose text={question?.ask ?? task} of={lesson} />
      </section>
      <Outcomes book={book} step={step} />
      {shown && (
        <section>
          {views.length === 1 ? (
            <h3>{text[shown]}</h3>
          ) : (
            <div class="chips">
              {views.map((view) => (
                <button
                  key={view}
                  type="button"
                  aria-pressed={view === shown}
                  onClick={() => show(view)}
                >
                  {text[view]}
                </button>
              ))}
            </div>
          )}
          {shown === "written" ? (
            <Written book={book} step={step} />
          ) : (
            <Boundaries book={book} step={step} />
          )}
        </section>
      )}
    </div>
  );
}
