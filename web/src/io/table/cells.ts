/** What one cell says: a number however it is spelled, a date, nothing, or text. */

/** Missing in any column. */
const ABSENT = /^(|na|n\/a|n\.a\.|nan|null|<na>|\\n|\?|#[a-z/0]+[!?]|#n\/a)$/i;

/** Missing among numbers, though in a column of text it may be a category, such as "None" or "-". */
const PLACEHOLDER = /^([-–—.*_:#]+|none|nil|missing|n\.?d\.?|[+-]?(inf|infinity|∞))$/i;

export const isAbsent = (cell: string): boolean => cell.length < 10 && ABSENT.test(cell);
export const isBlank = (cell: string): boolean => isAbsent(cell) || PLACEHOLDER.test(cell);

export type DecimalMark = "point" | "comma";

/** The value with each decimal mark, or NaN. They differ only for the likes of 1,234 and 1.234. */
export type Spelled = Record<DecimalMark, number> & { unit: string };

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const grouped = (separator: string, mark: string) =>
  new RegExp(`^([1-9]\\d{0,2}([${separator}]\\d{2,3})*[${separator}]\\d{3}|\\d*)(\\${mark}\\d*)?$`);
const FORMS = { point: grouped(", '’", "."), comma: grouped(". '’", ",") };

const CURRENCY = String.raw`(?:[A-Z]{0,2}\p{Sc} ?)?`;
const PARTS = new RegExp(
  String.raw`^([+-]?)${CURRENCY}([+-]?)([\d.,][\d., '’]*?)([eE][+-]?\d+)?(?: ?[%\p{Sc}]| ?([\p{L}°][\p{L}/]{0,4}[23]?))?$`,
  "u",
);

/** Float32 ends at 3e38, and scaling needs room below that. */
const LARGEST = 1e30;

/** Signs of currency and percent are dropped, so 12% is 12. `unit` is a word after the number. */
export function spelledNumber(cell: string): Spelled | undefined {
  if (cell.length > 48) return undefined;
  const usual = cell
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replace(/^\((.+)\)$|^(.+)-$/, "-$1$2"); // as accountants write it
  const [, before, after, digits, exponent = "", unit = ""] = PARTS.exec(usual) ?? [];
  if (!digits || !/\d/.test(digits) || (before && after)) return undefined;
  const read = (mark: DecimalMark) => {
    if (!FORMS[mark].test(digits)) return Number.NaN;
    const bare = digits.replace(mark === "point" ? /[^\d.]/g : /[^\d,]/g, "").replace(",", ".");
    const value = Number(before + after + bare + exponent);
    return Math.abs(value) <= LARGEST ? value : Number.NaN;
  };
  const [point, comma] = [read("point"), read("comma")];
  return Number.isNaN(point) && Number.isNaN(comma) ? undefined : { point, comma, unit };
}

/** The quick way, for a number as a program writes it. NaN for anything else. */
export function plainNumber(cell: string): number {
  const value = PLAIN.test(cell) ? Number(cell) : Number.NaN;
  return Math.abs(value) <= LARGEST ? value : Number.NaN;
}

const TIME = String.raw`(?:[ T](\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?Z?)?`;
const YEAR_FIRST = new RegExp(String.raw`^(\d{4})[-/.年](\d\d?)(?:[-/.月](\d\d?)日?)?${TIME}$`);
const YEAR_LAST = new RegExp(String.raw`^(\d\d?)[-/.](\d\d?)[-/.](\d{4})${TIME}$`);

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const NAMED = /^(?:(\d\d?)[ -])?([a-z]{3})[a-z]{0,6}\.?[ -](?:(\d\d?),? )?(\d{4})$/i;

/** "5 March 2024", "Mar 5, 2024" and "Mar-2024" in figures. Any other cell stays as it is. */
function withMonthNumber(cell: string): string {
  const [, dayBefore, name = "", dayAfter, year] = NAMED.exec(cell) ?? [];
  const month = MONTHS.indexOf(name.toLowerCase()) + 1;
  return month > 0 ? `${year}-${month}-${dayBefore ?? dayAfter ?? 1}` : cell;
}

export type DateOrder = "day" | "month";

/** A date as a year with a fraction, such as 2024.5, or NaN. `order` is for dates that end in the year. */
export function dateInYears(cell: string, order: DateOrder): number {
  const last = YEAR_LAST.exec(cell);
  const dayAndMonth = last && (order === "day" ? [last[2], last[1]] : [last[1], last[2]]);
  const parts = last
    ? [last[3], ...(dayAndMonth ?? []), ...last.slice(4)]
    : YEAR_FIRST.exec(withMonthNumber(cell))?.slice(1);
  if (!parts) return Number.NaN;
  const [year, month, day = 1, ...time] = parts.map((part) => (part ? Number(part) : undefined));
  if (!year || !month || month > 12 || day < 1 || day > 31) return Number.NaN;
  const [start, end] = [Date.UTC(year, 0), Date.UTC(year + 1, 0)];
  const moment = Date.UTC(year, month - 1, day, ...time.map((part) => part ?? 0));
  return year + (moment - start) / (end - start);
}

/** One number or date that the user types, with either decimal mark. NaN if it is neither. */
export function typedNumber(typed: string): number {
  const cell = typed.trim();
  const { point, comma } = spelledNumber(cell) ?? {};
  if (point === undefined || comma === undefined)
    return !YEAR_LAST.test(cell) ? dateInYears(cell, "day") : Number.NaN;
  return Number.isNaN(point) ? comma : point;
}

/** The word after a number, which may be empty. Nothing if the cell is not a number. */
export const unitOf = (cell: string): string | undefined =>
  Number.isNaN(plainNumber(cell)) ? spelledNumber(cell)?.unit : "";

/** Whether a cell is the kind of thing that a row of data holds, and a header does not. */
export const isFigure = (cell: string): boolean =>
  unitOf(cell) !== undefined || YEAR_FIRST.test(cell) || YEAR_LAST.test(cell);
