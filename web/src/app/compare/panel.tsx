/** Compare: pinned runs, or a sweep of one or two settings over several seeds. Each run is replayed afresh. */

import "./compare.css";
import { useEffect, useMemo } from "preact/hooks";
import {
  baseOf,
  type Entry,
  linkOf,
  MOST_PINS,
  pinnedRuns,
  sweptRuns,
  sweptSettings,
  withEditsKept,
  writePins,
} from "../../experiment/comparison";
import { type Experiment, START } from "../../experiment/experiment";
import { difference, isSettingKey, keysOf, type Patch, pick } from "../../experiment/resolve";
import { compareText } from "../../i18n/compare";
import { explain } from "../../i18n/problems";
import type { Workbench } from "../../workbench";
import { useWorkbench } from "../context";
import { Comparison, type Runs } from "./comparison";
import { memberOf, resultsOf } from "./results";
import { SweepForm } from "./sweep-form";

const MODES = ["pins", "sweep"] as const;
type Mode = (typeof MODES)[number];

/** The settings that a figure has controls for. Its sweep follows them. */
function controlledIn({ settings, view }: Workbench): Patch {
  const keys = view.value.show.map((part) => (part === "layers" ? "hidden" : part));
  return pick(settings.value, keys.filter(isSettingKey));
}

function runsFor(workbench: Workbench, mode: Mode): Runs & { error?: unknown } {
  const { experiment, view } = workbench;
  const now = view.value;
  const none = { groups: [], swept: [] };
  try {
    if (mode === "pins") return { ...none, groups: pinnedRuns(now).map((pin) => [memberOf(pin)]) };
    if (!now.sweep) return none;
    const base = baseOf(now, experiment.peek());
    const followed = withEditsKept(base.experiment, controlledIn(workbench));
    const runs = sweptRuns(now, { ...base, experiment: followed });
    return { groups: runs.map((entries) => entries.map(memberOf)), swept: sweptSettings(now) };
  } catch (error) {
    return { ...none, error };
  }
}

/** Whether running the sweep again would give other runs. Opening one of its own does not count. */
function isOutdated({ groups, swept }: Runs, experiment: Experiment): boolean {
  if (swept.length === 0) return false;
  const first = groups[0][0].experiment.settings;
  const own = pick(first, [...swept.map(({ key }) => key), "seed", "stop"]);
  try {
    return keysOf(difference(first, withEditsKept(experiment, own).settings)).length > 0;
  } catch {
    return true; // its values no longer go with the other settings
  }
}

function pin(
  { complain, currentWork, experimentSoFar, setView }: Workbench,
  pinned: Entry[],
): void {
  const { moment = START } = currentWork();
  try {
    setView({ pins: writePins([...pinned, { experiment: experimentSoFar(), moment }]) });
  } catch (error) {
    complain(error);
  }
}

export function ComparePanel() {
  const workbench = useWorkbench();
  const { experiment, setView, view } = workbench;
  const { playIfNew } = resultsOf(workbench);
  const text = compareText();
  const { pins, sweep, values, sweep2, values2, seeds, sweepOf, compared } = view.value;
  const mode = compared === "auto" ? (sweep ? "sweep" : "pins") : compared;
  const { groups, swept, error } = useMemo(
    () => runsFor(workbench, mode),
    [
      mode,
      pins,
      sweep,
      values,
      sweep2,
      values2,
      seeds,
      sweepOf,
      JSON.stringify(controlledIn(workbench)),
    ],
  );
  const links = groups
    .flat()
    .map(({ link }) => link)
    .join();
  useEffect(() => {
    playIfNew(groups.flat());
    // A typed link's sweep must not follow the runs that are then opened from it.
    if (mode === "sweep" && groups.length > 0 && !sweepOf) {
      setView({ sweepOf: linkOf(baseOf(view.peek(), experiment.peek())) });
    }
  }, [links]);
  return (
    <div class="compare" data-swept={swept.length > 0 || undefined}>
      <div class="compare-bar">
        <div class="row">
          {MODES.map((each) => (
            <button
              key={each}
              type="button"
              class="quiet"
              aria-pressed={each === mode}
              onClick={() => setView({ compared: each })}
            >
              {text.modes[each]}
            </button>
          ))}
        </div>
        {mode === "sweep" ? (
          <SweepForm key={[sweep, values, sweep2, values2, seeds, sweepOf].join(" ")} />
        ) : (
          <button
            type="button"
            class="primary"
            disabled={groups.length >= MOST_PINS}
            onClick={() => pin(workbench, groups.flat())}
          >
            {text.pin}
          </button>
        )}
        {isOutdated({ groups, swept }, experiment.value) && (
          <p class="caution" role="status">
            {text.outdated}
          </p>
        )}
      </div>
      {groups.length > 0 ? (
        <Comparison groups={groups} swept={swept} />
      ) : (
        <p class="hint">{error ? explain(error) : text.hints[mode]}</p>
      )}
    </div>
  );
}
