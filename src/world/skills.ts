import { isSkill, type SkillItem, skillsOf } from "../data/item-types.ts";
import { matchName, NameIndex } from "../formats/name-index.ts";
import { Refusal } from "../foundry/refusal.ts";
import type { SkillCopy } from "../ledger/entry.ts";
import { accept, type Result } from "../rules/result.ts";
import type { Skill } from "../rules/skill.ts";

/** An owned skill by key or name. */
export function findSkill(actor: Actor.Implementation, name: string): SkillItem | undefined {
  return new NameIndex(skillsOf(actor)).find(name);
}

export function skillWithId(actor: Actor.Implementation | undefined, itemId: string): SkillItem | undefined {
  const item = actor?.items.get(itemId);
  return isSkill(item) ? item : undefined;
}

export function requireSkill(actor: Actor.Implementation, name: string): SkillItem {
  const skill = findSkill(actor, name);
  if (!skill) throw new Refusal("LOK.Refusal.LacksSkill", { name: actor.name, skill: name });
  return skill;
}

/** An actor's skills as plain data, for the rules. */
export function ownedSkillsOf(actor: Actor.Implementation): SkillCopy[] {
  return skillsOf(actor).map(({ system }) => system.asSkill);
}

/** A skill that any of them has, by name, key or unique prefix. Copies with one key are one skill. */
export function findSkillAmong(actors: readonly Actor.Implementation[], text: string): Result<Skill> {
  const items = actors.flatMap((actor) => skillsOf(actor));
  const found = matchName(text, [...new Map(items.map((item) => [item.key, item])).values()]);
  return found.ok ? accept(found.value.system.asSkill) : found;
}

/** The owned skill at a UUID, if it still exists. */
export function ownedSkillAt(uuid: string): SkillItem | undefined {
  const item: unknown = fromUuidSync(uuid, { strict: false });
  return isSkill(item) && item.actor ? item : undefined;
}

export function requireCopy(actor: Actor.Implementation, itemId: string): SkillItem {
  const skill = skillWithId(actor, itemId);
  if (!skill) throw new Refusal("LOK.Refusal.SkillGone");
  return skill;
}
