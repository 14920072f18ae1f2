import { startCase } from "es-toolkit/string";
import { isSkill, type SkillItem, skillsOf } from "../data/item-types.ts";
import { NameIndex } from "../formats/name-index.ts";
import { writeLevel } from "../formats/numbers.ts";
import { joinList, named, t } from "../foundry/i18n.ts";
import { Refusal } from "../foundry/refusal.ts";
import { documentAt } from "../foundry/uuid.ts";
import { changeOf, type SkillCopy } from "../ledger/entry.ts";
import { keyOf, type SkillSystem, splitSubject } from "../rules/skill.ts";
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

/** An actor's members of a family such as `Language (any)`, each with its level. */
export function describeMembers(actor: Actor.Implementation, family: { key: string; name: string }): string {
  const isMember = ({ name, system }: SkillItem): boolean =>
    system.family === family.key || keyOf(splitSubject(name)?.family ?? "") === keyOf(family.name);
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

export interface SpecialWon {
  skill: string;
  text: string;
  count: number;
}

/** The special rewards that an actor's skills have won, each once with its count. */
export function specialsOf(actor: Actor.Implementation): SpecialWon[] {
  const won = actor.system.history.flatMap((row) => {
    const change = row.undone ? undefined : changeOf(row, "special");
    const skill = change && skillWithId(actor, change.item);
    return skill ? { skill: skill.name, text: change.text } : [];
  });
  const alike = Map.groupBy(won, (each) => JSON.stringify(each));
  return [...alike.values()].flatMap(([first, ...rest]) => (first ? { ...first, count: rest.length + 1 } : []));
}

/** `4 MEP · damage 2d6 · cast with Magic 45`. */
export function describeActs(
  { mep, damage, healing, inflicts, skill: key }: SkillSystem,
  actor?: Actor.Implementation | null,
): string {
  const skill = key && actor ? findSkill(actor, key) : undefined;
  const parts = [
    mep && t("LOK.Spell.Cost", { mep }),
    damage && t("LOK.Paste.Damage", { damage }),
    healing && t("LOK.Healing.Heals", { healing }),
    inflicts && t("LOK.Conditions.Inflicts", { name: inflicts }),
    key &&
      t("LOK.Spell.CastWith", {
        name: skill
          ? named(skill.name, skill.system.level ?? "")
          : actor
            ? t("LOK.Effects.NotOwned", { name: startCase(key) })
            : startCase(key),
      }),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function describeSpell({ actor, system }: SkillItem): string {
  return describeActs(system.stored, actor);
}

/** Whether there is anything to choose before a skill is used: modifiers, or a spell's cost. */
export function hasRollWindow(skill: SkillItem | undefined): boolean {
  return skill !== undefined && (skill.system.level !== null || skill.system.isSpell);
}
