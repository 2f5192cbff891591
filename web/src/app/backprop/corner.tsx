/** A corner of the learner's array beside the same of the right one, tinted by sign and size. */

import { max } from "d3-array";
import { backpropText } from "../../i18n/backprop";
import { brief } from "../../i18n/numbers";
import type { Row } from "../../io/backprop/report";
import { css, diverging } from "../../plots/palette";
import { palette } from "../../ui/palette";

export function Corners({ row }: { row: Row }) {
  const text = backpropText();
  const [top, left] = row.start;
  return (
    <div class="backprop-corners">
      {(["yours", "right"] as const).map((side) => {
        const { shape, cells } = row[side];
        const largest = max(cells.flat(), (value) => Math.abs(value ?? 0)) || 1;
        const tint = (value: number | null) =>
          css(diverging(palette.value, (0.5 * (value ?? 0)) / largest));
        return (
          <table key={side} data-side={side}>
            <caption>
              <b>{text.sides[side]}</b> {row.name}, {shape.join(" × ") || 1}
              {top + left > 0 && `, ${text.from(top, left)}`}
            </caption>
            <tbody>
              {cells.map((values, i) => (
                <tr key={i}>
                  {values.map((value, j) => (
                    <td key={j} style={{ background: tint(value) }}>
                      {brief(value, 3, 0.001)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        );
      })}
    </div>
  );
}
