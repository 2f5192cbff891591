/** Which example Step by step follows: one of the data's rows, or numbers that the user types. */

import "./example.css";
import { signal } from "@preact/signals";
import { range } from "d3-array";
import type { Trace } from "../../engine/core/core.mjs";
import { integer, readOrThrow } from "../../experiment/fields";
import { hasImages } from "../../experiment/settings";
import { brief } from "../../i18n/numbers";
import { resultText } from "../../i18n/result";
import { stepsText } from "../../i18n/steps";
import { NumberInput } from "../../ui/number-input";
import { Select } from "../../ui/select";
import { perWorkbench } from "../../workbench";
import { useWorkbench } from "../context";
import { namesOf } from "../names";
import type { StageProps } from "./choosers";
import { figure, Working } from "./working";

/** With a row of −1 and nothing typed, it is the first of the next batch. */
export const NEXT_EXAMPLE = {
  row: -1,
  typed: [] as readonly number[],
  typedTarget: [] as readonly number[],
};

export const exampleOf = perWorkbench(() => signal(NEXT_EXAMPLE));

export function ExamplePicker({ trace }: { trace: Trace }) {
  const { ask } = useWorkbench();
  const example = exampleOf(useWorkbench());
  const text = stepsText();
  const row = trace.rows[trace.position];
  const choose = async (typed: number) => {
    const count = (await ask("rowCount", null)) ?? 1;
    example.value = {
      ...NEXT_EXAMPLE,
      row: readOrThrow(text.example, integer(1, count), String(typed)) - 1,
    };
  };
  const forget = () => {
    example.value = NEXT_EXAMPLE;
  };
  return (
    <div class="row example-picker">
      <span class="aside">{text.example}</span>
      <NumberInput
        label={text.example}
        text={row < 0 ? text.typed : String(row + 1)}
        field={integer(0, Number.MAX_SAFE_INTEGER)}
        onNumber={choose}
      />
      <button
        type="button"
        class="quiet"
        disabled={example.value === NEXT_EXAMPLE}
        title={text.nextUpHelp}
        onClick={forget}
      >
        {text.nextUp}
      </button>
    </div>
  );
}

export function InputsStage({ trace, course }: StageProps) {
  const workbench = useWorkbench();
  const example = exampleOf(workbench);
  const { classCount, settings } = workbench;
  const { shortName, className, columnName, targetName } = namesOf(workbench);
  const text = stepsText();
  const { raw, inputs } = trace;
  const [target] = trace.target;
  const { task } = settings.value;
  if (hasImages(settings.value)) {
    const inked = inputs.filter((shade) => shade > 0).length;
    return (
      <Working says={text.says.image}>
        <p>{text.imageFacts(inked, className(target))}</p>
      </Working>
    );
  }
  const type = (typed: number[], typedTarget = [...trace.target]) => {
    example.value = { row: -1, typed, typedTarget };
  };
  const isEncoded = inputs.length !== raw.length || inputs.some((value, i) => value !== raw[i]);
  return (
    <Working says={isEncoded ? `${text.says.inputs} ${text.says.scaled}` : text.says.inputs}>
      <div class="typed-inputs">
        {Array.from(raw, (value, column) => (
          <div key={column}>
            <span>{columnName(column)}</span>
            <NumberInput
              label={text.inputNamed(columnName(column))}
              text={brief(value, 6)}
              onNumber={(typed) => type([...raw].with(column, typed))}
            />
          </div>
        ))}
        {course.hasTarget &&
          Array.from(trace.target, (value, index) => (
            <div key={index}>
              <span>{targetName(index)}</span>
              {task === "classification" ? (
                <Select
                  label={resultText().target}
                  value={target}
                  options={range(classCount.value ?? 2)}
                  nameOf={className}
                  onChange={(label) => type([...raw], [label])}
                />
              ) : (
                <NumberInput
                  label={trace.target.length > 1 ? targetName(index) : resultText().target}
                  text={brief(value, 6)}
                  onNumber={(typed) => type([...raw], [...trace.target].with(index, typed))}
                />
              )}
            </div>
          ))}
      </div>
      {isEncoded && (
        <table class="figures sum">
          <caption>{text.asGiven}</caption>
          <tbody>
            {Array.from(inputs, (value, input) => (
              <tr key={input}>
                <th scope="row">{shortName(0, input)}</th>
                <td>{figure(value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Working>
  );
}
