/** Takes the header's place in a frame, and picks what shows beside the result. */

import "./embed-bar.css";
import { useState } from "preact/hooks";
import type { PartName } from "../../experiment/parts";
import { DEFAULT_VIEW } from "../../experiment/view";
import { shareText } from "../../i18n/share";
import { useWorkbench } from "../context";
import { OpenFull } from "./open-full";

const PANES = {
  network: ["card-network"],
  panels: ["card-panels"],
  settings: ["card-data", "card-training"],
} satisfies Record<string, PartName[]>;

type Pane = keyof typeof PANES;

export function EmbedBar() {
  const { isHidden, view } = useWorkbench();
  const text = shareText();
  const [chosen, choose] = useState<Pane>();
  // A lesson's figure shows all its parts at once.
  const panes = view.value.show.length > 0 ? [] : (Object.keys(PANES) as Pane[]);
  const offered = panes.filter((pane) => !PANES[pane].every(isHidden));
  const wanted = chosen ?? (view.value.panel === DEFAULT_VIEW.panel ? "network" : "panels");
  const shown = offered.includes(wanted) ? wanted : offered[0];
  return (
    <header class="embed-bar" data-pane={shown}>
      <div class="row">
        {offered.map((pane) => (
          <button
            key={pane}
            type="button"
            class="tab"
            aria-current={pane === shown}
            onClick={() => choose(pane)}
          >
            {text.panes[pane]}
          </button>
        ))}
      </div>
      {view.value.title && <h1>{view.value.title}</h1>}
      <OpenFull />
    </header>
  );
}
