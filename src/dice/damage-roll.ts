import { readDamageFormula } from "../formats/damage-formula.ts";
import { Refusal, unwrap } from "../foundry/refusal.ts";
import type { Modifier } from "../rules/skill.ts";
import { termsOf } from "./terms.ts";

/** The formula is checked here, because a macro can store any text in an Item. */
export function damageRoll(formula: string, modifiers: readonly Modifier[] = []): Roll {
  const plain = unwrap(readDamageFormula(formula));
  if (!plain) throw new Refusal("LOK.Format.NumberBlank");
  return new Roll(plain + termsOf(modifiers.map(({ value }) => value)));
}
