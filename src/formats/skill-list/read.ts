import { attempt } from "es-toolkit/util";
import type { Attribute } from "../../rules/attributes.ts";
import { accept, type Reason, refuse, type Result } from "../../rules/result.ts";
import { keyOf, type Skill } from "../../rules/skill.ts";
import { DEFAULT_ATTRIBUTES, readAttributes } from "../attributes.ts";
import { excerpt, foldName } from "../names.ts";
import { SkillIndex } from "../skill-index.ts";
import type { Column, ColumnChoices } from "./columns.ts";
import { type Fault, faultAt } from "./grid.ts";
import { resolvePrerequisites } from "./prerequisites.ts";
import { readRow, type SkillRow } from "./row.ts";
import { readTable, refuseTable, type Table, type TableRow } from "./table.ts";
import { findWarnings } from "./warnings.ts";

// Browsers and Node both have these, but this folder compiles without the types of either.
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const MAX_MEGABYTES = 5;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
const TOO_LARGE: Reason = { code: "LOK.Format.ListTooLarge", data: { limit: MAX_MEGABYTES } };

/** How many faults or warnings are shown. The rest are counted. */
export const FAULTS_SHOWN = 100;

export interface ListOptions {
  /** What formulas may name; by default, the attributes of a new world. */
  attributes?: readonly Attribute[];
  columns?: ColumnChoices;
  /** The skills that a new row takes the place of, if it has the key of one. */
  starters?: readonly Skill[];
}

export interface SkillList extends Omit<Table, "rows"> {
  /** Empty if there is any fault, so that half a list is never imported. */
  skills: Skill[];
  ignoredColumns: string[];
}

export function decodeSkillList(bytes: Uint8Array): Result<string> {
  if (bytes.length > MAX_BYTES) return { ok: false, reason: TOO_LARGE };
  const [, text] = attempt(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  return text === null ? refuse("LOK.Format.ListNotText") : accept(text);
}

function readWithinLimits(text: string, choices: ColumnChoices): Table {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) return refuseTable(TOO_LARGE);
  if (text.includes("\0")) return refuseTable({ code: "LOK.Format.ListNotText" });
  return readTable(text.normalize("NFC"), choices);
}

function defaultAttributes(): Attribute[] {
  const read = readAttributes(DEFAULT_ATTRIBUTES);
  return read.ok ? read.value : [];
}

/**
 * A row with no Key renames nothing. It means the skill that has its name or its very key, as that skill spells it.
 * Any other is a new skill, even if its name once was a listed skill's, and so would give that one's key.
 */
function withKnownKeys(rows: readonly TableRow[], skills: readonly Skill[]): TableRow[] {
  const byName = new Map(skills.toReversed().map((skill) => [keyOf(skill.name), skill]));
  const byWholeName = new Map(skills.toReversed().map((skill) => [foldName(skill.name), skill]));
  const byKey = new Map(skills.map((skill) => [skill.system.key, skill]));
  return rows.map((row) => {
    const { Name: name = "", Key: typedKey } = row.cells;
    if (typedKey) return row;
    const known = byWholeName.get(foldName(name)) ?? byKey.get(name) ?? byName.get(keyOf(name));
    if (known) return { ...row, cells: { ...row.cells, Name: known.name, Key: known.system.key } };
    let key = keyOf(name);
    for (let copy = 2; byKey.has(key); copy++) key = `${keyOf(name)}-${copy}`;
    return key === keyOf(name) ? row : { ...row, cells: { ...row.cells, Key: key } };
  });
}

/** In the order of their rows, each with the list's own heading for its column. */
function located(faults: readonly Fault[], rows: readonly TableRow[]): Fault[] {
  const headings = new Map(rows.map((row) => [row.row, row.headings]));
  return faults
    .map((fault) => {
      const heading = headings.get(fault.row ?? 0)?.[fault.column as Column];
      return heading ? { ...fault, heading } : fault;
    })
    .sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
}

/** `Start`, or `Start (Base Chance)` where the list has a heading of its own. */
export function columnLabel({ column, heading }: Fault): string {
  return heading ? `${column} (${heading})` : column;
}

/**
 * Reads a list. `known` are the skills that its prerequisites may also name, and `current` is the list that it
 * updates.
 */
export function readSkillList(
  text: string,
  known: readonly Skill[] = [],
  current: readonly Skill[] = [],
  { attributes = defaultAttributes(), columns = new Map(), starters = [] }: ListOptions = {},
): SkillList {
  const { sources, rows, faults, warnings } = readWithinLimits(text, columns);
  const bases = new SkillIndex([...current, ...starters]);
  const byKey = new Map<string, SkillRow>();
  const hasKeys = sources.some(({ column }) => column === "Key");
  for (const tableRow of withKnownKeys(rows, bases.skills)) {
    const read = readRow(tableRow, bases, attributes, faults);
    if (!read) continue;
    const { row, cells, skill } = read;
    const { key } = skill.system;
    const first = byKey.get(key);
    if (first) {
      const code =
        foldName(first.skill.name) === foldName(skill.name) ? "LOK.Format.Repeated" : "LOK.Format.KeyRepeated";
      const data = { name: first.skill.name, row: first.row, key };
      faults.push(faultAt(row, hasKeys && cells.Key ? "Key" : "Name", code, data));
    } else byKey.set(key, read);
  }
  const listed = [...byKey.values()];
  const prerequisites = resolvePrerequisites(listed, known);
  const allFaults = located([...faults, ...prerequisites.faults], rows);
  const faulty = new Set(allFaults.map(({ row }) => row));
  const doubts = findWarnings(listed.filter(({ row }) => !faulty.has(row)));
  return {
    skills: allFaults.length ? [] : listed.map(({ skill }) => skill),
    sources,
    ignoredColumns: sources.filter(({ column }) => !column).map(({ label }) => excerpt(label)),
    faults: allFaults,
    warnings: located([...warnings, ...prerequisites.warnings, ...doubts], rows),
  };
}
