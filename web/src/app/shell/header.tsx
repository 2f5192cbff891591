import { language } from "../../i18n/language";
import { shellText } from "../../i18n/shell";
import { ExportButton } from "../export/button";
import { LessonsTab, leaveLesson } from "../lessons/tab";
import { ShareButtons } from "../share/buttons";
import { isDark, size, toggleLanguage, toggleTheme } from "../state/appearance";
import { stepRules } from "../state/parts";
import { workspace } from "../state/store";
import { switchTo, WORKSPACES } from "../state/workspaces";
import { showDialog } from "../widgets/dialog";
import { IconButton } from "../widgets/icon";
import { lazy } from "../widgets/lazy";
import { Part } from "../widgets/part";

const Gallery = lazy(async () => (await import("../presets/gallery")).Gallery);

const Help = lazy(async () => (await import("../help/help")).Help);

function toggleProjector(): void {
  size.value = size.value === "projector" ? "usual" : "projector";
}

export function Header() {
  const text = shellText();
  return (
    <header class="top">
      <h1>
        <img src="icon.svg" alt="" />
        <span>Glassnet</span>
      </h1>
      <nav aria-label={text.navigation}>
        <Part name="workspaces" class="row">
          {WORKSPACES.map((name) => (
            <button
              key={name}
              type="button"
              class="tab"
              aria-current={name === workspace.value && !stepRules.value}
              onClick={() => leaveLesson().then(() => switchTo(name))}
            >
              {text.workspaces[name]}
            </button>
          ))}
        </Part>
        <LessonsTab />
        <Part name="presets">
          <button type="button" class="tab" onClick={() => showDialog(<Gallery />)}>
            {text.presets}
          </button>
        </Part>
      </nav>
      <div class="row appearance">
        <button
          type="button"
          class="quiet"
          lang={language.value === "en" ? "zh-Hans" : "en"}
          onClick={toggleLanguage}
        >
          {text.otherLanguage}
        </button>
        <IconButton
          icon={isDark.value ? "sun" : "moon"}
          label={isDark.value ? text.light : text.dark}
          onClick={toggleTheme}
        />
        <span class="wide-only">
          <IconButton
            icon="projector"
            label={text.projector}
            pressed={size.value === "projector"}
            onClick={toggleProjector}
          />
        </span>
        <IconButton icon="help" label={text.help} onClick={() => showDialog(<Help />)} />
      </div>
      <div class="row actions">
        <ExportButton />
        <ShareButtons />
      </div>
    </header>
  );
}
