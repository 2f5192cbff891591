/** The heads of the columns: each hidden layer's number of units, to type or to step. */

import "./sizes.css";
import * as field from "../../experiment/fields";
import { LIMITS } from "../../experiment/settings";
import { networkText } from "../../i18n/network";
import { IconButton } from "../../ui/icon";
import { NumberInput } from "../../ui/number-input";
import { palette } from "../../ui/palette";
import { useWorkbench } from "../context";
import type { Layout } from "./layout";

function Size({ layer }: { layer: number }) {
  const { changeFrom, isHidden, isLocked, settings } = useWorkbench();
  const text = networkText();
  const { hidden } = settings.value;
  const units = hidden[layer];
  if (isLocked("hidden") || isHidden("hidden")) return <span class="aside">{units}</span>;
  const resize = (to: (units: number) => number) =>
    changeFrom((now) => ({
      hidden: now.hidden.map((each, place) => (place === layer ? to(each) : each)),
    }));
  const label = text.unitsIn(layer + 1);
  return (
    <>
      <IconButton
        icon="minus"
        label={text.removeUnit(layer + 1)}
        disabled={units === 1}
        onClick={() => resize((now) => Math.max(now - 1, 1))}
      />
      <NumberInput
        label={label}
        text={String(units)}
        class={units > 99 ? "long" : undefined}
        field={field.integer(1, LIMITS.units)}
        onNumber={(typed) => resize(() => typed)}
      />
      <IconButton
        icon="plus"
        label={text.addUnit(layer + 1)}
        disabled={units === LIMITS.units}
        onClick={() => resize((now) => Math.min(now + 1, LIMITS.units))}
      />
    </>
  );
}

export function Sizes({ layout: { columns, spacing, isFolded } }: { layout: Layout }) {
  const { settings } = useWorkbench();
  const text = networkText();
  const { zoom } = palette.value;
  const last = columns.length - 1;
  const widest = Math.max(...settings.value.hidden);
  const isTight = spacing < (widest > 99 ? 90 : 72) * zoom;
  return (
    <div class={isTight ? "layer-sizes tight" : "layer-sizes"} data-part="hidden">
      {columns.map(({ head }, column) => (
        <div key={column} class="layer-size" style={{ left: `${head.x}px`, top: `${head.y}px` }}>
          {column === 0 && !isFolded && <span class="aside">{text.inputs}</span>}
          {column === last && <span class="aside">{text.output}</span>}
          {column > 0 && column < last && <Size layer={column - 1} />}
        </div>
      ))}
    </div>
  );
}
