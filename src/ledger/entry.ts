import type { Change, PointChange } from "../rules/changes.ts";

export type Cause =
  "roll" | "critical" | "fumble" | "answer" | "natural20" | "round" | "award" | "adjust" | "learn" | "bonus" | "forget";

/** What happened, without who wrote it down or when. */
export interface EntryDetails {
  cause: Cause;
  note: string;
  /** An array, because Foundry replaces arrays whole and would mix the fields of two objects. */
  changes: Change[];
  die?: number;
  round?: number;
}

/** An entry with its id, before the writer adds who saved it and when. */
export interface NewEntry extends EntryDetails {
  id: string;
}

export interface Entry extends EntryDetails {
  order: number;
  time: number;
  user: string;
}

export interface HistoryRow extends Entry {
  id: string;
  undone: boolean;
}

export function changeOf<T extends Change["type"]>(details: EntryDetails, type: T): (Change & { type: T }) | undefined {
  return details.changes.find((change): change is Change & { type: T } => change.type === type);
}

/** The net change that an entry makes to a pool, or to SP. */
export function pointsOf(details: EntryDetails, type: PointChange["type"]): number {
  return changeOf(details, type)?.by ?? 0;
}

export function isPurchase({ cause }: EntryDetails): boolean {
  return cause === "learn" || cause === "bonus";
}
