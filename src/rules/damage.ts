/** Damage never heals, however low the roll or high the reduction. */
export function damageAfter(rolled: number, reduction: number): number {
  return Math.max(0, rolled - reduction);
}
