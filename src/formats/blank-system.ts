import type { SkillSystem, SkillType } from "../rules/skill.ts";

/** Exactly the fields that a type stores, each as it is when nothing was said about it. */
export function blankSystem(type: SkillType, key: string): SkillSystem {
  const common: SkillSystem = { key, family: "", group: "", cost: null, requires: [], description: "" };
  if (type === "skill") return { ...common, start: 0, max: null, use: "", parts: [], reward: "" };
  return type === "combatSkill" ? { ...common, start: null, max: null, use: "" } : common;
}
