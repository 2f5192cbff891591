/** The control for one row of the settings table. */

import "./setting.css";
import { useState } from "preact/hooks";
import type { Field } from "../../experiment/fields";
import { applies, rowOf } from "../../experiment/resolve";
import { FEATURES, type Feature, perLayer, type SettingKey } from "../../experiment/settings";
import { controlsText } from "../../i18n/controls";
import { optionName, settingText } from "../../i18n/settings";
import { useId } from "../../ui/id";
import { Toggle } from "../../ui/toggle";
import { useWorkbench } from "../context";
import { Part } from "../part";
import { ValueInput } from "./value-input";

/** What lessons call these in formulas. */
const SYMBOLS: Partial<Record<SettingKey, string>> = { lr: "η", lambda: "λ" };

interface RowProps {
  name: SettingKey;
  label: string;
  field: Field<unknown>;
  value: unknown;
  /** The setting's value once this input holds `value`. */
  whole?(value: unknown): unknown;
}

function Row({ name, label, field, value, whole = (same) => same }: RowProps) {
  const { change, view } = useWorkbench();
  const symbol = view.value.lesson && SYMBOLS[name];
  const id = useId();
  const onChange = (next: unknown) => change({ [name]: whole(next) });
  return (
    <div class="setting-row">
      <label for={id} title={settingText()[name].help}>
        {label}
        {symbol && (
          <b data-symbol={symbol} aria-hidden="true">
            {` ${symbol}`}
          </b>
        )}
      </label>
      <ValueInput {...{ id, name, field, value, onChange }} />
    </div>
  );
}

/** One input for all hidden layers, or on request one for each. */
function Layerwise({
  name,
  isCompact,
}: {
  name: "activation" | "norm" | "dropout";
  isCompact?: boolean;
}) {
  const { change, settings } = useWorkbench();
  const [isSplit, setSplit] = useState(false);
  const given: readonly unknown[] = settings.value[name];
  const values = perLayer(given, settings.value);
  const field = rowOf(name).field.item as Field<unknown>;
  const { label } = settingText()[name];
  const isEach = !isCompact && values.length > 1 && (isSplit || given.length > 1);
  const toggle = (wanted: boolean) => {
    setSplit(wanted);
    if (!wanted) void change({ [name]: given.slice(0, 1) });
  };
  if (isCompact && given.length > 1) return null;
  return (
    <>
      {!isEach && <Row {...{ name, label, field }} value={given[0]} whole={(one) => [one]} />}
      {isEach &&
        values.map((value, layer) => (
          <Row
            key={layer}
            {...{ name, field, value }}
            label={controlsText().ofLayer(label, layer + 1)}
            whole={(one) => values.with(layer, one)}
          />
        ))}
      {!isCompact && values.length > 1 && (
        <Toggle label={controlsText().eachLayer} checked={isEach} onChange={toggle} />
      )}
    </>
  );
}

function Features() {
  const { changeFrom, settings } = useWorkbench();
  const chosen = settings.value.features;
  const toggle = (feature: Feature) =>
    changeFrom(({ features }) => {
      const toggled = FEATURES.filter((each) => features.includes(each) !== (each === feature));
      return toggled.length > 0 ? { features: toggled } : {};
    });
  return (
    <>
      <legend>{settingText().features.label}</legend>
      <div class="chips">
        {FEATURES.map((feature) => (
          <button
            key={feature}
            type="button"
            aria-pressed={chosen.includes(feature)}
            disabled={chosen.length === 1 && chosen[0] === feature}
            onClick={() => toggle(feature)}
          >
            {optionName("features", feature)}
          </button>
        ))}
      </div>
    </>
  );
}

interface Props {
  name: SettingKey;
  /** Whether its sentence of help shows, and the inputs for single layers. */
  isFull?: boolean;
}

export function Setting({ name, isFull }: Props) {
  const { settings } = useWorkbench();
  if (!applies(name, settings.value)) return null;
  const { label, help } = settingText()[name];
  return (
    <Part name={name} class="setting">
      {name === "features" ? (
        <Features />
      ) : name === "activation" || name === "norm" || name === "dropout" ? (
        <Layerwise name={name} isCompact={!isFull} />
      ) : (
        <Row {...{ name, label }} field={rowOf(name).field} value={settings.value[name]} />
      )}
      {isFull && <p class="help">{help}</p>}
    </Part>
  );
}
