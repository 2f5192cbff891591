/** One step, in the order in which it unfolds: predict, try, read why. */

import { useEffect, useRef } from "preact/hooks";
import { isSettingKey } from "../../experiment/resolve";
import { lessonText } from "../../i18n/lessons";
import { isBuiltIn } from "../../lessons/course";
import { type Step, say } from "../../lessons/format";
import { isAnswered, isMistyped, judgeAnswer } from "../../lessons/questions";
import type { Progress } from "../../workbench/lesson-memory";
import type { Playing } from "../../workbench/lessons";
import { answerIn } from "../../workbench/student-work";
import { useWorkbench } from "../context";
import { Setting } from "../controls/setting";
import { CodeGap, isPrediction, QuestionBox } from "./exercises";
import { GoalBox } from "./goal-box";
import { HandInButton } from "./hand-in-button";
import { memoryOf } from "./navigation";
import { mention, Prose } from "./prose";
import "./step.css";

/** Pixels of what follows a section, so that the learner sees that there is more. */
const PEEK = 90;

export function isDone(step: Step, progress: Progress): boolean {
  const { goal, question, code } = step;
  if (goal && !progress.solution) return false;
  if (question && !isPrediction(question)) {
    const given = answerIn(progress);
    return isAnswered(question, given) && !isMistyped(question, given);
  }
  if (code && !goal && !hasWhy(step)) return progress.codeChoice === code.answer;
  return !!goal || progress.hasReadWhy === true;
}

export const hasWhy = (step: Step): boolean => say(step.why) !== "" || isPrediction(step.question);

/** Many settings are folded away on the workbench, so those in play are here as well. */
function Controls({ controls = [] }: Pick<Step, "controls">) {
  const { show } = useWorkbench().view.value;
  const text = lessonText();
  const elsewhere = controls.filter((name) => !show.includes(name));
  if (elsewhere.length === 0) return null;
  return (
    <fieldset class="part in-play">
      <legend>{text.inPlay}</legend>
      {elsewhere.map((name) =>
        name === "data" || name === "points" || name === "edits" ? (
          <p key={name}>{mention(name, text.controls[name])}</p>
        ) : (
          isSettingKey(name) && <Setting key={name} name={name} />
        ),
      )}
    </fieldset>
  );
}

/** Scrolls a section into view when it appears, since that is often below the fold. */
function useUnfolding(isShown: boolean) {
  const section = useRef<HTMLElement>(null);
  const wasShown = useRef(isShown);
  useEffect(() => {
    const column = section.current?.closest(".guide-body");
    if (isShown && !wasShown.current && section.current && column) {
      // The column alone: scrollIntoView would also move the page around a frame.
      const { offsetTop, offsetHeight } = section.current;
      const top = Math.min(offsetTop, offsetTop + offsetHeight + PEEK - column.clientHeight);
      column.scrollTo({ top: Math.max(top, column.scrollTop) });
    }
    wasShown.current = isShown;
  }, [isShown]);
  return section;
}

export function StepBody({ now }: { now: Playing }) {
  const { noteProgress, progressOf } = memoryOf(useWorkbench());
  const text = lessonText();
  const { step } = now.rules;
  const { question, goal, code, hints = [] } = step;
  const progress = progressOf(now.lesson.id, now.rules.step.id);
  const note = (patch: Progress) => noteProgress(now.lesson.id, now.rules.step.id, patch);
  const given = answerIn(progress);
  const hasPredicted = isPrediction(question) && isAnswered(question, given);
  const { solution, hints: hintsShown = 0 } = progress;
  const showsWhy = progress.hasReadWhy || solution !== undefined;
  const canTry = !isPrediction(question) || hasPredicted || showsWhy;
  const isRight = hasPredicted && judgeAnswer(question, given) === "right";
  const [trying, explaining] = [useUnfolding(canTry), useUnfolding(showsWhy)];
  // The last step of a teacher's lesson has it in the footer. In the course, a class hands in goals.
  const isLast = now.number === now.lesson.steps.length;
  const offersHandIn = isBuiltIn(now.name) ? canTry && (!!goal || isLast) : !isLast;
  const asking = question && (
    <QuestionBox
      question={question}
      given={given}
      isSettled={showsWhy && hasPredicted}
      onAnswer={note}
    />
  );
  return (
    <>
      <Prose text={step.text} />
      {isPrediction(question) && asking}
      {/* The goal is watched from the start, for those who train before they predict. */}
      <section ref={trying} hidden={!canTry}>
        {(say(step.task) || goal) && <h3>{text.tryIt}</h3>}
        <Prose text={step.task} />
        <Controls controls={step.controls} />
        {goal && <GoalBox now={now} goal={goal} solution={solution} />}
        <div class="hints" aria-live="polite">
          {hints.slice(0, hintsShown).map((hint, i) => (
            <Prose key={i} text={hint} />
          ))}
        </div>
        <div class="row">
          {hintsShown < hints.length && !solution && (
            <button type="button" onClick={() => note({ hints: hintsShown + 1 })}>
              {hintsShown === 0 ? text.hint : text.anotherHint}
            </button>
          )}
          {!showsWhy && hasWhy(step) && (!goal || hintsShown >= hints.length) && (
            <button type="button" onClick={() => note({ hasReadWhy: true })}>
              {text.showWhy}
            </button>
          )}
        </div>
      </section>
      {!isPrediction(question) && asking}
      <div aria-live="polite">
        {showsWhy && hasWhy(step) && (
          <section ref={explaining}>
            <h3>{text.why}</h3>
            {hasPredicted && <b>{isRight ? text.foreseen : text.surprised}</b>}
            <Prose text={step.why} />
          </section>
        )}
      </div>
      {code && (showsWhy || !hasWhy(step)) && (
        <CodeGap
          exercise={code}
          chosen={progress.codeChoice}
          onChoose={(choice) => note({ codeChoice: choice })}
        />
      )}
      {offersHandIn && <HandInButton />}
    </>
  );
}
