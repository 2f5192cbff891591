/** What Why, Inside and Fool it have in common. */

import "./panel-parts.css";
import { digitsText } from "../../i18n/digits";
import { css, signColor } from "../../plots/palette";
import { palette } from "../../ui/palette";
import { Select } from "../../ui/select";
import { useWorkbench } from "../context";
import { untrainedOf } from "../untrained";
import { networksOf } from "./networks";

/** The diagram follows, so that it and the panels never speak of different networks. */
export function WhichNetwork() {
  const workbench = useWorkbench();
  const { answering, inspected } = networksOf(workbench);
  const text = digitsText();
  if (answering.value.length < 2 || workbench.isFigure.value) return null;
  return (
    <Select
      label={text.whichNetwork}
      value={inspected.value}
      options={answering.value}
      nameOf={(each) => text.readers[each]}
      onChange={(diagram) => workbench.setView({ diagram })}
    />
  );
}

export function NothingToShow() {
  const workbench = useWorkbench();
  const isYours = networksOf(workbench).inspected.value === "yours";
  const isLuck = isYours && untrainedOf(workbench).isUntrained.value;
  return (
    <p class="hint">
      {isLuck ? digitsText().trainFirst : digitsText().drawFirst} {isLuck && <WhichNetwork />}
    </p>
  );
}

export function Key({ sign, children }: { sign: number; children: string }) {
  return (
    <span>
      <span class="marker" style={{ background: css(signColor(palette.value, sign)) }} />
      {children}
    </span>
  );
}
