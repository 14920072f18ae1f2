// What the rules can do to a character. The ledger stores these changes, and derives every total from them.
export const POOLS = ["esp", "csp", "cp"] as const;

export type Pool = (typeof POOLS)[number];

export type Points = Record<Pool, number>;

export interface PointChange {
  type: Pool | "sp";
  by: number;
}

export interface LevelChange {
  type: "level";
  key: string;
  by: number;
  /** The maximum that the gain was checked against. It stops two gains that race from passing it. */
  max: number | null;
}

/**
 * A reward that is still to be chosen. Whether +1 is allowed is not stored, because the maximum is checked at the
 * choice.
 */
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

export function isPool(type: string): type is Pool {
  return POOLS.some((pool) => pool === type);
}
