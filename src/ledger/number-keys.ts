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

/** What could take a pool or a stack of gear below zero: any change that lowers one, and a stack's typed total. */
export function spendsOf({ changes }: EntryDetails): NumberChange[] {
  return changes
    .filter(isNumberChange)
    .filter(
      ({ type, by, to, stopsAtZero }) =>
        (isPool(type) || type === "quantity") && !stopsAtZero && (by < 0 || to !== undefined),
    );
}
