import type { Modifier } from "./skill.ts";

const LOWEST_TARGET = 5;
export const HIGHEST_TARGET = 95;

/** Best first. */
export const VERDICTS = ["criticalSuccess", "success", "failure", "criticalFailure"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Aim {
  /** Level plus modifiers, before it is held to 5–95. */
  sum: number;
  target: number;
}

export interface Outcome extends Aim {
  verdict: Verdict;
  /** Target minus roll: zero or more is a success. */
  margin: number;
}

export function sumOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}

/** The target of a roll. Modifiers are summed first and the sum is held to 5–95 once, so pass all of them together. */
export function aimOf(level: number, modifiers: readonly Modifier[] = []): Aim {
  const sum = level + sumOf(modifiers);
  return { sum, target: Math.min(Math.max(sum, LOWEST_TARGET), HIGHEST_TARGET) };
}

/** Criticals come from the die alone. */
export function criticalOf(die: number): "criticalSuccess" | "criticalFailure" | undefined {
  if (die <= LOWEST_TARGET) return "criticalSuccess";
  return die > HIGHEST_TARGET ? "criticalFailure" : undefined;
}

export function judge(die: number, level: number, modifiers: readonly Modifier[] = []): Outcome {
  const aim = aimOf(level, modifiers);
  const margin = aim.target - die;
  return { ...aim, margin, verdict: criticalOf(die) ?? (margin >= 0 ? "success" : "failure") };
}

/** The tens die and the ones die; 100 shows as two zeros. */
export function facesOf(die: number): [tens: number, ones: number] {
  return [Math.floor(die / 10) % 10, die % 10];
}

/** Effects count towards common knowledge; modifiers do not. */
export function needsNoRoll(level: number, threshold: number): boolean {
  return level >= threshold;
}

/** For sorting a contest's results, best first: by verdict, and then by margin. It names no winner. */
export function byResult(a: Outcome, b: Outcome): number {
  return VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) || b.margin - a.margin;
}
