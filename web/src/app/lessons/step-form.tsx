/** The form for one step. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import * as field from "../../experiment/fields";
import { OTHER_KEYS } from "../../experiment/keys";
import type { PartName } from "../../experiment/parts";
import { isSettingKey, rowOf } from "../../experiment/resolve";
import { authoringText } from "../../i18n/authoring";
import { goalText } from "../../i18n/goals";
import { lessonText } from "../../i18n/lessons";
import { settingText } from "../../i18n/settings";
import {
  CONTROL_NAMES,
  type Condition,
  FIGURE_NAMES,
  type Goal,
  type Step,
} from "../../lessons/format";
import { isShare, showFigure } from "../../lessons/goal";
import { Select } from "../../ui/select";
import { Toggle } from "../../ui/toggle";
import type { Workbench } from "../../workbench";
import { useQuery, useWorkbench } from "../context";
import { Choices, List, NumberField, PlainField, TextField } from "./fields";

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

function GoalForm({ goal, patch }: { goal: Goal; patch(patch: Partial<Goal>): void }) {
  const text = authoringText();
  const figures = useQuery("figures", null)?.values;
  const row = (condition: Condition, _: number, replace: (next: Condition) => void) => {
    const { figure } = condition;
    const scale = isShare(figure) ? 100 : 1;
    const range = isShare(figure) ? field.inPercent(field.number(0, 100)) : field.anyNumber;
    const scaled = (value: number | undefined, by: number) =>
      value === undefined ? undefined : Number((value * by).toPrecision(12));
    return (
      <div class="condition">
        <Select
          label={text.figure}
          value={figure}
          options={FIGURE_NAMES}
          nameOf={(name) => goalText().figures[name] + (isShare(name) ? ", %" : "")}
          onChange={(next) => replace({ figure: next })}
        />
        <span class="aside">{text.now(showFigure(figure, figures?.[figure]))}</span>
        {(["atLeast", "atMost"] as const).map((bound) => (
          <NumberField
            key={bound}
            label={text[bound]}
            value={scaled(condition[bound], scale)}
            field={range}
            onInput={(value) => replace({ ...condition, [bound]: scaled(value, 1 / scale) })}
          />
        ))}
      </div>
    );
  };
  return (
    <>
      <List<Condition>
        items={goal.conditions}
        blank={{ figure: "units" }}
        addLabel={text.addCondition}
        onChange={(conditions) => patch({ conditions })}
      >
        {row}
      </List>
      <NumberField
        label={text.budget}
        value={goal.epochs}
        field={OTHER_KEYS.epoch}
        onInput={(epochs = 0) => patch({ epochs })}
      />
    </>
  );
}

function firstGoal(workbench: Workbench): Goal {
  const { settings } = workbench;
  const { task, stop } = settings.value;
  const conditions = {
    classification: { figure: "testAccuracy", atLeast: 0.95 },
    regression: { figure: "testRmse", atMost: 0.1 },
    autoencoder: { figure: "testRmse", atMost: 0.25 },
    none: { figure: "output", atLeast: 1 },
  } as const;
  return { conditions: [conditions[task]], epochs: stop };
}

export function StepForm({ step, onChange }: Props) {
  const workbench = useWorkbench();
  const text = authoringText();
  const prose = (key: "title" | "text" | "task" | "why", rows?: number) => (
    <TextField
      label={text.fields[key]}
      rows={rows}
      text={step[key]}
      onInput={(typed) => onChange({ [key]: typed })}
    />
  );
  return (
    <>
      {prose("title")}
      {prose("text", 4)}
      <details class="help">
        <summary>{text.formatting}</summary>
        <pre>{text.formattingExamples}</pre>
      </details>
      <Optional
        label={text.hasQuestion}
        value={step.question}
        first={() => ({ ask: {}, choices: [{}, {}], answer: 0 })}
        onChange={(question) => onChange({ question })}
      >
        {(question, patch) => (
          <>
            <TextField
              label={text.fields.ask}
              rows={2}
              text={question.ask}
              onInput={(ask) => patch({ ask })}
            />
            <Choices value={question} blank={{}} onChange={patch}>
              {(choice, label, replace) => (
                <TextField label={label} isLabelHidden text={choice} onInput={replace} />
              )}
            </Choices>
          </>
        )}
      </Optional>
      {prose("task", 2)}
      <ControlPicker step={step} onChange={onChange} />
      <Optional
        label={text.hasGoal}
        value={step.goal}
        first={() => firstGoal(workbench)}
        onChange={(goal) => onChange({ goal })}
      >
        {(goal, patch) => <GoalForm goal={goal} patch={patch} />}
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
      {prose("why", 4)}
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
