// Reading what people type into a field. Each refusal names the field, and the old value stays.
import { checkedNumber } from "../actions/arguments.ts";
import type { TypedNumber } from "../actions/edits/adjustments.ts";
import { readModifiers } from "../formats/modifiers.ts";
import { hasSign } from "../formats/numbers.ts";
import { Refusal, unwrap } from "../foundry/refusal.ts";
import type { Modifier } from "../rules/skill.ts";
import type { Control } from "./handlers.ts";

export function labelOf(control: Control): string | undefined {
  return control.ariaLabel ?? control.labels?.[0]?.querySelector("span")?.textContent ?? undefined;
}

/** As elsewhere in Foundry, `+3` and `-5` change a number, and `=-2` sets it. */
export function readTypedNumber(control: Control): TypedNumber {
  const text = control.value.trim();
  const label = labelOf(control);
  return { value: checkedNumber(text.replace(/^=/, ""), label), relative: hasSign(text), label };
}

/** Reads a typed level. A combat bonus is always written with its sign, so there `+3` sets it to 3. */
export function readLevelField(control: Control, { type }: { type: string }): TypedNumber {
  return { ...readTypedNumber(control), ...(type === "combatSkill" && { relative: false }) };
}

/** Reads a whole number that is zero or more. */
export function readCountField(control: Control): number {
  const value = checkedNumber(control.value, labelOf(control));
  if (value < 0) throw new Refusal("LOK.Refusal.Negative", { value }, labelOf(control));
  return value;
}

/**
 * Reads a bare number, or a list of labelled modifiers. A single word is read as a number, to get the clearer
 * message.
 */
export function readModifiersField(text: string, field: string | undefined): Modifier[] {
  if (/^\s*\S+\s*$/.test(text)) return [{ label: "", value: checkedNumber(text, field) }];
  return unwrap(readModifiers(text), field);
}

export function readNameField(control: Control): string {
  const name = control.value.trim();
  if (!name) throw new Refusal("LOK.Refusal.BlankName");
  return name;
}
