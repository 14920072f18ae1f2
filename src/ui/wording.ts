// How modifiers and dice read, in windows and on cards alike.
import { signed } from "../formats/numbers.ts";
import type { Modifier } from "../rules/skill.ts";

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
