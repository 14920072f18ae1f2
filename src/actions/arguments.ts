// Checks the arguments that macros pass. No compiler has seen them, and they may come straight from a form.
import { readInteger } from "../formats/numbers.ts";
import { Refusal, unwrap } from "../foundry/refusal.ts";
import type { Modifier } from "../rules/skill.ts";

export function checkedNumber(value: unknown): number {
  return unwrap(readInteger(String(value)));
}

export function checkedModifiers(modifiers: readonly Partial<Modifier>[]): Modifier[] {
  if (!Array.isArray(modifiers)) throw new Refusal("LOK.Refusal.BadModifiers");
  return modifiers.map((modifier?: Partial<Modifier>) => ({
    label: modifier?.label ?? "",
    value: checkedNumber(modifier?.value),
  }));
}
