import { useState } from "preact/hooks";
import {
  baseOf,
  linkOf,
  suggestedValues,
  sweepableKeys,
  sweptRuns,
  withEditsKept,
} from "../../experiment/comparison";
import { readOrThrow } from "../../experiment/fields";
import { OTHER_KEYS } from "../../experiment/keys";
import { readTyped } from "../../experiment/typing";
import { VIEW } from "../../experiment/view";
import { compareText } from "../../i18n/compare";
import { settingText } from "../../i18n/settings";
import { IconButton } from "../../ui/icon";
import { Select } from "../../ui/select";
import type { Workbench } from "../../workbench";
import { useWorkbench } from "../context";
import { memberOf, resultsOf } from "./results";

function epochsAtFirst(workbench: Workbench): number {
  const { experiment, settings, view } = workbench;
  try {
    return baseOf(view.value, experiment.value).moment.epoch;
  } catch {
    return settings.value.stop; // the panel says what is wrong with the link's sweep
  }
}

export function SweepForm() {
  const workbench = useWorkbench();
  const { complain, dismiss, notice, isLocked, experimentSoFar, settings, setView, view } =
    workbench;
  const { play } = resultsOf(workbench);
  const text = compareText();
  const keys = sweepableKeys(settings.value).filter((key) => !isLocked(key));
  const [draft, setDraft] = useState(() => ({
    sweep: view.value.sweep || "lr",
    values: view.value.values,
    sweep2: view.value.sweep2,
    values2: view.value.values2,
    seeds: String(view.value.seeds),
    epochs: String(epochsAtFirst(workbench)),
  }));
  const key = keys.find((each) => each === draft.sweep) ?? keys[0];
  if (!key) return null;
  const others = keys.filter((each) => each !== key);
  const key2 = others.find((each) => each === draft.sweep2);
  const values = (key === draft.sweep && draft.values) || suggestedValues(key, settings.value);
  const values2 = key2 ? draft.values2 || suggestedValues(key2, settings.value) : "";
  const usualSecond = others.find((each) => each === "hidden" || each === "lr") ?? others[0];

  // On the button, which Enter presses too: a sandboxed frame may forbid submitting a form.
  const start = (event: Event) => {
    event.preventDefault();
    try {
      const base = {
        experiment: withEditsKept(experimentSoFar()),
        moment: { epoch: readTyped(text.epochs, OTHER_KEYS.epoch, draft.epochs), batch: 0 },
      };
      const seeds = readTyped(text.seeds, VIEW.seeds.field, draft.seeds);
      const sweep = {
        sweep: key,
        values: readOrThrow(text.values, VIEW.values.field, values),
        sweep2: key2 ?? "",
        values2: readOrThrow(text.secondValues, VIEW.values2.field, values2),
        seeds,
        sweepOf: linkOf(base),
      };
      void play(sweptRuns(sweep, base).flat().map(memberOf));
      setView(sweep);
      dismiss(notice.value); // it may be about values that have been put right
    } catch (error) {
      complain(error);
    }
  };
  const input = (name: keyof typeof draft, label: string, value: string) => (
    <label class={name.startsWith("values") ? "row values-field" : "row"}>
      <span class="aside">{label}</span>
      <input
        type="text"
        autocomplete="off"
        spellcheck={false}
        value={value}
        // An empty list of values would bring the suggestion back under the user's fingers.
        onInput={(event) =>
          setDraft({
            ...draft,
            sweep: key,
            [name]: event.currentTarget.value || (name.startsWith("values") ? " " : ""),
          })
        }
      />
    </label>
  );
  return (
    <form class="sweep-form">
      <Select
        label={text.setting}
        value={key}
        options={keys}
        nameOf={(each) => settingText()[each].label}
        onChange={(sweep) => setDraft({ ...draft, sweep, values: "" })}
      />
      {input("values", text.values, values)}
      {key2 && (
        <Select
          label={text.second}
          value={key2}
          options={others}
          nameOf={(each) => settingText()[each].label}
          onChange={(sweep2) => setDraft({ ...draft, sweep2, values2: "" })}
        />
      )}
      {key2 && input("values2", text.secondValues, values2)}
      {usualSecond && (
        <IconButton
          icon={key2 ? "minus" : "plus"}
          label={key2 ? text.removeSecond : text.addSecond}
          onClick={() => setDraft({ ...draft, sweep2: key2 ? "" : usualSecond, values2: "" })}
        />
      )}
      {input("seeds", text.seeds, draft.seeds)}
      {input("epochs", text.epochs, draft.epochs)}
      <button type="submit" onClick={start} class="primary">
        {text.start}
      </button>
    </form>
  );
}
