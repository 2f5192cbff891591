/** The shortest decimal that reads back as the same float32, so that 5.1 is not 5.099999904. */
export function float32Text(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e7) return String(value);
  for (let digits = 7; ; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (digits === 9 || Math.fround(rounded) === value) return String(rounded);
  }
}
