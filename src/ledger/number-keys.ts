// Pools, HP, SP, MEP, attributes and quantities each have a key: `esp`, `hp`, `attr:int` or `gear:<Item id>`.
import { ATTRIBUTE_PREFIX } from "../rules/attributes.ts";
import { isPool } from "../rules/changes.ts";
import type { EntryDetails, NumberChange, StoredChange } from "./entry.ts";

export const GEAR_PREFIX = "gear:";

export function isNumberChange(change: StoredChange): change is NumberChange {
  return "by" in change && change.type !== "level";
}

export function numberKeyOf(change: NumberChange): string {
  if (change.type === "attribute") return ATTRIBUTE_PREFIX + change.attribute;
  return change.type === "quantity" ? GEAR_PREFIX + change.gear : change.type;
}

export function numberKeysOf({ changes }: EntryDetails): string[] {
  return changes.filter(isNumberChange).map(numberKeyOf);
}

/** Pools and stacks of gear are spent, and no spend may take one below zero. */
export function isSpendable(change: StoredChange): change is NumberChange {
  return isPool(change.type) || change.type === "quantity";
}

/** The keys of the pools and stacks that an entry lowers. */
export function spendsOf({ changes }: EntryDetails): string[] {
  return changes.filter(isSpendable).flatMap((change) => (change.by < 0 ? numberKeyOf(change) : []));
}
