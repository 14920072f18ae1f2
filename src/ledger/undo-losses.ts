// What an undo takes away besides its own entry, so that the user can be asked first.
import { type Pool, POOLS } from "../rules/changes.ts";
import { changeOf, type HistoryRow, pointsOf } from "./entry.ts";
import type { Totals } from "./totals.ts";

export interface UndoLosses {
  /** The gains and open rewards of a skill that is refunded. */
  gains: HistoryRow[];
  /** The reward that was chosen for an offer. */
  answer: HistoryRow | undefined;
  /** Each pool that would fall below zero, and where it would stand. */
  overdrawn: { pool: Pool; total: number }[];
}

function gainsOf(itemId: string, { history, openRewards }: Totals): HistoryRow[] {
  const open = new Set(openRewards.map(({ id }) => id));
  const isGain = (row: HistoryRow): boolean =>
    (changeOf(row, "level") ?? changeOf(row, "special") ?? (open.has(row.id) ? changeOf(row, "offer") : undefined))
      ?.item === itemId;
  return history.filter((row) => !row.undone && row.cause !== "learn" && isGain(row));
}

export function lossesOfUndo(row: HistoryRow, totals: Totals): UndoLosses {
  const learned = changeOf(row, "learned");
  const answer = totals.answers.get(row.id);
  const overdrawn = POOLS.flatMap((pool) => {
    const lost = pointsOf(row, pool) + (answer ? pointsOf(answer, pool) : 0);
    return lost > 0 && totals[pool] < lost ? [{ pool, total: totals[pool] - lost }] : [];
  });
  return { gains: learned ? gainsOf(learned.item, totals) : [], answer, overdrawn };
}
