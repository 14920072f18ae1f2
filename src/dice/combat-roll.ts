import type { Modifier } from "../rules/skill.ts";
import { termsOf } from "./terms.ts";

interface CombatOptions extends Roll.Options {
  bonus?: number;
  modifiers?: Modifier[];
}

/** A d20 plus a bonus and modifiers. Labels stay in `options`, so that no user's text is read as a formula. */
export class CombatRoll extends Roll {
  declare options: CombatOptions;

  static with(bonus: number, modifiers: Modifier[]): CombatRoll {
    const formula = `1d20${termsOf([bonus, ...modifiers.map(({ value }) => value)])}`;
    const options: CombatOptions = { bonus, modifiers };
    return new CombatRoll(formula, {}, options);
  }

  /** The face of the d20; undefined until the roll is evaluated. */
  get natural(): number | undefined {
    return this.dice[0]?.total;
  }
}
