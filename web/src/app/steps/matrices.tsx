/** A layer's three matrix products for a whole batch, with the row and column behind a cell lit. */

import "./matrices.css";
import { useState } from "preact/hooks";
import type { Sum, Trace } from "../../engine/core/core.mjs";
import type { Stage } from "../../experiment/view";
import { brief, whole } from "../../i18n/numbers";
import { stepsText } from "../../i18n/steps";
import { Toggle } from "../../ui/toggle";
import { useWorkbench } from "../context";
import { LayerChooser, type StageProps } from "./choosers";
import { symbolsOf } from "./symbols";
import { figure, operand } from "./working";

type Dimension = "rows" | "inputs" | "units";

/** A cell is a place along each of the three dimensions, of which a matrix has two. */
export type Cell = Record<Dimension, number>;

interface Matrix {
  name: string;
  values: Float32Array;
  /** Its rows and its columns, as `values` has them. */
  shape: [Dimension, Dimension];
  isTransposed?: boolean;
}

/** `input` is the symbol of what the layer takes in. */
function productFor(
  stage: Stage,
  input: string,
  { matrices: m, forward, backward, gradient }: Trace,
) {
  const x: Matrix = { name: input, values: m.input, shape: ["rows", "inputs"] };
  const w: Matrix = { name: "W", values: m.weights, shape: ["inputs", "units"] };
  const delta: Matrix = { name: "δ", values: m.delta, shape: ["rows", "units"] };
  const transposed = (matrix: Matrix) => ({
    ...matrix,
    name: `${matrix.name}ᵀ`,
    isTransposed: true,
  });
  if (stage === "backward") {
    const result = { ...x, name: `∂L/∂${input}`, values: m.inputGradient };
    return { left: delta, right: transposed(w), result, sum: backward };
  }
  if (stage === "gradient") {
    const result = { ...w, name: "∂L/∂W", values: m.weightGradient };
    return { left: transposed(x), right: delta, result, sum: gradient };
  }
  return {
    left: x,
    right: w,
    result: { ...delta, name: "Z", values: m.preActivation },
    sum: forward,
  };
}

interface GridProps {
  matrix: Matrix;
  trace: Trace;
  sizes: Cell;
  /** A cell is lit where it matches all of these. */
  lit: Partial<Cell>;
  onPick?(cell: Partial<Cell>): void;
}

function Grid({ matrix, trace, sizes, lit, onPick }: GridProps) {
  const text = stepsText();
  const { name, values, shape, isTransposed } = matrix;
  const [down, across] = isTransposed ? [shape[1], shape[0]] : shape;
  const [rows, columns] = [[...trace.matrices[down]], [...trace.matrices[across]]];
  const digits = columns.length > 4 ? 2 : 4;
  const cellAt = (row: number, column: number) => {
    const cell = { [down]: rows[row], [across]: columns[column] };
    const shown = brief(
      values[isTransposed ? column * rows.length + row : row * columns.length + column],
      digits,
    );
    const isLit = shape.every((side) => (lit[side] ?? cell[side]) === cell[side]);
    const pick = () => onPick?.(cell);
    return (
      <td key={column} class={isLit ? "lit" : undefined}>
        {onPick ? (
          <button
            type="button"
            aria-current={isLit}
            onPointerEnter={pick}
            onFocus={pick}
            onClick={pick}
          >
            {shown}
          </button>
        ) : (
          shown
        )}
      </td>
    );
  };
  return (
    <table class="matrix" data-matrix={name} data-symbol={name}>
      <caption>
        <b>{name}</b> {whole(sizes[down])} × {whole(sizes[across])}
        <small>
          {text.dimensions[down]} × {text.dimensions[across]}
        </small>
      </caption>
      <tbody>
        {rows.map((_, row) => (
          <tr key={row}>
            {columns.map((_, column) => cellAt(row, column))}
            {columns.length < sizes[across] && <td class="more">⋯</td>}
          </tr>
        ))}
        {rows.length < sizes[down] && (
          <tr>
            <td class="more" colSpan={columns.length}>
              ⋮
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

function spelt(
  { terms, others, rest, extra, total }: Sum,
  hasExtra: boolean,
  divisor?: number,
): string {
  const parts = terms.map(({ left, right }) => `${operand(left)} × ${operand(right)}`);
  if (others > 0) parts.push(`${operand(rest)} [${stepsText().others(others)}]`);
  if (hasExtra) parts.push(operand(extra));
  const sum = parts.join(" + ");
  return divisor
    ? `(${sum}) / ${divisor} = ${figure(total / divisor)}`
    : `${sum} = ${figure(total)}`;
}

export function MatrixStage(props: StageProps & { onPick(cell: Partial<Cell>): void }) {
  const text = stepsText();
  const { view } = useWorkbench();
  // Tutorials that only go forwards give each unit's weights as a row.
  const [isByUnit, setByUnit] = useState(!props.course.hasTarget && !view.value.lesson);
  const { stop, trace, course, onPick } = props;
  const { layer, input, unit } = trace.address;
  const sizes = {
    rows: trace.rows.length,
    inputs: course.widths[layer],
    units: course.widths[layer + 1],
  };
  const symbol = symbolsOf(layer, course).input.toUpperCase();
  const { left, right, result, sum } = productFor(stop.stage, symbol, trace);
  const isForward = stop.stage === "forward";
  const cell = { rows: trace.position, inputs: input, units: unit };
  const lit = Object.fromEntries(result.shape.map((side) => [side, cell[side]]));
  const shared = { trace, sizes, lit };
  const flips = isForward && isByUnit;
  const hasExtra = isForward || sum.extra !== 0;
  return (
    <div class="matrices">
      <div class="row matrices-head">
        <LayerChooser {...props} />
        <p>
          {flips
            ? text.says.transposed(sizes, symbol)
            : text.says.matrices[stop.stage as "forward"](symbol)}
        </p>
        {isForward && <Toggle label={text.byUnit} checked={isByUnit} onChange={setByUnit} />}
      </div>
      <div class={Math.max(...Object.values(sizes)) <= 4 ? "product roomy" : "product"}>
        <Grid matrix={left} {...shared} />
        <span class="operator">·</span>
        <Grid matrix={flips ? { ...right, isTransposed: true } : right} {...shared} />
        {flips && <sup class="operator transpose">T</sup>}
        {isForward && (
          <>
            <span class="operator">+</span>
            <table class="matrix" data-matrix="b" data-symbol="b">
              <caption>
                <b>b</b> {whole(sizes.units)}
                <small>{text.dimensions.units}</small>
              </caption>
              <tbody>
                <tr>
                  {Array.from(trace.matrices.biases, (bias, at) => (
                    <td key={at} class={trace.matrices.units[at] === unit ? "lit" : undefined}>
                      {brief(bias, sizes.units > 4 ? 2 : 4)}
                    </td>
                  ))}
                  {trace.matrices.units.length < sizes.units && <td class="more">⋯</td>}
                </tr>
              </tbody>
            </table>
          </>
        )}
        {stop.stage === "gradient" && <span class="operator">/ {sizes.rows}</span>}
        {!isForward && hasExtra && <span class="operator">+ {text.skipped}</span>}
        <span class="operator">=</span>
        <Grid matrix={result} {...shared} onPick={onPick} />
      </div>
      <p class="spelt">
        {spelt(sum, hasExtra, stop.stage === "gradient" ? sizes.rows : undefined)}
      </p>
    </div>
  );
}
