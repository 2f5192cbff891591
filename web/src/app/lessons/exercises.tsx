/** What a step asks: its question, and the gap in a few lines of code. */

import { useState } from "preact/hooks";
import { homeworkText } from "../../i18n/homework";
import { lessonText } from "../../i18n/lessons";
import { brief } from "../../i18n/numbers";
import { BLANK, LESSON_LIMITS, type Question, type Step } from "../../lessons/format";
import { type Answer, choiceIn, isMistyped, kindOf, offeredBy } from "../../lessons/questions";
import { useId } from "../../ui/id";
import type { Progress } from "../../workbench/lesson-memory";
import { LimitedText } from "./limited-text";
import { Prose } from "./prose";
import "./fields.css";

interface QuestionProps {
  question: Question;
  given: Answer;
  /** A prediction is settled once the learner has tried it, and until then they may change their mind. */
  isSettled: boolean;
  onAnswer(patch: Progress): void;
}

function Choice({ question, given, isSettled, onAnswer, id }: QuestionProps & { id: string }) {
  const isShownRight = (i: number) => isSettled && i === question.answer;
  return (
    <div role="radiogroup" class="choices" aria-labelledby={id}>
      {question.choices?.map((choice, i) => (
        <label key={i} class={isShownRight(i) ? "right" : ""}>
          <input
            type="radio"
            name={id}
            checked={choiceIn(question, given) === i}
            disabled={isSettled}
            onChange={() => onAnswer({ prediction: i, offered: offeredBy(question) })}
          />
          <Prose text={choice} />
          {isShownRight(i) && (
            <span role="img" aria-label={lessonText().theAnswer}>
              ✓
            </span>
          )}
        </label>
      ))}
    </div>
  );
}

function NumberAnswer({ question, given: { typed = "" }, isSettled, onAnswer }: QuestionProps) {
  const text = homeworkText();
  const [isTyping, setTyping] = useState(false);
  const mistake = !isTyping && isMistyped(question, { typed }) && text.notANumber;
  return (
    <>
      <label class="number-field number-answer">
        {text.yourAnswer}
        <input
          type="text"
          maxLength={40}
          value={typed}
          disabled={isSettled}
          aria-invalid={!!mistake}
          onFocus={() => setTyping(true)}
          onBlur={() => setTyping(false)}
          onInput={(event) => onAnswer({ typed: event.currentTarget.value })}
        />
      </label>
      {mistake && (
        <p class="caution" role="alert">
          {mistake}
        </p>
      )}
      {isSettled && <p>{text.theNumber(brief(question.answer, 10))}</p>}
      {!isSettled && !!question.tolerance && (
        <p class="help">{text.within(brief(question.tolerance, 6))}</p>
      )}
    </>
  );
}

function WrittenAnswer({ given: { typed = "" }, onAnswer }: QuestionProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{homeworkText().yourAnswer}</label>
      <LimitedText
        id={id}
        rows={5}
        limit={LESSON_LIMITS.answer}
        value={typed}
        onInput={(next) => onAnswer({ typed: next })}
      />
    </div>
  );
}

/** A prediction comes before the learner tries, and any other question after. */
export const isPrediction = (question: Question | undefined): question is Question =>
  !!question && !question.marked && kindOf(question) !== "text";

export function QuestionBox(props: QuestionProps) {
  const { question } = props;
  const text = homeworkText();
  const id = useId();
  const Input = { choice: Choice, number: NumberAnswer, text: WrittenAnswer }[kindOf(question)];
  const title = question.marked ? text.worth(text.question, question.points ?? 1) : text.question;
  return (
    <section>
      <h3>{isPrediction(question) ? lessonText().predict : title}</h3>
      <div id={id}>
        <Prose text={question.ask} />
      </div>
      <Input {...props} id={id} />
    </section>
  );
}

interface CodeProps {
  exercise: NonNullable<Step["code"]>;
  chosen: number | undefined;
  onChoose(choice: number): void;
}

export function CodeGap({ exercise, chosen, onChoose }: CodeProps) {
  const text = lessonText();
  const [before, after] = exercise.lines.split(BLANK);
  const isRight = chosen !== undefined && chosen === exercise.answer;
  return (
    <section class="code-gap">
      <h3>{text.inNumPy}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre tabIndex={0}>
        {before}
        <mark>{isRight ? exercise.choices[chosen] : "  ?  "}</mark>
        {after}
      </pre>
      <fieldset class="part chips">
        <legend>{text.fillGap}</legend>
        {exercise.choices.map((choice, i) => (
          <button key={i} type="button" aria-pressed={chosen === i} onClick={() => onChoose(i)}>
            <code>{choice}</code>
          </button>
        ))}
      </fieldset>
      <div role="status">
        {chosen !== undefined && <b>{isRight ? text.codeRight : text.codeWrong}</b>}
        {isRight && <Prose text={exercise.why} />}
      </div>
    </section>
  );
}
