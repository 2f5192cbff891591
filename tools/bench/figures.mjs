// Figures, their targets, and the Markdown tables that the docs hold.

/**
 * @typedef {{ value: number, unit: string, spread?: number, target?: string, met?: boolean }} Figure
 * @typedef {Record<string, Figure | string | undefined>} Row by column
 * @typedef {object} Options
 * @property {(id: string) => boolean} wants whether the user picked this row
 * @property {number} rounds
 * @property {number} seed
 * @property {number} shapes
 * @property {number} minutes
 * @typedef {(stage: import("./stage.mjs").Stage, options: Options) => AsyncGenerator<Row>} Section
 */

/** @type {(samples: number[], share: number) => number} */
export const quantile = (samples, share) =>
  samples.toSorted((a, b) => a - b)[Math.round(share * (samples.length - 1))];

/** @type {(samples: number[]) => number} */
export const median = (samples) => quantile(samples, 0.5);

/**
 * The median, with half the distance between the quartiles as a share of it.
 * @type {(samples: number[], unit?: string) => Figure}
 */
export const typical = (samples, unit = " ms") => ({
  value: median(samples),
  unit,
  spread: (quantile(samples, 0.75) - quantile(samples, 0.25)) / 2 / median(samples),
});

/** @type {(value: number, unit: string, target: number) => Figure} */
export const atLeast = (value, unit, target) => ({
  value,
  unit,
  target: `≥ ${target}${unit}`,
  met: value >= target,
});

/** @type {(value: number, unit: string, target: number) => Figure} */
export const atMost = (value, unit, target) => ({
  value,
  unit,
  target: `≤ ${target}${unit}`,
  met: value <= target,
});

const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** @param {Row[string]} cell */
function textOf(cell = "") {
  if (typeof cell === "string") return cell;
  const spread = cell.spread === undefined ? "" : ` ±${Math.round(cell.spread * 100)}%`;
  const text = `${digits.format(cell.value)}${cell.unit}${spread}`;
  return cell.met === false ? `**${text}, a miss**` : text;
}

/**
 * A row's targets get the last column.
 * @param {Row[]} rows
 */
export function markdown(rows) {
  const filled = rows.map((row) => {
    const targets = Object.values(row).map((cell) => typeof cell === "object" && cell.target);
    const Target = [...new Set(targets.filter(Boolean))].join(", ");
    return Target ? { ...row, Target } : row;
  });
  const columns = [...new Set(filled.flatMap(Object.keys))].sort(
    (a, b) => Number(a === "Target") - Number(b === "Target"),
  );
  const line = (/** @type {string[]} */ cells) => `| ${cells.join(" | ")} |`;
  const body = filled.map((row) =>
    line(columns.map((name) => textOf(/** @type {Row} */ (row)[name]))),
  );
  return [line(columns), `${"|---".repeat(columns.length)}|`, ...body].join("\n");
}
