import { isSkill, type SkillItem, skillsOf } from "../data/item-types.ts";
import { matchName, NameIndex } from "../formats/name-index.ts";
import { writeLevel } from "../formats/numbers.ts";
import { SkillIndex } from "../formats/skill-index.ts";
import { joinList, named } from "../foundry/i18n.ts";
import { Refusal } from "../foundry/refusal.ts";
import { documentAt } from "../foundry/uuid.ts";
import type { SkillCopy } from "../ledger/entry.ts";
import { accept, type Result } from "../rules/result.ts";
import { keyOf, plainName, type Skill, splitSubject } from "../rules/skill.ts";
import { actorAt } from "./actors.ts";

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

/** One skill for each name that any of them has. Namesakes with different keys get the key that finds each by name. */
function skillsByName(actors: readonly Actor.Implementation[]): Map<string, Skill> {
  const byName = new Map<string, Skill>();
  for (const { name, type, key, system } of actors.flatMap((actor) => skillsOf(actor))) {
    const isOneKey = (byName.get(plainName(name))?.system.key ?? key) === key;
    byName.set(plainName(name), { name, type, system: { ...system.stored, key: isOneKey ? key : keyOf(name) } });
  }
  return byName;
}

/**
 * A skill by its whole name or key, among theirs and then the listed ones; or else one of theirs by a unique beginning.
 * Copies with one key or one name are one skill.
 */
export function findSkillAmong(
  actors: readonly Actor.Implementation[],
  text: string,
  listed?: SkillIndex,
): Result<Skill> {
  const exact = actors.some((actor) => findSkill(actor, text)) ? undefined : listed?.find(text);
  if (exact) return accept(exact);
  const byName = skillsByName(actors);
  const named = byName.get(plainName(text));
  if (named) return accept(named);
  const byKey = new Map(Array.from(byName.values(), (skill) => [skill.system.key, skill]));
  const found = matchName(
    text,
    Array.from(byKey, ([key, skill]) => ({ key, name: skill.name, skill })),
  );
  return found.ok ? accept(found.value.skill) : found;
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

/** The owned skill at a UUID or, if that copy is gone, the one that its actor has learned in its place. */
export function successorAt(uuid: string): SkillItem | undefined {
  const [actorUuid = "", itemId] = uuid.split(".Item.");
  const actor = actorAt(actorUuid);
  const kept = ownedSkillAt(uuid);
  if (kept || !actor) return kept;
  const last = actor.system.history
    .flatMap(({ changes }) => changes)
    .findLast((change) => "item" in change && change.item === itemId);
  if (!last || !("key" in last)) return undefined;
  return findSkill(actor, last.key) ?? ("name" in last ? findSkill(actor, last.name) : undefined);
}
