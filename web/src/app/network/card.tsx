import { LIMITS } from "../../experiment/settings";
import { controlsText } from "../../i18n/controls";
import { More } from "../controls/more";
import { Setting } from "../controls/setting";
import { change } from "../state/editing";
import { settings } from "../state/store";
import { IconButton } from "../widgets/icon";
import { Card, Part } from "../widgets/part";

export function NetworkCard() {
  const text = controlsText();
  const { hidden } = settings.value;
  const resize = (layer: number, by: number) =>
    change({ hidden: hidden.with(layer, hidden[layer] + by) });
  const tools = (
    <>
      <Part name="hidden" class="row">
        <IconButton
          icon="minus"
          label={text.removeLayer}
          disabled={hidden.length === 0}
          onClick={() => change({ hidden: hidden.slice(0, -1) })}
        />
        {text.hiddenLayers(hidden.length)}
        <IconButton
          icon="plus"
          label={text.addLayer}
          disabled={hidden.length === LIMITS.layers}
          onClick={() => change({ hidden: [...hidden, hidden.at(-1) ?? 4] })}
        />
      </Part>
      {hidden.length > 0 && <Setting name="activation" />}
      <More group="network" />
    </>
  );
  return (
    <Card name="card-network" title={text.network} tools={tools}>
      <Part name="hidden" class="row">
        {hidden.map((units, layer) => (
          <div key={layer} class="row">
            <IconButton
              icon="minus"
              label={text.removeUnit(layer + 1)}
              disabled={units === 1}
              onClick={() => resize(layer, -1)}
            />
            {units}
            <IconButton
              icon="plus"
              label={text.addUnit(layer + 1)}
              disabled={units === LIMITS.units}
              onClick={() => resize(layer, 1)}
            />
          </div>
        ))}
      </Part>
    </Card>
  );
}
