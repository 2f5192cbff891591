/** The buttons that choose what a figure shows. */

import "./figure-parts.css";
import { useState } from "preact/hooks";
import { PANEL_NAMES, type PartName } from "../../experiment/parts";
import { applies, isSettingKey } from "../../experiment/resolve";
import { SETTING_KEYS, SETTINGS, type SettingKey, type Settings } from "../../experiment/settings";
import { partText } from "../../i18n/parts";
import { settingText } from "../../i18n/settings";
import { shareText } from "../../i18n/share";
import { Toggle } from "../../ui/toggle";
import { Locks } from "../../workbench/locks";
import { useWorkbench } from "../context";
import { PANELS } from "../shell/panels";

const TOOLS: PartName[] = ["layers", "points", "train", "timeline", "newWeights", "diagnosis"];
const USUAL: SettingKey[] = [
  "data",
  "noise",
  "hidden",
  "activation",
  "optimizer",
  "lr",
  "batch",
  "penalty",
  "lambda",
];

function labelOf(part: PartName): string {
  if (isSettingKey(part)) return settingText()[part].label;
  const panel = PANEL_NAMES.find((name) => `panel-${name}` === part);
  return panel ? PANELS[panel].title() : partText()[part as keyof ReturnType<typeof partText>];
}

const picturesFor = (settings: Settings): PartName[] => [
  "card-result",
  "card-network",
  "activation-graph",
  ...PANEL_NAMES.filter((name) => name !== "own" && (PANELS[name].applies?.(settings) ?? true)).map(
    (name) => `panel-${name}` as const,
  ),
];

/** Those that a slider or a menu sets. */
const settingsFor = (settings: Settings): SettingKey[] =>
  SETTING_KEYS.filter((key) => {
    const { stops, field } = SETTINGS[key];
    const hasControl =
      stops || key === "hidden" || (field.item ?? field).expected.kind === "choice";
    return hasControl && applies(key, settings);
  });

interface PartsProps {
  show: readonly string[];
  onChange(show: readonly string[]): void;
}

export function FigureParts({ show, onChange }: PartsProps) {
  const { settings, view } = useWorkbench();
  const text = shareText();
  const [hasAll, setHasAll] = useState(false);
  const locks = new Locks({ ...view.value, show: [] }, false);
  const chips = (label: string, parts: PartName[]) => (
    <fieldset class="part chips">
      <legend class="aside">{label}</legend>
      {parts
        .filter((part) => !locks.hides(part))
        .map((part) => (
          <button
            key={part}
            type="button"
            aria-pressed={show.includes(part)}
            disabled={show.length === 1 && show[0] === part}
            onClick={() =>
              onChange(show.includes(part) ? show.filter((each) => each !== part) : [...show, part])
            }
          >
            {labelOf(part)}
          </button>
        ))}
    </fieldset>
  );
  const offered = settingsFor(settings.value).filter(
    (key) => hasAll || USUAL.includes(key) || show.includes(key),
  );
  return (
    <div class="figure-parts">
      {chips(text.figure.pictures, picturesFor(settings.value))}
      {chips(text.figure.settings, offered)}
      <Toggle label={text.figure.allSettings} checked={hasAll} onChange={setHasAll} />
      {chips(text.controls, TOOLS)}
    </div>
  );
}
