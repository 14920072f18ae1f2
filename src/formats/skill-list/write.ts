import Papa from "papaparse";
import { keyOf, type Skill } from "../../rules/skill.ts";
import { writeModifiers } from "../modifiers.ts";
import { writeRequirements } from "../requirements.ts";
import { SkillIndex } from "../skill-index.ts";
import { escapeCell } from "./cells.ts";
import { type Column, COLUMNS, TYPE_WORDS } from "./columns.ts";

export function cellsOf({ name, type, system }: Skill, index: SkillIndex): Record<Column, string> {
  return {
    Name: name,
    Type: TYPE_WORDS[type],
    Group: system.group,
    Cost: `${system.cost ?? ""}`,
    Start: system.startFormula || `${system.start ?? ""}`,
    Max: system.maxFormula || `${system.max ?? ""}`,
    Requires: writeRequirements(system.requires, index),
    Use: system.use ?? "",
    Parts: writeModifiers(system.parts ?? []),
    Reward: system.reward ?? "",
    Description: system.description,
    Key: system.key === keyOf(name) ? "" : system.key,
    Damage: system.damage ?? "",
  };
}

/** CSV that reads back as the same skills. Without the byte-order mark, Excel would garble every accent. */
export function writeSkillList(skills: readonly Skill[]): string {
  const index = new SkillIndex(skills);
  const rows = skills.map((skill) => {
    const cells = cellsOf(skill, index);
    return COLUMNS.map((column) => escapeCell(cells[column]));
  });
  return `\ufeff${Papa.unparse([[...COLUMNS], ...rows])}\r\n`;
}
