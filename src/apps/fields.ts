// Reading what people type into a field. Each refusal names the field, and the old value stays.
import { readWhole } from "../formats/numbers.ts";
import { Refusal, unwrap } from "../foundry/refusal.ts";
import type { Control } from "./controls.ts";

export function labelOf(control: Control): string | undefined {
  return control.ariaLabel ?? control.labels?.[0]?.querySelector("span")?.textContent ?? undefined;
}

export function wholeIn(control: Control): number {
  return unwrap(readWhole(control.value), labelOf(control));
}

/** Zero or more. */
export function countIn(control: Control): number {
  const value = wholeIn(control);
  if (value < 0) throw new Refusal("LOK.Refusal.Negative", { value }, labelOf(control));
  return value;
}

export function nameIn(control: Control): string {
  const name = control.value.trim();
  if (!name) throw new Refusal("LOK.Refusal.BlankName");
  return name;
}
