import type { Reason } from "./result.ts";

// What the rules can do to a character. The ledger stores these changes, and derives every total from them.
/** The pools that buy skills and bonuses. */
export const SKILL_POOLS = ["esp", "csp", "cp"] as const;
export type SkillPool = (typeof SKILL_POOLS)[number];

/** Everything that the ledger adds up. All coins are counted in silver. */
export const POOLS = [...SKILL_POOLS, "silver"] as const;

export type Pool = (typeof POOLS)[number];

export type Points = Record<SkillPool, number>;

export interface PointChange<Type extends Pool | Resource = Pool> {
  type: Type;
  by: number;
}

/** Stored numbers with a current value and a maximum, which token bars can show. */
export const RESOURCES = ["hp", "sp", "mep"] as const;
export type Resource = (typeof RESOURCES)[number];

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

export type Change = PointChange | PointChange<Resource> | LevelChange | Offer | SpecialReward;

export function isPool(type: string): type is Pool {
  return POOLS.some((pool) => pool === type);
}

export function isResource(type: string): type is Resource {
  return RESOURCES.some((resource) => resource === type);
}

/** A gain stops at its maximum, and never lowers a number that is already above it. */
export function raisedWithin(value: number, by: number, max: number | null): number {
  return max === null || by < 0 ? value + by : Math.max(value, Math.min(value + by, max));
}

/** A pool's short name, such as ESP, for a placeholder. */
export function nameOfPool(pool: Pool | Resource): Reason {
  return { code: `LOK.Pool.${pool}` };
}
