import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { readModifiers } from "../formats/modifiers.ts";
import { readRequirements } from "../formats/requirements.ts";
import { type LevelStep, naturalOf } from "../ledger/totals.ts";
import { type Modifier, type Requirement, type SkillSystem, type Use, USES } from "../rules/skill.ts";
import type { ActorData } from "./actor-data.ts";
import { integer, integerOrNull, listOf, Model, modifiers, oneOf, type Schema, text } from "./fields.ts";

interface Holder {
  key: string;
  actor: { system: ActorData } | null;
}

function commonFields(): Schema {
  return {
    key: new foundry.data.fields.StringField({
      required: true,
      blank: true,
      initial: "",
      // A key becomes part of an effect's path, where a dot would split it.
      validate: (key: unknown) => typeof key === "string" && !/[.\s]/.test(key),
      validationError: "may not hold a dot or a space",
    }),
    family: text(),
    group: text(),
    cost: integerOrNull(),
    requires: listOf({ key: text(), name: text(), level: integerOrNull() }),
    description: text(),
  };
}

/** An effect may leave anything at a path that has no field. */
function bonusOf(value: unknown): number {
  return typeof value === "number" && Number.isFinite(value) ? Math.trunc(value) : 0;
}

/** Specialized skills and groups. Levels are getters, because items are prepared before the actor's effects. */
export class ItemData extends Model implements SkillSystem {
  declare key: string;
  declare family: string;
  declare group: string;
  declare cost: number | null;
  declare requires: Requirement[];
  declare description: string;
  declare start?: number | null;
  declare max?: number | null;
  declare use?: Use;
  declare parts?: Modifier[];
  declare reward?: string;

  static override defineSchema(): Schema {
    return commonFields();
  }

  /** A macro may write these two as a skill list does. This also sees partial updates, so it fills in nothing. */
  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    const readers = { requires: readRequirements, parts: readModifiers };
    for (const [field, read] of Object.entries(readers)) {
      const list = typeof source[field] === "string" ? read(source[field]) : undefined;
      if (list?.ok) source[field] = list.value;
    }
    return super.migrateData(source);
  }

  protected get holder(): Holder {
    return this.parent as unknown as Holder;
  }

  /** The gains and adjustments that count, oldest first. */
  get steps(): LevelStep[] {
    return this.holder.actor?.system.totals.skills.get(this.holder.key)?.steps ?? [];
  }

  /** What the character has learned; null for a skill with no number. */
  get natural(): number | null {
    return typeof this.start === "number" ? naturalOf(this.start, this.steps) : null;
  }

  /** Natural plus effects. */
  get level(): number | null {
    const { natural } = this;
    return natural === null ? null : natural + this.boost;
  }

  protected get boost(): number {
    return bonusOf(this.holder.actor?.system.skillMods[this.holder.key]);
  }
}

export class CombatSkillData extends ItemData {
  static override defineSchema(): Schema {
    return { ...commonFields(), start: integerOrNull(0), max: integerOrNull(), use: oneOf(USES, "") };
  }
}

export class PercentageSkillData extends ItemData {
  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      start: integer(),
      max: integerOrNull(),
      parts: modifiers(),
      reward: text(),
      use: oneOf(USES, ""),
    };
  }

  protected override get boost(): number {
    return super.boost + bonusOf(this.holder.actor?.system.allSkillsMod);
  }
}
