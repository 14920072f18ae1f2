// A condition is a name. It has numbers, damage and a duration only if the table gives them.

export const CONDITION_ICONS = [
  "poison",
  "wound",
  "stars",
  "fall",
  "sleep",
  "blind",
  "fear",
  "fire",
  "frost",
  "web",
  "curse",
  "aura",
] as const;
export type ConditionIcon = (typeof CONDITION_ICONS)[number];

export interface Condition {
  /** The key of its first name, which is also its status in Foundry. */
  id: string;
  name: string;
  icon: ConditionIcon;
  /** Added to every percentage roll, of skills and attributes alike. */
  percent: number;
  /** Added to every d20 bonus. */
  d20: number;
  /** A formula, for each round that it lasts through. */
  damage: string;
  /** How many rounds it lasts after the one in which it is given. Null if it lasts until it is ended. */
  rounds: number | null;
}

export const MAX_CONDITIONS = 20;

export function blankCondition(id: string, name: string, icon: ConditionIcon = "aura"): Condition {
  return { id, name, icon, percent: 0, d20: 0, damage: "", rounds: null };
}

export function iconPathOf({ icon }: Pick<Condition, "icon">): string {
  return `systems/land-of-karn/assets/conditions/${icon}.svg`;
}

/** The rounds that a condition has after this one. Given in round 2 for 3 rounds, it has 0 in round 5 and is over in 6. */
export function roundsLeft(rounds: number | null, firstRound: number, round: number): number {
  return rounds === null ? Infinity : firstRound + rounds - Math.max(round, firstRound);
}

/** The rounds before `until` that a condition has lasted through. */
export function roundsLastedThrough(rounds: number | null, firstRound: number, until: number): number[] {
  return Array.from(
    { length: Math.min(until - firstRound, (rounds ?? Infinity) + 1) },
    (_, count) => firstRound + count,
  );
}
