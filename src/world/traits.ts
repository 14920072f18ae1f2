// A trait is a skill or an attribute: what a command, a request or the party board can ask about.
import { afterAttributePrefix, attributeNamed } from "../formats/attributes.ts";
import { matchName } from "../formats/name-index.ts";
import { SkillIndex } from "../formats/skill-index.ts";
import { t } from "../foundry/i18n.ts";
import { Refusal } from "../foundry/refusal.ts";
import { type Attribute, ATTRIBUTE_PREFIX } from "../rules/attributes.ts";
import { accept, type Result } from "../rules/result.ts";
import { needsSubject, shownNameOf, type Skill } from "../rules/skill.ts";
import { listedAttributes, scoreOf } from "./attributes.ts";
import type { RollRequest } from "./cards.ts";
import { findSkill, findSkillAmong } from "./skills.ts";

/** An attribute in the shape of a skill. Its key begins with `attr:`, which no skill's can. */
interface AttributeTrait {
  type: "attribute";
  name: string;
  system: { key: string };
}

export type Trait = Skill | AttributeTrait;

export function traitOf({ key, name }: Attribute): AttributeTrait {
  return { type: "attribute", name, system: { key: ATTRIBUTE_PREFIX + key } };
}

/** The listed attribute that a key such as `attr:int` stands for. */
export function attributeWithKey(key: string): Attribute | undefined {
  return afterAttributePrefix(key) === undefined ? undefined : attributeNamed(listedAttributes(), key);
}

/** Null for a skill that has no level, and undefined for one that the actor lacks. */
export function levelOf(actor: Actor.Implementation, { system: { key } }: Trait): number | null | undefined {
  const attribute = attributeWithKey(key);
  return attribute ? scoreOf(actor, attribute).level : findSkill(actor, key)?.system.level;
}

function matchAttribute(text: string): Result<Trait> {
  const attributes = listedAttributes();
  const exact = attributeNamed(attributes, text);
  const found = exact ? accept(exact) : matchName(afterAttributePrefix(text) ?? text, attributes);
  return found.ok ? accept(traitOf(found.value)) : found;
}

/**
 * A skill that one of them has comes first, even by its beginning, so that no attribute takes a name from a skill.
 * Next is an attribute's whole name, then a listed skill, and last the beginning of an attribute's name.
 */
export function findTraitAmong(
  actors: readonly Actor.Implementation[],
  text: string,
  listed?: SkillIndex,
): Result<Trait> {
  if (afterAttributePrefix(text) !== undefined) return matchAttribute(text);
  if (attributeNamed(listedAttributes(), text)) {
    const owned = findSkillAmong(actors, text);
    return owned.ok ? owned : matchAttribute(text);
  }
  const skill = findSkillAmong(actors, text, listed);
  if (skill.ok || skill.reason.code === "LOK.Format.NameAmbiguous") return skill;
  const attribute = matchAttribute(text);
  return attribute.ok ||
    (skill.reason.code === "LOK.Format.NameUnknown" && attribute.reason.code !== "LOK.Format.NameUnknown")
    ? attribute
    : skill;
}

/** If the text names an attribute but has found a skill, says how to name the attribute. Otherwise blank. */
export function adviceOnAttribute(text: string, found: Trait): string {
  const attribute = found.type === "attribute" ? undefined : attributeNamed(listedAttributes(), text);
  if (!attribute) return "";
  const data = { text, skill: found.name, attribute: attribute.name, form: ATTRIBUTE_PREFIX + attribute.abbreviation };
  return t("LOK.Attributes.Advice", data);
}

/** Refuses what nobody could be asked to roll a d100 for. */
export function requirePercentage({ name, type }: Trait): void {
  if (type === "attribute") return;
  if (type !== "skill") throw new Refusal("LOK.Refusal.NotPercentage", { name });
  if (needsSubject(name)) throw new Refusal("LOK.Refusal.NeedsSubject", { name: shownNameOf(name) });
}

/** Whether an actor has what a request asks for. Anyone can roll an attribute, or against a number. */
export function canAnswer({ key }: RollRequest["system"], actor: Actor.Implementation): boolean {
  return !key || attributeWithKey(key) !== undefined || findSkill(actor, key)?.type === "skill";
}
