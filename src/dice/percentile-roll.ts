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
