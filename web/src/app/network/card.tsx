import "./card.css";
import type { ComponentChildren } from "preact";
import { LIMITS } from "../../experiment/settings";
import { controlsText } from "../../i18n/controls";
import { networkText } from "../../i18n/network";
import { css, signColor } from "../../plots/palette";
import { IconButton } from "../../ui/icon";
import { lazy } from "../../ui/lazy";
import { LineKey } from "../../ui/line-chart";
import { palette } from "../../ui/palette";
import { Toggle } from "../../ui/toggle";
import { useQuery, useStatus, useWorkbench } from "../context";
import { More } from "../controls/more";
import { Setting } from "../controls/setting";
import { namesOf } from "../names";
import { Card, Part } from "../part";
import { selectionOf } from "../selection";
import { Diagram } from "./diagram";
import { placeIn } from "./parameters";
import { GRADIENT_DECADES } from "./shading";

const Editor = lazy(async () => (await import("./editor")).Editor);

export function Depth() {
  const { isLocked, view, changeFrom, settings } = useWorkbench();
  const text = networkText();
  const { hidden } = settings.value;
  if (view.value.hide.includes("hidden")) return null;
  return (
    <fieldset class="part" data-part="hidden" disabled={isLocked("hidden")}>
      <Part name="layers" class="row">
        <IconButton
          icon="minus"
          label={text.removeLayer}
          disabled={hidden.length === 0}
          onClick={() => changeFrom((now) => ({ hidden: now.hidden.slice(0, -1) }))}
        />
        {text.hiddenLayers(hidden.length)}
        <IconButton
          icon="plus"
          label={text.addLayer}
          disabled={hidden.length === LIMITS.layers}
          onClick={() => changeFrom((now) => ({ hidden: [...now.hidden, now.hidden.at(-1) ?? 4] }))}
        />
      </Part>
    </fieldset>
  );
}

function Keys() {
  const parameterCount = useStatus((now) => now.parameterCount);
  const text = networkText();
  const key = (sign: number) => <LineKey color={css(signColor(palette.value, sign))} />;
  return (
    <>
      <span class="negative">
        {key(-1)} {text.negative}
      </span>
      <span>
        {key(1)} {text.positive}
      </span>
      <span>
        <i class="bias-key" /> {text.biasKey}
      </span>
      <span class="parameter-count">{text.parameters(parameterCount ?? 0)}</span>
    </>
  );
}

function Legend() {
  const workbench = useWorkbench();
  const { settings, setView, view } = workbench;
  const { spotlight } = selectionOf(workbench);
  const text = networkText();
  // The diagram cuts a table's long names short, so the unit that is pointed at is named here.
  const named = settings.value.data === "table" && spotlight.value;
  return (
    <div class="legend network-legend">
      {named ? <b class="full-name">{named.name}</b> : <Keys />}
      {settings.value.task !== "none" && (
        <span title={text.gradientsHelp(GRADIENT_DECADES)}>
          <Toggle
            label={text.gradients}
            checked={view.value.gradients}
            onChange={(on) => setView({ gradients: on })}
          />
        </span>
      )}
    </div>
  );
}

/** Draws on every frame of training, so the card's head stays outside it. */
function LiveNetwork() {
  const workbench = useWorkbench();
  const { isHidden, settings, view } = workbench;
  const { widthsNow } = namesOf(workbench);
  const { picked } = selectionOf(workbench);
  const withGradients = view.value.gradients && settings.value.task !== "none";
  const { maps = [], switches = [] } = useQuery("weights", { withGradients }) ?? {};
  const address = picked.value;
  const map = address && maps[address.layer];
  const isEditing = map && !isHidden("edits") && placeIn(map, widthsNow(), address) >= 0;
  return (
    <>
      <Diagram maps={maps} switches={switches} edited={isEditing ? address : undefined} />
      <div class="network-foot">
        {isEditing ? (
          <Editor address={address} map={map} switches={switches[address.layer]} />
        ) : (
          <Legend />
        )}
      </div>
    </>
  );
}

interface Props {
  /** Between this diagram and others. */
  choice?: ComponentChildren;
  /** Another, which takes the place of this one and of its controls. */
  children?: ComponentChildren;
}

export function NetworkCard({ choice, children }: Props) {
  const { settings } = useWorkbench();
  const tools = (
    <>
      {choice}
      {!children && <Depth />}
      {!children && settings.value.hidden.length > 0 && <Setting name="activation" />}
      {!children && <More group="network" />}
    </>
  );
  return (
    <Card name="card-network" title={controlsText().network} tools={tools}>
      {children || <LiveNetwork />}
    </Card>
  );
}
