import type { SkillSystem, SkillType } from "../rules/skill.ts";

/** The fields that a type of skill stores, each with the value that a blank cell gives. */
export function blankSystem(type: SkillType, key: string): SkillSystem {
  const common: SkillSystem = { key, family: "", group: "", cost: null, requires: [], description: "" };
  const numbered: SkillSystem = { ...common, max: null, use: "", damage: "", startFormula: "", maxFormula: "" };
  if (type === "skill") return { ...numbered, start: 0, parts: [], reward: "" };
  return type === "combatSkill" ? { ...numbered, start: null } : common;
}
