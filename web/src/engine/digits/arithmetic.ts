/** The value of a number or a sum, written with the characters 0 to 9 and + - * / =. */

export interface Sum {
  /** Of what stands before any "=". Unfinished sums and division by zero have none. */
  value?: number;
  /** Whether all sides are equal, if something with a value follows an "=". */
  holds?: boolean;
}

const EXPRESSION = /^[+-]?\d+(([+-]|[*/]-?)\d+)*$/;
const TERM = /[+-]?\d+([*/]-?\d+)*/g;

/** Exact, so that 1/10+2/10=3/10 holds however long its numbers are. */
type Fraction = [above: bigint, below: bigint];

function productOf(term: string): Fraction {
  let [above, below] = [1n, 1n];
  for (const [, sign, factor] of term.matchAll(/([*/]?)(-?\d+)/g)) {
    if (sign === "/") below *= BigInt(factor);
    else above *= BigInt(factor);
  }
  return [above, below];
}

function evaluate(side: string): Fraction | undefined {
  if (!EXPRESSION.test(side)) return undefined;
  const terms = Array.from(side.matchAll(TERM), ([term]) => productOf(term));
  const sum = terms.reduce(([a, b], [c, d]) => [a * d + c * b, b * d]);
  return sum[1] === 0n ? undefined : sum;
}

export function workOut(text: string): Sum {
  const [first, ...others] = text.replace(/=$/, "").split("=").map(evaluate);
  if (!first) return {};
  const [above, below] = first;
  const value = Number(above) / Number(below) || 0;
  if (others.length === 0 || others.includes(undefined)) return { value };
  return { value, holds: (others as Fraction[]).every(([a, b]) => a * below === above * b) };
}
