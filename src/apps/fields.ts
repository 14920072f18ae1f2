// Reading what people type into a field. Each refusal names the field, and the old value stays.
import { readModifiers } from "../formats/modifiers.ts";
import { hasSign, readWhole } from "../formats/numbers.ts";
import { Refusal, unwrap } from "../foundry/refusal.ts";
import type { Modifier } from "../rules/skill.ts";
import type { Control } from "./controls.ts";

export function labelOf(control: Control): string | undefined {
  return control.ariaLabel ?? control.labels?.[0]?.querySelector("span")?.textContent ?? undefined;
}

export function wholeIn(control: Control): number {
  return unwrap(readWhole(control.value), labelOf(control));
}

/** As elsewhere in Foundry, `+3` and `-5` change what was shown, and `=-2` sets it. So does `-3` over a negative. */
export function totalIn(control: Control): number {
  const [, equals, text = ""] = /^\s*(=?)(.*)$/.exec(control.value) ?? [];
  const typed = unwrap(readWhole(text), labelOf(control));
  const shown = Number(control.defaultValue);
  const isChange = !equals && hasSign(text.trim()) && !(typed < 0 && shown < 0);
  return isChange ? shown + typed : typed;
}

/** Zero or more. */
export function countIn(control: Control, read = wholeIn): number {
  const value = read(control);
  if (value < 0) throw new Refusal("LOK.Refusal.Negative", { value }, labelOf(control));
  return value;
}

/** A combat bonus is written with its sign, so there a sign is no change. */
export function levelIn(control: Control, { type }: { type: string }): number {
  return countIn(control, type === "skill" ? totalIn : wholeIn);
}

/** A bare number, or a list with labels. One word without a space can only be a number gone wrong. */
export function modifiersIn(text: string, field: string | undefined): Modifier[] {
  if (/^\s*\S+\s*$/.test(text)) return [{ label: "", value: unwrap(readWhole(text), field) }];
  return unwrap(readModifiers(text), field);
}

export function nameIn(control: Control): string {
  const name = control.value.trim();
  if (!name) throw new Refusal("LOK.Refusal.BlankName");
  return name;
}
