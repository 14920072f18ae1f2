import type { SkillCopy } from "../ledger/entry.ts";
import { fold, type Step } from "../ledger/steps.ts";
import { effectPathsTo } from "../rules/effects.ts";
import { isForCombat, isSpell, type SkillSystem, type SkillType, usesOf } from "../rules/skill.ts";
import { integer, integerOrNull, listOf, modifiers, oneOf, text } from "./fields.ts";

const commonSchema = () => ({
  // A key becomes part of an effect's path, where a dot would split it.
  key: text({
    validate: (key: unknown) => typeof key === "string" && !/[.\s]/.test(key),
    validationError: "may not hold a dot or a space",
  }),
  family: text(),
  group: text(),
  cost: integerOrNull(),
  requires: listOf({ key: text(), name: text(), level: integerOrNull() }),
  description: text(),
});

const usableSchema = (type: SkillType) => ({
  ...commonSchema(),
  use: oneOf(usesOf(type).filter(Boolean), ""),
  damage: text(),
  inflicts: text(),
});

const spellSchema = () => ({ mep: integerOrNull(), healing: text() });

const numberedSchema = (type: SkillType) => ({
  ...usableSchema(type),
  max: integerOrNull(),
  startFormula: text(),
  maxFormula: text(),
});

const combatSchema = () => ({ ...numberedSchema("combatSkill"), start: integerOrNull(0) });

const percentageSchema = () => ({
  ...numberedSchema("skill"),
  ...spellSchema(),
  start: integer(),
  parts: modifiers(),
  reward: text(),
});

const specialSchema = () => ({ ...usableSchema("specialSkill"), ...spellSchema(), skill: text() });

/**
 * What all four types of skill share, and the whole model of a group.
 * Levels are getters, because Foundry prepares an actor's items before it applies the actor's effects.
 */
export class SkillData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof commonSchema>,
  foundry.abstract.Document.Any
> {
  static override defineSchema(): ReturnType<typeof commonSchema> {
    return commonSchema();
  }

  /** The parent is not typed as an Item above, because the Item's type is itself made from this class. */
  private get item(): Item.Implementation {
    return this.parent as Item.Implementation;
  }

  /** The values as they are stored, in the shape that the rules take. Fields that only some types have are read here. */
  get stored(): SkillSystem {
    return this._source;
  }

  /** The whole skill as plain data, for the rules. */
  get asSkill(): SkillCopy {
    const { id, name, type, key } = this.item;
    return { id: id ?? "", name, type: type as SkillType, system: { ...this.stored, key }, natural: this.natural };
  }

  /** Whether using the skill counts as fighting. */
  get isCombatSkill(): boolean {
    return isForCombat({ type: this.item.type as SkillType, system: this.stored });
  }

  get isSpell(): boolean {
    return isSpell({ system: this.stored });
  }

  /** The changes to the level, oldest first, undone ones included. */
  get steps(): Step[] {
    return this.item.actor?.system.totals.copies.get(this.item.id ?? "")?.steps ?? [];
  }

  /** What the character has learned, or null for a skill with no number. */
  get natural(): number | null {
    const { start } = this.stored;
    return typeof start === "number" ? fold(start, this.steps) : null;
  }

  /** The natural level plus effects. */
  get level(): number | null {
    const { natural } = this;
    const { actor, key, type } = this.item;
    return natural === null || !actor ? natural : actor.system.withEffects(natural, effectPathsTo(key, type));
  }
}

/** Its `start` is null for an action that has no roll. */
export class CombatSkillData extends SkillData {
  static override defineSchema(): ReturnType<typeof combatSchema> {
    return combatSchema();
  }
}

export class PercentageSkillData extends SkillData {
  static override defineSchema(): ReturnType<typeof percentageSchema> {
    return percentageSchema();
  }
}

export class SpecialSkillData extends SkillData {
  static override defineSchema(): ReturnType<typeof specialSchema> {
    return specialSchema();
  }
}
