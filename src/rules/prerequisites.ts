import { accept, refuse, type Result } from "./result.ts";
import { keyOf, plainName, type Requirement, shownNameOf, type Skill, splitSubject } from "./skill.ts";

/** The one group that every character has without buying it. */
const UNIVERSAL_GROUP = "basic-combat-skills";

export interface OwnedSkill extends Skill {
  natural: number | null;
}

/** The best natural level under each key and family that a character has. */
export type Knowledge = ReadonlyMap<string, number>;

/** What prerequisites need to know of a list. */
export interface Groups {
  /** The key of each group, under both its key and its name. */
  keys: ReadonlyMap<string, string>;
  /** Each skill's name by its key. A prerequisite stores the name that its skill had at the time. */
  names: ReadonlyMap<string, string>;
}

function familyOf({ name, system }: Skill): string {
  return system.family || keyOf(splitSubject(name)?.family ?? "");
}

/** `Language (Elvn)`, once corrected to `Language (Elven)`, counts as that too. No other renaming teaches anything. */
export function correctedKeyOf({ name, system }: Skill): string {
  return system.family && system.family === keyOf(splitSubject(name)?.family ?? "") ? keyOf(name) : "";
}

export function knowledgeOf(owned: readonly OwnedSkill[]): Knowledge {
  const best = new Map([[UNIVERSAL_GROUP, 0]]);
  for (const skill of owned) {
    for (const key of [skill.system.key, familyOf(skill), correctedKeyOf(skill)]) {
      if (key) best.set(key, Math.max(best.get(key) ?? -Infinity, skill.natural ?? 0));
    }
  }
  return best;
}

export function groupsOf(skills: readonly Skill[]): Groups {
  const groups = skills.filter(({ type }) => type === "skillGroup");
  return {
    keys: new Map(groups.flatMap(({ name, system: { key } }) => [[key, key] as const, [keyOf(name), key] as const])),
    names: new Map(skills.map(({ name, system }) => [system.key, name])),
  };
}

/** A skill's own requirements, after its group if the list has a group of that name. Each has today's name. */
export function requirementsOf({ system }: Skill, { keys, names }: Groups): Requirement[] {
  const group = keys.get(keyOf(system.group));
  const own = group && group !== system.key ? [{ key: group, name: system.group, level: null }] : [];
  return [...own, ...system.requires].map((needed) => ({ ...needed, name: names.get(needed.key) ?? needed.name }));
}

/** The heading that a skill stands under: its group's name of today, if the list has that group. */
export function groupNameOf({ system }: Skill, { keys, names }: Groups): string {
  return names.get(keys.get(keyOf(system.group)) ?? "") ?? system.group;
}

/** Whether a skill is in the group that everyone has. A list may give that group another name, or no row. */
export function isBasicCombatSkill({ type, system }: Skill, groups: Groups): boolean {
  const group = keyOf(system.group);
  return type !== "skillGroup" && (groups.keys.get(group) ?? group) === UNIVERSAL_GROUP;
}

export function isMet({ key, level }: Requirement, knowledge: Knowledge): boolean {
  const natural = knowledge.get(key);
  return natural !== undefined && (level === null || natural >= level);
}

export function checkPrerequisites(skill: Skill, knowledge: Knowledge, groups: Groups): Result<void> {
  const unmet = requirementsOf(skill, groups).find((requirement) => !isMet(requirement, knowledge));
  if (!unmet) return accept(undefined);
  const { level } = unmet;
  const name = shownNameOf(unmet.name);
  const have = knowledge.get(unmet.key);
  if (level === null) return refuse("LOK.Refusal.Needs", { name });
  if (have === undefined)
    return refuse("LOK.Refusal.Needs", { name: { code: "LOK.Change.Named", data: { name, value: level } } });
  return refuse("LOK.Refusal.NeedsLevel", { name, level, have });
}

/** The keys and the plain names of a character's skills. */
export interface Owned {
  keys: ReadonlySet<string>;
  names: ReadonlySet<string>;
}

/** Whether a character has a skill, under its key or its name. Everyone has the Basic Combat Skills group. */
export function isOwned({ name, system: { key } }: Skill, { keys, names }: Owned): boolean {
  return key === UNIVERSAL_GROUP || keys.has(key) || names.has(plainName(name));
}
