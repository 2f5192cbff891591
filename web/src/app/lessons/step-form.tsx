/** The form for one step. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { PartName } from "../../experiment/parts";
import { isSettingKey, rowOf } from "../../experiment/resolve";
import { authoringText } from "../../i18n/authoring";
import { lessonText } from "../../i18n/lessons";
import { settingText } from "../../i18n/settings";
import { isKeyed } from "../../lessons/copies";
import { CONTROL_NAMES, type Step } from "../../lessons/format";
import { Toggle } from "../../ui/toggle";
import { useWorkbench } from "../context";
import { Choices, List, PlainField, ProseField, TextField } from "./fields";
import { firstGoal, GoalForm } from "./goal-form";
import { firstQuestion, QuestionForm } from "./question-form";

interface Props {
  step: Step;
  onChange(patch: Partial<Step>): void;
}

interface OptionalProps<Value> {
  label: string;
  value: Value | undefined;
  first(): NoInfer<Value>;
  onChange(value: Value | undefined): void;
  children(value: Value, patch: (patch: Partial<Value>) => void): ComponentChildren;
}

/** A part that a step may lack. Switching it off and on again brings back what was typed. */
function Optional<Value>({ label, value, first, onChange, children }: OptionalProps<Value>) {
  const last = useRef(value);
  last.current = value ?? last.current;
  const toggle = (isOn: boolean) => onChange(isOn ? (last.current ?? first()) : undefined);
  return (
    <section class="optional">
      <Toggle label={label} checked={value !== undefined} onChange={toggle} />
      {value && children(value, (patch) => onChange({ ...value, ...patch }))}
    </section>
  );
}

const controlName = (name: PartName): string =>
  isSettingKey(name) ? settingText()[name].label : lessonText().controls[name as "points"];

const changesData = (name: PartName): boolean =>
  name === "points" ||
  (isSettingKey(name) &&
    rowOf(name).group === "data" &&
    !/^(features|scal|affine|elastic|thick)/.test(name));

function ControlPicker({ step, onChange }: Props) {
  const { settings } = useWorkbench();
  const text = authoringText();
  const { controls = [] } = step;
  const toggle = (name: PartName) =>
    onChange({
      controls: CONTROL_NAMES.filter((each) => controls.includes(each) !== (each === name)),
    });
  // A setting that another choice can wake, as a penalty does its strength, must be on offer too.
  const offered = CONTROL_NAMES.filter((name) => {
    const blocker = isSettingKey(name) && rowOf(name).blockedBy?.(settings.value);
    return !blocker || controls.includes(blocker) || controls.includes(name);
  });
  return (
    <details>
      <summary>
        {lessonText().inPlay}: <b>{controls.map(controlName).join(", ") || text.nothing}</b>
      </summary>
      <div class="control-picker">
        {offered.map((name) => (
          <Toggle
            key={name}
            label={controlName(name)}
            checked={controls.includes(name)}
            onChange={() => toggle(name)}
          />
        ))}
      </div>
      {step.goal && controls.some(changesData) && <p class="help">{text.dataInPlay}</p>}
    </details>
  );
}

/** `verdict` says whether the goal can be met, and whether it has been. */
export function StepForm({ step, onChange, verdict }: Props & { verdict: ComponentChildren }) {
  const workbench = useWorkbench();
  const text = authoringText();
  const prose = (key: "text" | "task" | "why", rows: number, label = text.fields[key]) => (
    <ProseField
      label={label}
      rows={rows}
      text={step[key]}
      onInput={(typed) => onChange({ [key]: typed })}
    />
  );
  return (
    <>
      <TextField
        label={text.fields.title}
        text={step.title}
        onInput={(title) => onChange({ title })}
      />
      {prose("text", 4)}
      <details class="help">
        <summary>{text.formatting}</summary>
        <pre>{text.formattingExamples}</pre>
      </details>
      <Optional
        label={text.hasQuestion}
        value={step.question}
        first={firstQuestion}
        onChange={(question) => onChange({ question })}
      >
        {(question, patch) => <QuestionForm question={question} patch={patch} />}
      </Optional>
      {prose("task", 2)}
      <ControlPicker step={step} onChange={onChange} />
      <Optional
        label={text.hasGoal}
        value={step.goal}
        first={() => firstGoal(workbench)}
        onChange={(goal) => onChange({ goal })}
      >
        {(goal, patch) => (
          <>
            <GoalForm goal={goal} patch={patch} />
            {verdict}
          </>
        )}
      </Optional>
      <List
        items={step.hints ?? []}
        blank={{}}
        addLabel={text.addHint}
        onChange={(hints) => onChange({ hints })}
      >
        {(hint, i, replace) => (
          <TextField label={text.hint(i + 1)} rows={2} text={hint} onInput={replace} />
        )}
      </List>
      {prose("why", 4, isKeyed(step) ? text.fields.model : text.fields.why)}
      <Optional
        label={text.hasCode}
        value={step.code}
        first={() => ({ lines: "", choices: ["", ""], answer: 0 })}
        onChange={(code) => onChange({ code })}
      >
        {(code, patch) => (
          <>
            <PlainField
              label={text.fields.lines}
              rows={4}
              value={code.lines}
              onInput={(lines) => patch({ lines })}
            />
            <Choices value={code} blank="" onChange={patch}>
              {(choice, label, replace) => (
                <PlainField label={label} isLabelHidden value={choice} onInput={replace} />
              )}
            </Choices>
            <TextField
              label={text.fields.codeWhy}
              rows={2}
              text={code.why}
              onInput={(why) => patch({ why })}
            />
          </>
        )}
      </Optional>
    </>
  );
}
