// Every number is a fold: where it started, and then each step that is not undone.
import { raisedWithin } from "../rules/changes.ts";
import type { HistoryRow, Move, Undos } from "./entry.ts";

/** One change to a number, with the entry that holds it. */
export interface Step {
  row: HistoryRow;
  change: Move;
}

export function valueAfter(value: number, { by, max = null, to, full, stopsAtZero }: Move): number {
  if (stopsAtZero) return Math.max(value + by, Math.min(value, 0));
  return to ?? (full ? Math.max(value, max ?? value) : raisedWithin(value, by, max));
}

/** `without` is an entry to take as undone. */
export function fold(start: number, steps: readonly Step[], without?: HistoryRow): number {
  const counts = (row: HistoryRow): boolean => !row.undone && row !== without;
  return steps.reduce((value, { row, change }) => (counts(row) ? valueAfter(value, change) : value), start);
}

/**
 * A number just before one entry, as things stood then, so that no later undo rewrites the entry's row. Two hits of 5
 * and 7 that crossed, both from 30, read 30 → 25 and 25 → 18.
 */
export function valueBefore(entryId: string, start: number, steps: readonly Step[], undos: Undos): number | undefined {
  const at = steps.findLastIndex(({ row }) => row.id === entryId);
  const order = steps[at]?.row.order;
  if (order === undefined) return undefined;
  const stood = ({ id, parent = id, undone }: HistoryRow): boolean => {
    const mark = undone ? (undos[id] ?? undos[parent]) : undefined;
    return !mark || (!mark.overtaken && (mark.order ?? Infinity) >= order);
  };
  return steps.slice(0, at).reduce((value, { row, change }) => (stood(row) ? valueAfter(value, change) : value), start);
}
