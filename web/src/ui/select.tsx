import { useReducer } from "preact/hooks";

interface Props<Value> {
  value: Value;
  options: readonly Value[];
  nameOf(option: NoInfer<Value>): string;
  onChange(option: NoInfer<Value>): unknown;
  isDisabled?(option: NoInfer<Value>): boolean;
  /** Its own label, or else the id that a visible label points to. */
  label?: string;
  id?: string;
}

export function Select<Value extends string | number>(props: Props<Value>) {
  const { value, options, nameOf, onChange, isDisabled, label, id } = props;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const choose = async (index: number) => {
    await onChange(options[index]);
    redraw(undefined); // which puts back the old value, if the new one was refused
  };
  return (
    <select
      id={id}
      aria-label={label}
      value={value}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
    >
      {options.map((option) => (
        <option key={option} value={option} disabled={isDisabled?.(option)}>
          {nameOf(option)}
        </option>
      ))}
    </select>
  );
}
