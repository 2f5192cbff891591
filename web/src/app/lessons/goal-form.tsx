/** The editor's form for a step's goal. */

import * as field from "../../experiment/fields";
import { OTHER_KEYS } from "../../experiment/keys";
import { authoringText } from "../../i18n/authoring";
import { goalText } from "../../i18n/goals";
import { COUNT_NAMES, type Condition, FIGURE_NAMES, type Goal } from "../../lessons/format";
import { isShare, showFigure } from "../../lessons/goal";
import { useId } from "../../ui/id";
import { Select } from "../../ui/select";
import type { Workbench } from "../../workbench";
import { useQuery } from "../context";
import { List, NumberField, PointsField } from "./fields";

export function firstGoal(workbench: Workbench): Goal {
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

export function GoalForm({ goal, patch }: { goal: Goal; patch(patch: Partial<Goal>): void }) {
  const text = authoringText();
  const id = useId();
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
            key={figure + bound}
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
        isNeeded
        onInput={(epochs = goal.epochs) => patch({ epochs })}
      />
      <div class="field">
        <label for={id}>{text.fewest}</label>
        <Select
          id={id}
          value={goal.fewest ?? "none"}
          options={["none", ...COUNT_NAMES] as const}
          nameOf={(name) => (name === "none" ? text.noFewest : goalText().figures[name])}
          onChange={(name) =>
            patch({ fewest: name === "none" ? undefined : name, fullPointsAt: undefined })
          }
        />
      </div>
      {goal.fewest && (
        <>
          <NumberField
            label={text.fullPointsAt}
            value={goal.fullPointsAt}
            field={OTHER_KEYS.epoch}
            onInput={(fullPointsAt) => patch({ fullPointsAt })}
          />
          <p class="help">{text.fullPointsHelp}</p>
        </>
      )}
      <PointsField
        label={text.goalPoints}
        value={goal.points}
        onInput={(points) => patch({ points })}
      />
    </>
  );
}
