import type { PointChange } from "./changes.ts";
import type { Use } from "./skill.ts";

export const ROUND_SECONDS = 10;
export const CSP_CHANCE = 25;
export const NATURAL_20 = 20;

/** 1 CSP for a natural 20 on a strike or a defense. A total of 20 earns nothing. */
export function natural20Reward(die: number, use: Use): PointChange[] {
  return die === NATURAL_20 && (use === "strike" || use === "defense") ? [{ type: "csp", by: 1 }] : [];
}

/** The one check that a round of fighting earns. It has no criticals. */
export function roundReward(die: number): PointChange[] {
  return die <= CSP_CHANCE ? [{ type: "csp", by: 1 }] : [];
}

/** Only which total is higher: what follows is the GM's call. */
export function higherTotal(strike: number, defense: number): "strike" | "defense" | "tie" {
  if (strike === defense) return "tie";
  return strike > defense ? "strike" : "defense";
}

/** Damage never heals, however low the roll or high the reduction. */
export function damageAfter(rolled: number, reduction: number): number {
  return Math.max(0, rolled - reduction);
}
