/** Takes the header's place in a frame, where the settings wait in a drawer. */

import { useState } from "preact/hooks";
import { shareText } from "../../i18n/share";
import { isHidden } from "../state/parts";
import { currentWork, view } from "../state/store";
import { fullLink } from "./full-link";
import "./embed.css";

/** The link is made only when it is about to be followed, since the run keeps moving. */
function aim({ currentTarget }: { currentTarget: HTMLAnchorElement }): void {
  const work = { ...currentWork(), view: { ...view.value, embed: false } };
  currentTarget.href = fullLink(work, true) ?? location.href;
}

export function EmbedBar() {
  const text = shareText();
  const [isOpen, setOpen] = useState(false);
  return (
    <header class="embed-bar">
      {!(isHidden("card-data") && isHidden("card-training")) && (
        <button type="button" aria-pressed={isOpen} onClick={() => setOpen(!isOpen)}>
          {text.settings}
        </button>
      )}
      <h1>{view.value.title || "Glassnet"}</h1>
      <a href={location.href} target="_blank" rel="noopener" onPointerDown={aim} onClick={aim}>
        {text.openFull}
      </a>
    </header>
  );
}
