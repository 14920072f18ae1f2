/** ` + 2 - 1`. Only the numbers go into a formula, so that no user's label is read as one. */
export function termsOf(values: readonly number[]): string {
  return values.map((value) => (value ? ` ${value < 0 ? "-" : "+"} ${Math.abs(value)}` : "")).join("");
}
