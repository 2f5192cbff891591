import { sum } from "d3-array";
import type { Address } from "../../engine/core/core.mjs";
import type { ResultOf } from "../../engine/queries";
import { layersText } from "../../i18n/layers";
import { brief } from "../../i18n/numbers";
import { ColumnHeads } from "../../ui/column-heads";
import { useWorkbench } from "../context";
import { namesOf } from "../names";

export type Check = ResultOf<"gradientCheck">;

export function verdictOn({ layers, epoch }: Check): string {
  const text = layersText();
  const compared = sum(layers, (layer) => layer.compared);
  const kinks = sum(layers, (layer) => layer.atKinks);
  const unmeasurable = sum(layers, (layer) => layer.unmeasurable);
  const agrees = layers.every((layer) => layer.agrees);
  const hasLostLayer = layers.some((layer) => layer.compared === 0 && layer.unmeasurable > 0);
  if (agrees && hasLostLayer) return text.cannotCheck;
  if (compared === 0) return text.nothingToCheck;
  const verdict = (agrees ? text.agrees : text.disagrees)(compared, layers[0].examples, epoch);
  return `${verdict}${kinks > 0 ? text.kinks(kinks) : ""}${unmeasurable > 0 ? text.unmeasurable(unmeasurable) : ""}`;
}

export function CheckTable({ layers }: Check) {
  const { layerName, parameterName, unitName } = namesOf(useWorkbench());
  const text = layersText();
  const nameIn = (kind: string, { layer, input, unit }: Address) =>
    kind in text.norms
      ? text.ofUnit("γβ"[input], unitName(layer + 1, unit))
      : layerName(layer, kind);
  return (
    <table class="figures">
      <caption>{text.checkHelp}</caption>
      <ColumnHeads names={text.checkHeads} />
      <tbody>
        {layers
          .filter(({ compared }) => compared > 0)
          .map(({ kind, worst, backpropagated, measured, relativeError, agrees }) => (
            <tr key={kind + worst.layer}>
              <th scope="row">{kind === "dense" ? parameterName(worst) : nameIn(kind, worst)}</th>
              <td>{brief(backpropagated, 9)}</td>
              <td>{brief(measured, 9)}</td>
              <td>
                {brief(relativeError, 1)} {agrees ? "✓" : "✗"}
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
