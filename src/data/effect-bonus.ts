/** An effect can leave any kind of value at a path that has no field. Only a number counts. */
export function effectBonus(value: unknown): number {
  return typeof value === "number" && Number.isFinite(value) ? Math.trunc(value) : 0;
}
