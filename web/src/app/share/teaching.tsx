/** A teacher's title and note, and the parts to hide or lock. All take effect on screen at once. */

import { CARD_PARTS, CONTROL_PARTS, PANEL_NAMES, type PartName } from "../../experiment/parts";
import { applies } from "../../experiment/resolve";
import { type Group, SETTING_KEYS, SETTINGS } from "../../experiment/settings";
import { TEXT_LIMITS, type View } from "../../experiment/view";
import { controlsText } from "../../i18n/controls";
import { partText } from "../../i18n/parts";
import { settingText } from "../../i18n/settings";
import { shareText } from "../../i18n/share";
import { PANELS } from "../shell/panels";
import { opened } from "../state/editing";
import { isLocked } from "../state/parts";
import { settings, setView, view } from "../state/store";
import { Select } from "../widgets/select";

const STATES = ["free", "locked", "hidden"] as const;
type State = (typeof STATES)[number];
type Named = [part: PartName, label: string];

/** The work that was last edited here. Whoever locks this page is not locked out by that. */
let taught: unknown;

export const mayTeach = (): boolean => !isLocked("teaching") || taught === opened.value;

function teach(patch: Partial<View>): void {
  taught = opened.value;
  setView(patch);
}

const stateOf = (part: PartName): State =>
  view.value.hide.includes(part) ? "hidden" : view.value.lock.includes(part) ? "locked" : "free";

function setStates(parts: PartName[], state: State): void {
  const listFor = (old: readonly string[], wanted: State) => [
    ...old.filter((name) => !parts.some((part) => part === name)),
    ...(state === wanted ? parts : []),
  ];
  teach({ hide: listFor(view.value.hide, "hidden"), lock: listFor(view.value.lock, "locked") });
}

/** These come from a file or a link, and have no control. */
const UNSEEN: PartName[] = ["source", "own", "from", "weights"];

const settingsIn = (group: Group): Named[] =>
  SETTING_KEYS.filter((key) => SETTINGS[key].group === group && !UNSEEN.includes(key))
    .filter((key) => applies(key, settings.value) || stateOf(key) !== "free")
    .map((key) => [key, settingText()[key].label]);

function PartGroup({ title, parts }: { title: string; parts: Named[] }) {
  const text = shareText();
  const names = parts.map(([part]) => part);
  const count = (state: State) => names.filter((part) => stateOf(part) === state).length;
  return (
    <details class="part-group">
      <summary>
        <b>{title}</b>{" "}
        <span class="aside">{text.restricted(count("locked"), count("hidden"))}</span>
      </summary>
      <div class="chips">
        {STATES.map((state) => (
          <button key={state} type="button" onClick={() => setStates(names, state)}>
            {text.setAll[state]}
          </button>
        ))}
      </div>
      <div class="part-states">
        {parts.map(([part, label]) => (
          <div key={part} class={`row is-${stateOf(part)}`}>
            <label for={`state-${part}`}>{label}</label>
            <Select
              id={`state-${part}`}
              value={stateOf(part)}
              options={STATES}
              nameOf={(state) => text.states[state]}
              onChange={(state) => setStates([part], state)}
            />
          </div>
        ))}
      </div>
    </details>
  );
}

export function Teaching() {
  const text = shareText();
  const named = (part: keyof ReturnType<typeof partText>): Named => [part, partText()[part]];
  const panels = PANEL_NAMES.map((name): Named => [`panel-${name}`, PANELS[name].title()]);
  return (
    <>
      <label class="share-field">
        {text.title}
        <input
          type="text"
          maxLength={TEXT_LIMITS.title}
          value={view.value.title}
          onInput={(event) => teach({ title: event.currentTarget.value })}
        />
      </label>
      <label class="share-field">
        {text.note}
        <textarea
          rows={3}
          maxLength={TEXT_LIMITS.note}
          value={view.value.note}
          onInput={(event) => teach({ note: event.currentTarget.value })}
        />
      </label>
      <div>
        <PartGroup title={text.controls} parts={CONTROL_PARTS.map(named)} />
        {(["data", "network", "training"] as const).map((group) => (
          <PartGroup key={group} title={controlsText()[group]} parts={settingsIn(group)} />
        ))}
        <PartGroup title={text.cards} parts={[...CARD_PARTS.map(named), ...panels]} />
      </div>
      <p class="help">{text.noSecurity}</p>
    </>
  );
}
