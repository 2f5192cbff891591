/** The tabs under the network. A panel's code loads when it opens, and it asks nothing while shut. */

import "./panels.css";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { PANEL_NAMES, type PanelName } from "../../experiment/parts";
import { hasImages, type Settings } from "../../experiment/settings";
import { metricsText } from "../../i18n/metrics";
import { networkText } from "../../i18n/network";
import { shellText } from "../../i18n/shell";
import { IconButton } from "../../ui/icon";
import { focusOn, useId } from "../../ui/id";
import { lazy } from "../../ui/lazy";
import { useWorkbench } from "../context";
import { LossPanel } from "../loss/panel";
import { EnlargeButton } from "../presenting/enlarge-button";

interface Panel {
  title(): string;
  Content: ComponentType;
  applies?(settings: Settings): boolean;
  /** Whether it takes about half of the screen's height, and not a third. */
  isTall?(classes: number): boolean;
  /** It is opened from elsewhere, and has a tab only while it is open. */
  isUnlisted?: boolean;
}

const learns = ({ task }: Settings): boolean => task !== "none";
const readsImages = (s: Settings): boolean => hasImages(s) && s.task === "classification";

export const PANELS: Record<PanelName, Panel> = {
  map: {
    title: () => shellText().digitPanels.map,
    Content: lazy(async () => (await import("../autoencoder/map")).MapPanel),
    applies: ({ task, hidden }) => task === "autoencoder" && Math.min(...hidden) === 2,
    isTall: () => true,
  },

  loss: { title: () => metricsText().loss, Content: LossPanel, applies: learns },

  metrics: {
    title: () => metricsText().metrics,
    Content: lazy(async () => (await import("../metrics/panel")).MetricsPanel),
    applies: learns,
    isTall: (classes) => classes > 4,
  },

  why: {
    title: () => shellText().digitPanels.why,
    Content: lazy(async () => (await import("../digits/why")).WhyPanel),
    applies: readsImages,
  },
  inside: {
    title: () => shellText().digitPanels.inside,
    Content: lazy(async () => (await import("../digits/inside")).InsidePanel),
    applies: readsImages,
    isTall: () => true,
  },
  fool: {
    title: () => shellText().digitPanels.fool,
    Content: lazy(async () => (await import("../digits/fool")).FoolPanel),
    applies: readsImages,
    isTall: () => true,
  },
  mistakes: {
    title: () => shellText().digitPanels.mistakes,
    Content: lazy(async () => (await import("../digits/gallery")).MistakesPanel),
    applies: readsImages,
  },
  own: {
    title: () => shellText().digitPanels.own,
    Content: lazy(async () => (await import("../digits/teach")).OwnExamplesPanel),
    applies: (settings) => readsImages(settings) && settings.data === "mnist",
  },

  code: {
    title: () => shellText().code,
    Content: lazy(async () => (await import("../code/panel")).CodePanel),
    isTall: () => true,
  },

  steps: {
    title: () => networkText().panels.steps,
    Content: lazy(async () => (await import("../steps/panel")).StepsPanel),
    isTall: () => true,
  },

  layers: {
    title: () => networkText().panels.layers,
    Content: lazy(async () => (await import("../layers/panel")).LayersPanel),
    applies: learns,
    isTall: () => true,
  },

  backprop: {
    title: () => networkText().panels.backprop,
    Content: lazy(async () => (await import("../backprop/panel")).BackpropPanel),
    isTall: () => true,
    isUnlisted: true,
  },

  space: {
    title: () => networkText().panels.space,
    Content: lazy(async () => (await import("../space/panel")).SpacePanel),
    applies: (settings) => learns(settings) && settings.task !== "autoencoder",
    isTall: () => true,
  },

  landscape: {
    title: () => networkText().panels.landscape,
    Content: lazy(async () => (await import("../landscape/panel")).LandscapePanel),
    applies: learns,
    isTall: () => true,
  },

  compare: {
    title: () => networkText().panels.compare,
    Content: lazy(async () => (await import("../compare/panel")).ComparePanel),
    applies: learns,
    isTall: () => true,
  },
};

export function Panels() {
  const id = useId();
  const { classCount, isFigure, isHidden, isLocked, settings, setView, view } = useWorkbench();
  const text = shellText();
  const [resized, setResized] = useState<PanelName>();
  const names = PANEL_NAMES.filter(
    (name) =>
      !isHidden(`panel-${name}`) &&
      (PANELS[name].applies?.(settings.value) ?? true) &&
      (!PANELS[name].isUnlisted || name === view.value.panel),
  );
  if (isHidden("card-panels") || names.length === 0) return null;
  const open = names.find((name) => name === view.value.panel) ?? names[0];
  const { Content, isTall } = PANELS[open];
  const tall = (isTall?.(classCount.value ?? 0) ?? false) !== (resized === open);
  const moveBy = (event: KeyboardEvent) => {
    const by = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const next = names[(names.indexOf(open) + by) % names.length];
    setView({ panel: next });
    focusOn(`tab-${next}-${id}`, event.target);
  };
  return (
    <section
      class={`card card-panels ${tall ? "tall" : ""}`}
      data-part="card-panels"
      data-panel={open}
      aria-label={text.panels}
    >
      <div class="tabs">
        <div role="tablist" class="row" onKeyDown={moveBy}>
          {names.map((name) => (
            <button
              key={name}
              id={`tab-${name}-${id}`}
              type="button"
              role="tab"
              class="tab"
              data-part={`panel-${name}`}
              aria-selected={name === open}
              tabIndex={name === open ? 0 : -1}
              onClick={() => setView({ panel: name })}
            >
              {PANELS[name].title()}
            </button>
          ))}
        </div>
        <span class="wide-only">
          <IconButton
            icon={tall ? "down" : "up"}
            label={tall ? text.shrinkPanel : text.growPanel}
            onClick={() => setResized(resized === open ? undefined : open)}
          />
        </span>
      </div>
      {!isFigure.value && <EnlargeButton name="card-panels" title={PANELS[open].title()} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="panel" role="tabpanel" tabIndex={0} aria-labelledby={`tab-${open}-${id}`}>
        <fieldset class="part" disabled={isLocked(`panel-${open}`)}>
          <Content />
        </fieldset>
      </div>
    </section>
  );
}
