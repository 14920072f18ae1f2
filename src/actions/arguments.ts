// Checks the arguments that macros pass and the values that people type. No compiler has seen them.
import { excerpt } from "../formats/names.ts";
import { readInteger } from "../formats/numbers.ts";
import { Refusal, unwrap } from "../foundry/refusal.ts";
import { TEXT_LIMITS } from "../rules/limits.ts";
import type { Modifier } from "../rules/skill.ts";

/** `label` names the field, for a refusal. */
export function checkedNumber(value: unknown, label?: string): number {
  return unwrap(readInteger(String(value)), label);
}

export function checkedModifiers(modifiers: readonly Partial<Modifier>[]): Modifier[] {
  if (!Array.isArray(modifiers)) throw new Refusal("LOK.Refusal.BadModifiers");
  return modifiers.map((modifier?: Partial<Modifier>) => ({
    label: checkedText(modifier?.label),
    value: checkedNumber(modifier?.value),
  }));
}

/** Text is stored for ever, and sent to every client. */
export function checkedText(value: string | null | undefined, limit = TEXT_LIMITS.note): string {
  const text = `${value ?? ""}`;
  if (text.length > limit) throw new Refusal("LOK.Refusal.TextTooLong", { text: excerpt(text), limit });
  return text;
}

/** A whole number, 1 or more. */
export function checkedAmount(value: unknown, label?: string): number {
  const amount = checkedNumber(value, label);
  if (amount < 1) throw new Refusal("LOK.Refusal.NotPositive", { value: amount }, label);
  return amount;
}
