import type { Wording } from "./result.ts";

export const SKILL_TYPES = ["skill", "combatSkill", "specialSkill", "skillGroup"] as const;
export type SkillType = (typeof SKILL_TYPES)[number];

/** Using a skill in one of these ways counts as fighting. */
export const COMBAT_USES = ["strike", "defense", "other"] as const;
export const USES = [...COMBAT_USES, "spell"] as const;
export type Use = (typeof USES)[number] | "";

/** The largest level, price, modifier or amount, either side of zero. */
export const NUMBER_LIMIT = 1_000_000;

export interface Modifier {
  label: string;
  value: number;
}

export interface Requirement {
  /** A skill's key, or a family's. */
  key: string;
  /** Only a label, for when the skill is not at hand. */
  name: string;
  /** The natural level needed; null when owning the skill is enough. */
  level: number | null;
}

/** What an Item stores under `system`. The optional fields belong to some types only. */
export interface SkillSystem {
  key: string;
  family: string;
  group: string;
  cost: number | null;
  requires: Requirement[];
  description: string;
  /** `skill` (never null) and `combatSkill` (null for an action with no roll). */
  start?: number | null;
  /** `skill` and `combatSkill`. */
  max?: number | null;
  /** All but a group. Only a `skill` or a `specialSkill` can be a spell, and the second can be nothing else. */
  use?: Use;
  /** All but a group: the damage of a spell, or of a strike that needs no weapon, such as `1d3`. */
  damage?: string;
  /** All but a group: the name of a condition. */
  inflicts?: string;
  /** `skill` and `specialSkill`: what a spell costs. */
  mep?: number | null;
  /** `skill` and `specialSkill`: a formula. */
  healing?: string;
  /** `specialSkill`: the key of the percentage skill that a spell is cast with, if any. */
  skill?: string;
  /** `skill` and `combatSkill`, in a list: a formula of attributes. `start` is then its value for an average person. */
  startFormula?: string;
  /** Likewise, for `max`. */
  maxFormula?: string;
  /** `skill`. */
  parts?: Modifier[];
  /** `skill`. */
  reward?: string;
}

/** A skill as a list, a compendium or a character holds it. */
export interface Skill {
  name: string;
  type: SkillType;
  system: SkillSystem;
}

/** The fields that a type of skill stores, each with the value that a blank cell gives. */
export function blankSystem(type: SkillType, key: string): SkillSystem {
  const common: SkillSystem = { key, family: "", group: "", cost: null, requires: [], description: "" };
  const usable: SkillSystem = { ...common, use: "", damage: "", inflicts: "" };
  const numbered: SkillSystem = { ...usable, max: null, startFormula: "", maxFormula: "" };
  const spell = { mep: null, healing: "" };
  if (type === "skill") return { ...numbered, ...spell, start: 0, parts: [], reward: "" };
  if (type === "specialSkill") return { ...usable, ...spell, skill: "" };
  return type === "combatSkill" ? { ...numbered, start: null } : common;
}

/** What a type of skill can be used as. */
export function usesOf(type: SkillType): readonly Use[] {
  return { skill: USES, combatSkill: COMBAT_USES, specialSkill: ["spell"] as const, skillGroup: [] }[type];
}

export function isSpell({ system }: Pick<Skill, "system">): boolean {
  return system.use === "spell";
}

/** Whether using a skill counts as fighting. Casting never does. */
export function isForCombat(skill: Pick<Skill, "type" | "system">): boolean {
  return skill.type === "combatSkill" || (Boolean(skill.system.use) && !isSpell(skill));
}

/** A name's default key, in any script: `Horse Riding` gives `horse-riding`. Empty if it has no letter or digit. */
export function keyOf(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  return words?.join("-") ?? "";
}

/** What two names of one skill have in common: all but letter case and spacing. */
export function plainName(name: string): string {
  return name.normalize("NFKC").toLowerCase().replace(/\s/g, "");
}

const ANY = /\(\s*any\s*\)$/i;

/** Whether a skill such as `Language (any)` needs a subject before it can be learned. */
export function needsSubject(name: string): boolean {
  return ANY.test(name);
}

/** A skill's name as it is shown. `(any)` is stored and typed in English, and read in the user's language. */
export function shownNameOf(name: string): Wording {
  return needsSubject(name) ? { code: "LOK.Picker.Family", data: { name: name.replace(ANY, "").trim() } } : name;
}

/** The name of the family that `Language (Dwarven)` would belong to, and its subject. */
export function splitSubject(name: string): { family: string; subject: string } | undefined {
  const text = name.trim();
  const open = text.indexOf("(");
  if (open < 1 || !text.endsWith(")")) return undefined;
  return { family: `${text.slice(0, open).trim()} (any)`, subject: text.slice(open + 1, -1).trim() };
}

/** The member of a family for one subject: `Language (any)` and `Dwarven` give `Language (Dwarven)`. */
export function withSubject<Family extends Skill>(family: Family, subject: string): Family {
  const name = family.name.replace(ANY, () => `(${subject.trim()})`);
  return { ...family, name, system: { ...family.system, key: keyOf(name), family: family.system.key } };
}
