import type { SkillType } from "../../rules/skill.ts";

/** In the order of an export. */
export const COLUMNS = [
  "Name",
  "Type",
  "Group",
  "Cost",
  "Start",
  "Max",
  "Requires",
  "Use",
  "Parts",
  "Reward",
  "Description",
  "Key",
] as const;
export type Column = (typeof COLUMNS)[number];

export const TYPE_WORDS: Record<SkillType, string> = {
  skill: "percentage",
  combatSkill: "combat",
  specialSkill: "specialized",
  skillGroup: "group",
};

const HEADINGS: Record<Column, RegExp> = {
  Name: /^(skill|skills|(skill)?name)$/,
  Type: /^(skill)?(type|kind)$/,
  Group: /^(skill)?(group|category)$/,
  Cost: /^(esp|cp|point|skill)?(cost|price)$/,
  Start: /^(start|starting|initial|base)(level|info|value|percent|percentage)?$|^level$/,
  Max: /^(max|maximum)(level|info|value|percent|percentage)?$|^cap$/,
  Requires: /^(requires?|requirements?|prerequisites?|prereqs?)$/,
  Use: /^(combat)?(use|usage)$/,
  Parts: /^(bonus|subskill)?parts$|^subskills$/,
  Reward: /^(special)?rewards?$/,
  Description: /^(skill)?(description|desc)$/,
  Key: /^(skill)?key$/,
};

/** Letters alone, and none from a remark in brackets: `Max. level (%)` gives `maxlevel`. */
export function lettersOf(text: string): string {
  return text
    .slice(0, 100)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\(.*\)|\[.*\]|\P{L}/gu, "");
}

export function columnOf(heading: string): Column | undefined {
  const letters = lettersOf(heading);
  return COLUMNS.find((column) => HEADINGS[column].test(letters));
}
