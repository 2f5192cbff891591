/** Make a figure: click its parts, see it on a workbench of its own, and copy its code. */

import "./figure-maker.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { SITE } from "../../engine/client";
import { isAfter, START } from "../../experiment/experiment";
import { PANEL_NAMES, type PartName } from "../../experiment/parts";
import { applies, isSettingKey } from "../../experiment/resolve";
import { SETTING_KEYS, SETTINGS, type SettingKey, type Settings } from "../../experiment/settings";
import { elementSnippet, frameSnippet, isLocal } from "../../experiment/sharing";
import type { Work } from "../../experiment/work";
import { partText } from "../../i18n/parts";
import { settingText } from "../../i18n/settings";
import { shareText } from "../../i18n/share";
import { useCopy } from "../../ui/clipboard";
import { Toggle } from "../../ui/toggle";
import { createWorkbench } from "../../workbench";
import { NO_LESSON } from "../../workbench/arrivals";
import { Locks } from "../../workbench/locks";
import { useWorkbench } from "../context";
import { PANELS } from "../shell/panels";
import { Screen } from "../shell/screen";
import { Caution } from "./caution";
import { fullLink } from "./full-link";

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

function Preview({ work }: { work: Work }) {
  const { host } = useWorkbench();
  const preview = useMemo(() => createWorkbench(host), []);
  useEffect(() => preview.close, []);
  useEffect(() => void preview.open(work), [work]);
  return (
    <div class="figure-preview">
      <Screen workbench={preview} />
    </div>
  );
}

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

export function FigureMaker() {
  const { assets, currentWork, fingerprint } = useWorkbench();
  const text = shareText();
  const copy = useCopy();
  const [show, setShow] = useState<readonly string[]>(["card-result", "lr"]);
  const [withData, setWithData] = useState(false);
  const work = useMemo((): Work => {
    const { experiment, view, assets, moment = START } = currentWork();
    // An untrained run stands for its end.
    return {
      experiment,
      assets,
      view: { ...view, ...NO_LESSON, show },
      ...(isAfter(moment, START) && { moment }),
    };
  }, [show, fingerprint.value]);
  const [frameLink, link] = useMemo(
    () =>
      [show, []].map((parts) =>
        fullLink({ ...work, view: { ...work.view, show: parts } }, withData),
      ),
    [work, withData],
  );
  const lacksData = assets.value.size > 0 && !withData;
  return (
    <div class="figure-maker">
      <FigureParts show={show} onChange={setShow} />
      <Preview work={work} />
      <div class="figure-code">
        {assets.value.size > 0 && (
          <Toggle label={text.withData} checked={withData} onChange={setWithData} />
        )}
        {assets.value.size > 0 && (
          <Caution>{withData ? text.cautions.hasData : text.figure.needsData}</Caution>
        )}
        {!link && <Caution>{text.cautions.fileOnly}</Caution>}
        {isLocal(new URL(SITE)) && <Caution>{text.cautions.local}</Caution>}
        <div class="chips">
          <button
            type="button"
            class="primary"
            disabled={!frameLink || lacksData}
            onClick={() =>
              frameLink && copy(frameSnippet(frameLink, work.view.title || "Glassnet"))
            }
          >
            {text.figure.copyFrame}
          </button>
          <button
            type="button"
            disabled={!link || lacksData}
            onClick={() => link && copy(elementSnippet(link, show))}
          >
            {text.figure.copyElement}
          </button>
          <p class="help">{text.figure.which}</p>
        </div>
      </div>
    </div>
  );
}
