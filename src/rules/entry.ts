export const POOLS = ["esp", "csp", "cp"] as const;
export type Pool = (typeof POOLS)[number];
export type Purse = Record<Pool, number>;

export interface PointChange {
  type: Pool | "sp";
  by: number;
}

export interface LevelChange {
  type: "level";
  key: string;
  by: number;
  /** The maximum that the gain was checked against, so that racing gains cannot pass it. */
  max: number | null;
}

/** A reward still to be chosen. The +1 is not listed, because the maximum is checked again at the choice. */
export interface Offer {
  type: "offer";
  key: string;
  esp: boolean;
  special: string;
}

export interface SpecialReward {
  type: "special";
  key: string;
  text: string;
}

export interface Learned {
  type: "learned";
  key: string;
  name: string;
  /** The id that the new Item gets. */
  item: string;
  /** The UUID of the Item that it is copied from. */
  source: string;
}

export interface Forgotten {
  type: "forgotten";
  key: string;
  name: string;
}

export type Change = PointChange | LevelChange | Offer | SpecialReward | Learned | Forgotten;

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

export function isPool(type: string): type is Pool {
  return POOLS.some((pool) => pool === type);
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
