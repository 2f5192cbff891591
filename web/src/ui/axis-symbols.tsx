import "./axis-symbols.css";
import type { Box } from "../plots/axes";
import { palette } from "./palette";

/** The names of a plot's axes as elements, which a lesson can colour and point at. */
export function AxisSymbols({ box, across, up }: { box: Box; across: string; up: string }) {
  const { zoom } = palette.value;
  const name = (symbol: string, x: number, y: number) => (
    <span class="axis-symbol" data-symbol={symbol} style={{ left: `${x}px`, top: `${y}px` }}>
      {symbol}
    </span>
  );
  return (
    <>
      {name(across, box.left + box.width / 2, box.top + box.height + 27 * zoom)}
      {name(up, box.left - 40 * zoom, box.top + box.height / 2)}
    </>
  );
}
