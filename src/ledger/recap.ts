import { type Pool, POOLS } from "../rules/changes.ts";
import type { SkillType } from "../rules/skill.ts";
import { meaningOf } from "./causes.ts";
import { changeOf, pointsOf, type SkillCopy } from "./entry.ts";
import { fold } from "./steps.ts";
import type { Totals } from "./totals.ts";

/**
 * All that a character has ever gained, under `earned:<pool>`, `spent:<pool>`, `level:<key>`, `learned:<key>` and
 * `special:<entry id>`.
 * A recap compares two of these, so it needs no clock, misses no late entry and follows every undo.
 */
export type RecapTotals = Record<string, number>;

/** `until` is the order of the last entry to count. */
export function recapTotalsOf(totals: Totals, owned: readonly SkillCopy[], until = Infinity): RecapTotals {
  const gains: RecapTotals = {};
  for (const pool of POOLS) gains[`earned:${pool}`] = gains[`spent:${pool}`] = 0;
  for (const row of totals.history) {
    const { recap } = meaningOf(row);
    if (row.undone || recap === "start" || row.order > until) continue;
    if (changeOf(row, "special")) gains[`special:${row.id}`] = 1;
    for (const pool of POOLS)
      gains[`${recap}:${pool}`] = (gains[`${recap}:${pool}`] ?? 0) + pointsOf(row, pool) * (recap === "spent" ? -1 : 1);
  }
  for (const { id, system, natural } of owned) {
    const record = totals.copies.get(id);
    const steps = record?.steps.filter(({ row }) => row.order <= until) ?? [];
    if (record?.purchase && !record.purchase.undone && record.purchase.order <= until)
      gains[`learned:${system.key}`] = record.purchase.order;
    if (record && natural !== null) gains[`level:${system.key}`] = fold(system.start ?? 0, steps) - (system.start ?? 0);
  }
  return gains;
}

export interface Recap {
  learned: string[];
  /** Skills that an earlier recap listed as learned, and whose purchase has been undone since. */
  refunded: string[];
  levels: { name: string; type: SkillType; from: number; to: number }[];
  specials: string[];
  earned: { pool: Pool; by: number }[];
  spent: { pool: Pool; by: number }[];
}

export function recapOf(
  now: RecapTotals,
  before: RecapTotals,
  owned: readonly SkillCopy[],
  { history }: Totals,
): Recap {
  const since = (name: string): number => (now[name] ?? 0) - (before[name] ?? 0);
  const isNew = (key: string): boolean => `learned:${key}` in now && since(`learned:${key}`) !== 0;
  const pools = (kind: string): Recap["earned"] =>
    POOLS.map((pool) => ({ pool, by: since(`${kind}:${pool}`) })).filter(({ by }) => by !== 0);
  return {
    learned: owned.filter(({ system }) => isNew(system.key)).map(({ name }) => name),
    refunded: history.flatMap((row) => {
      const learned = row.undone ? changeOf(row, "learned") : undefined;
      return learned && before[`learned:${learned.key}`] === row.order ? [learned.name] : [];
    }),
    levels: owned.flatMap(({ name, type, system: { key }, natural }) => {
      const by = isNew(key) ? (now[`level:${key}`] ?? 0) : since(`level:${key}`);
      return natural === null || by === 0 ? [] : [{ name, type, from: natural - by, to: natural }];
    }),
    specials: history.flatMap((row) => (since(`special:${row.id}`) > 0 && changeOf(row, "special")?.text) || []),
    earned: pools("earned"),
    spent: pools("spent"),
  };
}
