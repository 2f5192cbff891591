/** Sets the picked weight or bias by hand, and switches its unit off and on. */

import { range } from "d3-array";
import { useState } from "preact/hooks";
import type { Address, WeightMap } from "../../engine/core/core.mjs";
import { anyNumber, readOrThrow } from "../../experiment/fields";
import { networkText } from "../../i18n/network";
import { brief } from "../../i18n/numbers";
import { shellText } from "../../i18n/shell";
import { act } from "../state/editing";
import { complain } from "../state/notice";
import { isLocked } from "../state/parts";
import { IconButton } from "../widgets/icon";
import { Select } from "../widgets/select";
import { Toggle } from "../widgets/toggle";
import { picked } from "./highlight";
import { layerName, parameterName, shortName, widthsNow } from "./names";
import { logicalIndex, placeIn } from "./parameters";

/** Takes the page's own minus sign, and a decimal comma. */
export const readNumber = (label: string, typed: string): number =>
  readOrThrow(label, anyNumber, typed.replaceAll("−", "-").replace(/[,，]/, "."));

function Value({ address, value }: { address: Address; value: number }) {
  const [draft, setDraft] = useState<string>();
  // The slider's ends stay put during a drag.
  const [reach] = useState(Math.max(3, Math.ceil(Math.abs(value) * 1.5)));
  const index = logicalIndex(widthsNow(), address);
  const name = parameterName(address);
  const set = (to: number) => act([{ kind: "weight", index, value: to }], `weight ${index}`);
  const commit = async (typed: string) => {
    try {
      await set(readNumber(name, typed));
    } catch (error) {
      complain(error);
    }
    setDraft(undefined);
  };
  return (
    <>
      <input
        type="text"
        aria-label={name}
        autocomplete="off"
        value={draft ?? brief(value, 5)}
        onFocus={(event) => setDraft(event.currentTarget.value)}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => commit(event.currentTarget.value)}
        onBlur={() => setDraft(undefined)}
      />
      <input
        type="range"
        {...{ min: -reach, max: reach, step: 0.05, value }}
        aria-label={name}
        onInput={(event) => set(event.currentTarget.valueAsNumber)}
      />
    </>
  );
}

interface Props {
  address: Address;
  map: WeightMap;
  switches?: Float32Array;
}

export function Editor({ address, map, switches }: Props) {
  const text = networkText();
  const widths = widthsNow();
  const { layer, input, unit } = address;
  const move = (to: Partial<Address>) => {
    picked.value = { ...address, ...to };
  };
  const close = () => {
    picked.value = undefined;
  };
  return (
    <div class="weight-editor">
      <b>{layerName(layer)}</b>
      {map.units > 1 && (
        <Select
          label={text.whichUnit}
          value={unit}
          options={range(map.units)}
          nameOf={(each) => shortName(layer + 1, each)}
          onChange={(each) => move({ unit: each })}
        />
      )}
      <Select
        label={text.whichParameter}
        value={input}
        options={[widths[layer], ...map.inputs]}
        nameOf={(each) => (each === widths[layer] ? text.bias : text.from(shortName(layer, each)))}
        onChange={(each) => move({ input: each })}
      />
      <fieldset class="part weight-value" data-part="edits" disabled={isLocked("edits")}>
        <Value
          key={`${layer} ${input} ${unit}`}
          address={address}
          value={map.values[placeIn(map, widths, address)]}
        />
        {switches && (
          <Toggle
            label={text.on}
            checked={switches[unit] !== 0}
            onChange={(on) => act([{ kind: "unit", layer, unit, on }])}
          />
        )}
      </fieldset>
      <IconButton icon="close" label={shellText().close} onClick={close} />
    </div>
  );
}
