import Papa from "papaparse";
import type { Skill } from "../../rules/skill.ts";
import { SkillIndex } from "../skill-index.ts";
import { escapeCell } from "./cells.ts";
import { cellOf, COLUMNS } from "./columns.ts";

/**
 * CSV that reads back as the same skills. `known` are the others that their prerequisites may name. Without the
 * byte-order mark, Excel would garble every accent.
 */
export function writeSkillList(skills: readonly Skill[], known: readonly Skill[] = []): string {
  const index = new SkillIndex([...skills, ...known]);
  const rows = skills.map((skill) => COLUMNS.map((column) => escapeCell(cellOf(skill, column, index))));
  return `\ufeff${Papa.unparse([COLUMNS, ...rows])}\r\n`;
}
