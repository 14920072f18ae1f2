import { readDamageFormula } from "../formats/damage-formula.ts";
import { Refusal, unwrap } from "../foundry/refusal.ts";
import { judge, type Outcome } from "../rules/percentile.ts";
import type { Modifier } from "../rules/skill.ts";

interface PercentileOptions extends Roll.Options {
  level?: number;
  modifiers?: Modifier[];
}

/** A d100 against a level. Its numbers live in `options`, which Foundry saves with the roll. */
export class PercentileRoll extends Roll {
  declare options: PercentileOptions;

  static against(level: number, modifiers: Modifier[]): PercentileRoll {
    const options: PercentileOptions = { level, modifiers };
    return new PercentileRoll("1d100", {}, options);
  }

  /** Undefined until the roll is evaluated. */
  get outcome(): Outcome | undefined {
    return this.total ? judge(this.total, this.options.level ?? 0, this.options.modifiers) : undefined;
  }
}

/** ` + 2 - 1`. Only the numbers go into a formula, so that no user's label is read as one. */
function termsOf(values: readonly number[]): string {
  return values.map((value) => (value ? ` ${value < 0 ? "-" : "+"} ${Math.abs(value)}` : "")).join("");
}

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

/** The formula is checked here, because a macro can store any text in an Item. */
export function damageRoll(formula: string, modifiers: readonly Modifier[] = []): Roll {
  const plain = unwrap(readDamageFormula(formula));
  if (!plain) throw new Refusal("LOK.Format.NumberBlank");
  return new Roll(plain + termsOf(modifiers.map(({ value }) => value)));
}
