/** Numbers as people read them. Whatever is not a finite number shows as a dash, never as NaN. */

const NOTHING = "–";

type Maybe = number | null | undefined;

function show(value: Maybe, format: (finite: number) => string): string {
  return typeof value === "number" && Number.isFinite(value) ? format(value) : NOTHING;
}

const minus = (text: string): string => text.replaceAll("-", "−");

/** 60000 gives "60,000". Small numbers go without Intl, whose start would delay the first screen. */
export const whole = (value: Maybe): string =>
  show(value, (finite) => {
    const rounded = Math.round(finite);
    return Math.abs(rounded) < 1000 ? String(rounded) : rounded.toLocaleString("en");
  });

/** 0.9712 gives "97.1%". */
export const percent = (value: Maybe, decimals = 1): string =>
  show(value, (share) => `${(share * 100).toFixed(decimals)}%`);

/** A fixed number of decimals, so that a changing value keeps its width, or else an exponent. */
export const fixed = (value: Maybe, decimals = 3): string =>
  show(value, (finite) => {
    const size = Math.abs(finite);
    const fits = size < 1e6 && (size === 0 || size >= 10 ** -decimals);
    return minus(fits ? finite.toFixed(decimals) : finite.toExponential(1));
  });

/** At most `digits` significant digits, with no trailing zeros. Below `least` it takes an exponent. */
export const brief = (value: Maybe, digits = 3, least = 1e-4): string =>
  show(value, (finite) => {
    const rounded = Number(finite.toPrecision(digits));
    const size = Math.abs(rounded);
    const fits = size < 1e7 && (size === 0 || size >= least);
    return minus(fits ? String(rounded) : rounded.toExponential());
  });

const inScript =
  (digits: string) =>
  (index: number | string): string =>
    String(index).replace(/\d/g, (digit) => digits[Number(digit)]);

export const lowered = inScript("₀₁₂₃₄₅₆₇₈₉");
export const raised = inScript("⁰¹²³⁴⁵⁶⁷⁸⁹");
