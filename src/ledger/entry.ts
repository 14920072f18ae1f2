import type { Change, PointChange } from "../rules/changes.ts";

export type Cause =
  "roll" | "critical" | "fumble" | "answer" | "natural20" | "round" | "award" | "adjust" | "learn" | "bonus" | "forget";

/** What happened, without who wrote it down or when. */
export interface Event {
  cause: Cause;
  note: string;
  /** An array, because Foundry replaces arrays whole and would mix the fields of two objects. */
  changes: Change[];
  die?: number;
  round?: number;
}

/** An event with the id that it has, or would have, in the ledger. */
export interface Proposal extends Event {
  id: string;
}

export interface Entry extends Event {
  order: number;
  time: number;
  user: string;
}

export interface Row extends Entry {
  id: string;
  undone: boolean;
}

export function changeOf<T extends Change["type"]>(event: Event, type: T): (Change & { type: T }) | undefined {
  return event.changes.find((change): change is Change & { type: T } => change.type === type);
}

/** The net change that an event makes to a pool, or to SP. */
export function pointsOf(event: Event, type: PointChange["type"]): number {
  return changeOf(event, type)?.by ?? 0;
}

export function isPurchase({ cause }: Event): boolean {
  return cause === "learn" || cause === "bonus";
}
