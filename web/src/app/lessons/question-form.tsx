/** The editor's form for a step's question. */

import * as field from "../../experiment/fields";
import { authoringText } from "../../i18n/authoring";
import { QUESTION_KINDS, type Question } from "../../lessons/format";
import { kindOf } from "../../lessons/questions";
import { useId } from "../../ui/id";
import { Select } from "../../ui/select";
import { Toggle } from "../../ui/toggle";
import { Choices, NumberField, PointsField, ProseField, TextField } from "./fields";

const TOLERANCE = field.number(0, 1e9);

export const firstQuestion = (): Question => ({ ask: {}, choices: [{}, {}] });

export function QuestionForm({
  question,
  patch,
}: {
  question: Question;
  patch(patch: Partial<Question>): void;
}) {
  const text = authoringText();
  const id = useId();
  const kind = kindOf(question);
  const changeKind = (next: typeof kind) =>
    patch({
      kind: next,
      answer: undefined,
      tolerance: undefined,
      choices: question.choices ?? firstQuestion().choices,
      marked: next === "text" || question.marked,
    });
  return (
    <>
      <ProseField
        label={text.fields.ask}
        rows={2}
        text={question.ask}
        onInput={(ask) => patch({ ask })}
      />
      <div class="field">
        <label for={id}>{text.answerKind}</label>
        <Select
          id={id}
          value={kind}
          options={QUESTION_KINDS}
          nameOf={(each) => text.kinds[each]}
          onChange={changeKind}
        />
      </div>
      {kind === "choice" && (
        <Choices value={question} blank={{}} onChange={patch}>
          {(choice, label, replace) => (
            <TextField label={label} isLabelHidden text={choice} onInput={replace} />
          )}
        </Choices>
      )}
      {kind === "number" && (
        <>
          <NumberField
            label={text.rightNumber}
            value={question.answer}
            field={field.anyNumber}
            onInput={(answer) => patch({ answer })}
          />
          <NumberField
            label={text.tolerance}
            value={question.tolerance}
            field={TOLERANCE}
            onInput={(tolerance) => patch({ tolerance })}
          />
        </>
      )}
      <Toggle
        label={text.isMarked}
        checked={!!question.marked}
        onChange={(marked) => patch({ marked })}
      />
      <p class="help">{question.marked ? text.markedHelp : text.unmarkedHelp}</p>
      {question.marked && (
        <PointsField
          label={text.answerPoints}
          value={question.points}
          onInput={(points) => patch({ points })}
        />
      )}
    </>
  );
}
