import { accept, type Reason, refuse, type Result } from "../rules/reason.ts";
import type { Skill } from "../rules/skill.ts";
import { fold } from "./names.ts";
import { linkSkills, type ListedSkill } from "./skill-list-links.ts";
import { readRow } from "./skill-list-row.ts";
import { type Fault, readTable, refuseTable, type Table } from "./skill-list-table.ts";

export { MAX_ROWS } from "./skill-list-table.ts";

// Browsers and Node both have these, but this folder compiles without the types of either.
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const MAX_MEGABYTES = 5;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const TOO_LARGE: Reason = { code: "LOK.Format.ListTooLarge", data: { limit: MAX_MEGABYTES } };

export interface SkillList {
  /** Empty if there is any fault, so that half a list is never imported. */
  skills: Skill[];
  ignoredColumns: string[];
  faults: Fault[];
}

export function decodeSkillList(bytes: Uint8Array): Result<string> {
  if (bytes.length > MAX_BYTES) return { ok: false, reason: TOO_LARGE };
  try {
    return accept(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return refuse("LOK.Format.ListNotText");
  }
}

function readWithinLimits(text: string): Table {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) return refuseTable(TOO_LARGE);
  if (text.includes("\0")) return refuseTable({ code: "LOK.Format.ListNotText" });
  return readTable(text.normalize("NFC"));
}

/** Prerequisites may name the known skills, which rows with the same key replace. */
export function readSkillList(text: string, known: readonly Skill[] = []): SkillList {
  const { rows, ignoredColumns, faults: rowFaults } = readWithinLimits(text);
  const byKey = new Map<string, ListedSkill>();
  for (const { row, cells } of rows) {
    const skill = readRow({ row, cells }, rowFaults);
    if (!skill) continue;
    const first = byKey.get(skill.system.key);
    if (first) {
      const code = fold(first.skill.name) === fold(skill.name) ? "LOK.Format.Repeated" : "LOK.Format.KeyRepeated";
      const data = { name: first.skill.name, row: first.row, key: skill.system.key };
      rowFaults.push({ row, column: cells.Key ? "Key" : "Name", reason: { code, data } });
    } else byKey.set(skill.system.key, { row, cells, skill });
  }
  const listed = [...byKey.values()];
  const faults = rowFaults.concat(linkSkills(listed, known)).toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
  return { skills: faults.length ? [] : listed.map(({ skill }) => skill), ignoredColumns, faults };
}
