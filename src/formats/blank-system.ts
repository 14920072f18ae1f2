import type { SkillSystem, SkillType } from "../rules/skill.ts";

/** The fields that a type of skill stores, each with the value that a blank cell gives. */
export function blankSystem(type: SkillType, key: string): SkillSystem {
  const common: SkillSystem = { key, family: "", group: "", cost: null, requires: [], description: "" };
  if (type === "skill") return { ...common, start: 0, max: null, use: "", parts: [], reward: "" };
  return type === "combatSkill" ? { ...common, start: null, max: null, use: "" } : common;
}
