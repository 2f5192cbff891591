/** The first rows of a table, under a choice of what each column is for. */

import { tableText } from "../../i18n/table";
import type { Preview } from "../../io/table/preview";
import type { Choice } from "../../io/table/proposal";
import { Select } from "../../ui/select";
import { useWorkbench } from "../context";
import { readingOf } from "./reading";

/** "also" adds a target to those that there are. */
const ROLES = ["input", "target", "also", "unused"] as const;
type Role = (typeof ROLES)[number];

function assigned({ choice, columns }: Preview, index: number, role: Role): Partial<Choice> {
  const sorted = (indices: number[]) => indices.toSorted((a, b) => a - b);
  const [inputs, targets] = [choice.inputs, choice.targets].map((indices) =>
    indices.filter((each) => each !== index),
  );
  if (role === "unused") return { ...choice, inputs, targets };
  if (role === "input") return { ...choice, inputs: sorted([...inputs, index]), targets };
  if (role === "also")
    return { ...choice, inputs, targets: sorted([...targets, index]), task: "regression" };
  // The old target swaps places with an input that takes over, and the task is proposed afresh.
  const swapped = choice.inputs.includes(index)
    ? targets.filter((each) => !columns[each].drawback)
    : [];
  return { targets: [index], inputs: sorted([...inputs, ...swapped]), missing: choice.missing };
}

export function Grid({ preview }: { preview: Preview }) {
  const { choose } = readingOf(useWorkbench());
  const text = tableText();
  const { columns, rows, choice } = preview;
  const roles = columns.map(
    (_, index): Role =>
      choice.targets.includes(index)
        ? "target"
        : choice.inputs.includes(index)
          ? "input"
          : "unused",
  );
  const canJoin = (index: number) =>
    roles[index] !== "target" &&
    [index, ...choice.targets].every((each) => columns[each].kind === "number");
  // A target is often the last of many columns, and must be seen to be checked.
  const classOf = (index: number) =>
    index === choice.targets.at(-1) ? "target in-view" : roles[index];
  return (
    <div class="table-grid">
      <table class="figures">
        <caption>{text.preview}</caption>
        <thead>
          <tr>
            <th>{text.line}</th>
            {columns.map(({ name, kind, distinct, drawback }, index) => (
              <th key={name} class={classOf(index)}>
                <b title={name}>{name}</b>
                <span>
                  {(drawback && text.drawbacks[drawback]) ||
                    (kind === "text" ? text.categories(distinct) : text.kinds[kind])}
                </span>
                <Select
                  label={text.roleOf(name)}
                  value={roles[index]}
                  options={ROLES.filter((role) => role !== "also" || canJoin(index))}
                  nameOf={(role) => text.roles[role]}
                  isDisabled={(role) =>
                    String(choice.targets) === String(index) && role !== "target"
                  }
                  onChange={(role) => choose(assigned(preview, index, role))}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, cells }) => (
            <tr key={line}>
              <th scope="row">{line}</th>
              {cells.map((cell, index) => (
                <td key={columns[index].name} class={classOf(index)}>
                  {cell.isUsable ? cell.text : <mark>{cell.text}</mark>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
