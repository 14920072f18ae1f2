import { isSkill, type SkillItem, skillsOf } from "../data/item-types.ts";
import { matchName, NameIndex } from "../formats/name-index.ts";
import { writeLevel } from "../formats/numbers.ts";
import { SkillIndex } from "../formats/skill-index.ts";
import { joinList, named } from "../foundry/i18n.ts";
import { Refusal } from "../foundry/refusal.ts";
import { documentAt } from "../foundry/uuid.ts";
import type { SkillCopy } from "../ledger/entry.ts";
import { accept, type Result } from "../rules/result.ts";
import { keyOf, type Skill, splitSubject } from "../rules/skill.ts";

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

/**
 * A skill by its whole name or key, among theirs and then the listed ones; or else one of theirs by a unique beginning.
 * Copies with one key are one skill.
 */
export function findSkillAmong(
  actors: readonly Actor.Implementation[],
  text: string,
  listed?: SkillIndex,
): Result<Skill> {
  const exact = actors.some((actor) => findSkill(actor, text)) ? undefined : listed?.find(text);
  if (exact) return accept(exact);
  const items = actors.flatMap((actor) => skillsOf(actor));
  const found = matchName(text, [...new Map(items.map((item) => [item.key, item])).values()]);
  return found.ok ? accept(found.value.system.asSkill) : found;
}

/** An actor's members of a family such as `Language (any)`, each with its level. */
export function describeMembers(actor: Actor.Implementation, family: Skill): string {
  const isMember = ({ name, system }: SkillItem): boolean =>
    system.family === family.system.key || keyOf(splitSubject(name)?.family ?? "") === keyOf(family.name);
  const lines = skillsOf(actor)
    .filter(isMember)
    .map(({ name, type, system: { level } }) => {
      const subject = splitSubject(name)?.subject ?? name;
      return level === null ? subject : named(subject, writeLevel(level, type));
    });
  return joinList(lines);
}

/** The owned skill at a UUID, if it still exists. */
export function ownedSkillAt(uuid: string): SkillItem | undefined {
  const item = documentAt(uuid);
  return isSkill(item) && item.actor ? item : undefined;
}

export function requireCopy(actor: Actor.Implementation, itemId: string): SkillItem {
  const skill = skillWithId(actor, itemId);
  if (!skill) throw new Refusal("LOK.Refusal.SkillGone");
  return skill;
}
