// Reading what people type into a field. Each refusal names the field, and the old value stays.
import { checkedNumber } from "../actions/arguments.ts";
import type { TypedNumber } from "../actions/edits/adjustments.ts";
import { readTypedModifiers } from "../formats/command/roll-arguments.ts";
import { hasSign } from "../formats/numbers.ts";
import { Refusal, unwrap } from "../foundry/refusal.ts";
import type { Modifier } from "../rules/skill.ts";
import type { Control } from "./handlers.ts";

/** As elsewhere in Foundry, `+3` and `-5` change a number, and `=-2` sets it. */
export function readTypedNumber(control: Control): TypedNumber {
  const text = control.value.trim();
  const { label } = control;
  return { value: checkedNumber(text.replace(/^=/, ""), label), relative: hasSign(text), label };
}

/** Reads a typed level. A combat bonus is always written with its sign, so there `+3` sets it to 3. */
export function readLevelField(control: Control, { type }: { type: string }): TypedNumber {
  return { ...readTypedNumber(control), ...(type === "combatSkill" && { relative: false }) };
}

/** The total that a field comes to, for a number outside the ledger that is `now` and cannot be below zero. */
export function readTotalField(control: Control, now: number | null, skill = { type: "" }): number {
  const { value, relative, label } = readLevelField(control, skill);
  const total = checkedNumber(relative ? (now ?? 0) + value : value, label);
  if (total < 0) throw new Refusal("LOK.Refusal.Negative", { value: total }, label);
  return total;
}

/**
 * Reads a bare number, or a list of labelled modifiers. A single word is read as a number, to get the clearer
 * message.
 */
export function readModifiersField(text: string, field: string | undefined): Modifier[] {
  if (/^\s*\S+\s*$/.test(text)) return [{ label: "", value: checkedNumber(text, field) }];
  return unwrap(readTypedModifiers(text), field);
}

export function readNameField(control: Control): string {
  const name = control.value.trim();
  if (!name) throw new Refusal("LOK.Refusal.BlankName");
  return name;
}
