/** The Network card on images: a network as it reads the pad, or your own to build and edit. */

import "./network-card.css";
import { digitsText } from "../../i18n/digits";
import { useWorkbench } from "../context";
import { NetworkCard } from "../network/card";
import { untrainedOf } from "../untrained";
import { LitNetwork } from "./lit-network";
import { type Diagram, networksOf } from "./networks";

function Choice() {
  const workbench = useWorkbench();
  const { answering, diagram, needsWeights } = networksOf(workbench);
  const text = digitsText();
  if (needsWeights.value) return null;
  const choices: Diagram[] = [...answering.value, "weights"];
  return (
    <fieldset class="part diagram-choice" aria-label={text.whichDiagram}>
      {choices.map((each) => (
        <button
          key={each}
          type="button"
          class="tab"
          title={text.diagramHelp[each]}
          aria-current={each === diagram.value}
          onClick={() => workbench.setView({ diagram: each })}
        >
          {text.diagrams[each]}
        </button>
      ))}
    </fieldset>
  );
}

export function ImageNetworkCard() {
  const workbench = useWorkbench();
  const { canOpenUnits, diagram } = networksOf(workbench);
  const text = digitsText();
  const name = diagram.value;
  const isLuck = name === "yours" && untrainedOf(workbench).isUntrained.value;
  // One Card for all three, so that the choice keeps the focus.
  return (
    <NetworkCard choice={<Choice />}>
      {name !== "weights" && (
        <>
          <LitNetwork name={name} />
          <p class="aside lit-help">
            {isLuck ? text.darkUntilTrained : canOpenUnits.value && text.pressUnit}
          </p>
        </>
      )}
    </NetworkCard>
  );
}
