import { raisedWithin } from "../rules/changes.ts";
import type { HistoryRow, StoredLevelChange } from "./entry.ts";

/** One change to a skill's level, with the entry that holds it. */
export interface LevelStep {
  row: HistoryRow;
  change: StoredLevelChange;
}

export function levelAfter(level: number, { by, max, to }: StoredLevelChange): number {
  return to ?? raisedWithin(level, by, max);
}

/** A skill's natural level: its start, and then each step that is not undone. */
export function naturalOf(start: number, steps: readonly LevelStep[]): number {
  return steps.reduce((level, { row, change }) => (row.undone ? level : levelAfter(level, change)), start);
}
