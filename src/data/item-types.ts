// Code says which types of Item it takes by narrowing with these functions. Modules can add types of their own.
import { SKILL_TYPES, type SkillType } from "../rules/skill.ts";
import { GearData } from "./gear-data.ts";
import { CombatSkillData, PercentageSkillData, SkillData, SpecialSkillData } from "./skill-data.ts";

export const ITEM_MODELS = {
  skill: PercentageSkillData,
  combatSkill: CombatSkillData,
  specialSkill: SpecialSkillData,
  skillGroup: SkillData,
  gear: GearData,
};

export type ItemType = keyof typeof ITEM_MODELS;

/** An Item of one of the given types. Testing its `type` narrows its `system`. */
export type ItemOf<Type extends ItemType> = {
  [T in Type]: Item.Implementation & { type: T; system: InstanceType<(typeof ITEM_MODELS)[T]> };
}[Type];

export type SkillItem = ItemOf<SkillType>;

export type GearItem = ItemOf<"gear">;

export function isItemOf<Type extends ItemType>(item: unknown, ...types: readonly Type[]): item is ItemOf<Type> {
  return item instanceof Item && types.some((type) => type === item.type);
}

export function isSkill(item: unknown): item is SkillItem {
  return isItemOf(item, ...SKILL_TYPES);
}

/** Whether an unlinked token has this skill from its base actor. */
export function isInherited({ token }: Actor.Implementation, { id }: SkillItem): boolean {
  return token?.baseActor?.items.has(id ?? "") ?? false;
}

/**
 * An actor's skills. An unlinked token can briefly have two with one key, if its base actor learns what the token
 * already knows. The token's own copy is then the one that counts.
 */
export function skillsOf(actor: Actor.Implementation): SkillItem[] {
  const skills = actor.items.contents.filter(isSkill);
  if (!actor.token) return skills;
  const ownKeys = new Set(skills.filter((skill) => !isInherited(actor, skill)).map(({ key }) => key));
  return skills.filter((skill) => !isInherited(actor, skill) || !ownKeys.has(skill.key));
}

export function gearOf(actor: Actor.Implementation): GearItem[] {
  return actor.items.contents.filter((item) => isItemOf(item, "gear"));
}
