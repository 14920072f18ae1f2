import { accept, type Reason, refuse, type Result } from "../../rules/result.ts";
import type { Skill } from "../../rules/skill.ts";
import { foldName } from "../names.ts";
import { SkillIndex } from "../skill-index.ts";
import { type Column, COLUMNS } from "./columns.ts";
import { resolvePrerequisites, type SkillRow } from "./prerequisites.ts";
import { readRow } from "./row.ts";
import { type Fault, readTable, refuseTable, type Table, type TableRow } from "./table.ts";
import { cellsOf } from "./write.ts";

export { MAX_ROWS } from "./table.ts";

// Browsers and Node both have these, but this folder compiles without the types of either.
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const MAX_MEGABYTES = 5;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
const TOO_LARGE: Reason = { code: "LOK.Format.ListTooLarge", data: { limit: MAX_MEGABYTES } };

const ANY_TYPE: readonly Column[] = ["Group", "Cost", "Description"];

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

/** A list with fewer columns changes only those: the rest come from the skill that each row updates. */
function withKeptColumns({ columns, rows }: Table, stored: ReadonlyMap<string, Skill>): TableRow[] {
  const absent = COLUMNS.filter((column) => column !== "Key" && column !== "Requires" && !columns.includes(column));
  if (!absent.length || !stored.size) return rows;
  const index = new SkillIndex([]);
  return rows.map(({ row, cells }) => {
    const draft = readRow({ row, cells }, []);
    const skill = draft && stored.get(draft.system.key);
    if (!skill) return { row, cells };
    const retyped = columns.includes("Type") && draft.type !== skill.type;
    const old = cellsOf(skill, index);
    const kept = absent.filter((column) => !retyped || ANY_TYPE.includes(column));
    return { row, cells: { ...cells, ...Object.fromEntries(kept.map((column) => [column, old[column]])) } };
  });
}

/**
 * Reads a list. `known` are the skills that its prerequisites may also name, and `current` is the list that it
 * updates.
 */
export function readSkillList(text: string, known: readonly Skill[] = [], current: readonly Skill[] = []): SkillList {
  const table = readWithinLimits(text);
  const { ignoredColumns, faults: rowFaults } = table;
  const stored = new Map(current.map((skill) => [skill.system.key, skill]));
  const byKey = new Map<string, SkillRow>();
  for (const { row, cells } of withKeptColumns(table, stored)) {
    const skill = readRow({ row, cells }, rowFaults);
    if (!skill) continue;
    const first = byKey.get(skill.system.key);
    if (first) {
      const code =
        foldName(first.skill.name) === foldName(skill.name) ? "LOK.Format.Repeated" : "LOK.Format.KeyRepeated";
      const data = { name: first.skill.name, row: first.row, key: skill.system.key };
      rowFaults.push({ row, column: cells.Key ? "Key" : "Name", reason: { code, data } });
    } else byKey.set(skill.system.key, { row, cells, skill });
  }
  const listed = [...byKey.values()];
  const faults = rowFaults.concat(resolvePrerequisites(listed, known)).toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
  // With no Requires column, stored prerequisites are copied and not checked: what they name may have been renamed or
  // hidden since.
  for (const { skill } of table.columns.includes("Requires") ? [] : listed) {
    skill.system.requires = stored.get(skill.system.key)?.system.requires ?? [];
  }
  return { skills: faults.length ? [] : listed.map(({ skill }) => skill), ignoredColumns, faults };
}
