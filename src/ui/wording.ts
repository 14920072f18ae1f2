// How prices, modifiers and dice read, in windows and on cards alike.
import { signed } from "../formats/numbers.ts";
import { t } from "../foundry/i18n.ts";
import { type Points, SKILL_POOLS } from "../rules/changes.ts";
import type { Modifier } from "../rules/skill.ts";
import { describeAmount } from "../world/describe-coins.ts";

/** `2 CP + 1 ESP`. */
export function describePrice(price: Points): string {
  const parts = SKILL_POOLS.toReversed().filter((pool) => price[pool] > 0);
  return parts.map((pool) => describeAmount(pool, price[pool])).join(" + ") || t("LOK.Picker.Free");
}

/** What the `modifiers` partial draws. */
export interface ModifierView {
  value: string;
  label: string;
}

export function describeModifiers(modifiers: readonly Modifier[]): ModifierView[] {
  return modifiers.map(({ label, value }) => ({ value: signed(value), label }));
}

/** A d100 as its two dice show it: `07`, `00`. */
export function twoDigits(die: number): string {
  return String(die % 100).padStart(2, "0");
}
