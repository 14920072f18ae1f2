import type { Modifier } from "../rules/skill.ts";

interface CombatOptions extends Roll.Options {
  bonus?: number;
  modifiers?: Modifier[];
}

/** A d20 plus a bonus and modifiers. Labels stay in `options`, so that no user's text is read as a formula. */
export class CombatRoll extends Roll {
  declare options: CombatOptions;

  static with(bonus: number, modifiers: Modifier[]): CombatRoll {
    const terms = [bonus, ...modifiers.map(({ value }) => value)].filter((value) => value !== 0);
    const formula = ["1d20", ...terms.map((value) => `${value < 0 ? "-" : "+"} ${Math.abs(value)}`)].join(" ");
    const options: CombatOptions = { bonus, modifiers };
    return new CombatRoll(formula, {}, options);
  }

  /** The face of the d20; undefined until the roll is evaluated. */
  get natural(): number | undefined {
    return this.dice[0]?.total;
  }
}
