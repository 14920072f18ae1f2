import { accept, type Reason, refuse, type Result } from "../../rules/result.ts";
import { keyOf, needsSubject, type Skill } from "../../rules/skill.ts";
import { blankSystem } from "../blank-system.ts";
import { checkLength, type NamedNumber, readQuoted, splitCommas } from "../named-numbers.ts";
import { collapseSpaces, excerpt, MAX_NAME } from "../names.ts";
import { hasSign, readInteger } from "../numbers.ts";
import { splitLevel } from "../requirements.ts";
import { SkillIndex } from "../skill-index.ts";

export const MAX_NPCS = 500;
const MAX_CHARACTERS = 500_000;

export interface Npc {
  name: string;
  hp: number | null;
  sp: number | null;
  skills: Skill[];
  /** The names of the skills that were made up, so that a preview can show a typing mistake. */
  unknown: string[];
}

export interface StatLines {
  /** The lines without a fault. */
  npcs: Npc[];
  faults: { line: number; reason: Reason }[];
}

const BULLET = /^(?:[-*•]|\d{1,3}[.)])\s+/;
const RESOURCE = /^(?:(hp|sp|hit points)(?!\p{L})[ :=]*(.*)|([\d.,+\-−]+) ?(hp|sp|hit points))$/iu;
/** Two phrases with no comma between them, such as `Sword +2 Dodge +1`. */
const RUN_TOGETHER = /(?:^| )(?:[+\-−]\d+|\d+%?)(?: |$)/;

function inventSkill(name: string, number: string | undefined, level: number): Result<Skill> {
  const key = keyOf(name);
  if (!key || RUN_TOGETHER.test(name) || name.includes(":")) {
    return refuse("LOK.Format.StatForm", { text: excerpt(`${name} ${number ?? ""}`) });
  }
  if (number === undefined) return accept({ name, type: "specialSkill", system: blankSystem("specialSkill", key) });
  const type = hasSign(number) ? "combatSkill" : "skill";
  const use = type === "combatSkill" ? "strike" : "";
  return accept({ name, type, system: { ...blankSystem(type, key), start: level, use } });
}

/**
 * Copies a listed skill at the given level. A level that does not suit its type, as in `Cook +2` or `Sword 45`, is
 * refused.
 */
function copySkill({ name, type, system }: Skill, number: string | undefined, level: number): Result<Skill> {
  if (number === undefined) return accept({ name, type, system: { ...system } });
  if (typeof system.start !== "number") return refuse("LOK.Format.NoLevel", { name });
  if (type === "skill" && hasSign(number)) return refuse("LOK.Format.StatPercentage", { name });
  const looksPercentage = number.endsWith("%") || (!hasSign(number) && level > (system.max ?? 20));
  if (type === "combatSkill" && looksPercentage) return refuse("LOK.Format.StatBonus", { name });
  return accept({ name, type, system: { ...system, start: level } });
}

function readSkill({ name, number }: NamedNumber, index: SkillIndex): Result<Skill> {
  if (needsSubject(name)) return refuse("LOK.Format.StatSubject", { name: excerpt(name) });
  if (index.isAmbiguous(name)) return refuse("LOK.Format.NameShared", { name: excerpt(name) });
  const level = readInteger(number ?? "0");
  if (!level.ok) return level;
  const known = index.find(name);
  return known ? copySkill(known, number, level.value) : inventSkill(name, number, level.value);
}

function readLine(line: string, index: SkillIndex): Result<Npc> {
  const text = line.trim().replace(BULLET, "");
  const colon = text.search(/[:：\t]/);
  const name = collapseSpaces(text.slice(0, Math.max(colon, 0)));
  if (!name) return refuse("LOK.Format.StatName", { text: excerpt(text) });
  if (name.length > MAX_NAME) return refuse("LOK.Format.TooLong", { text: excerpt(name), limit: MAX_NAME });
  const npc: Npc = { name, hp: null, sp: null, skills: [], unknown: [] };
  const keys = new Set<string>();
  const stats = text.slice(colon + 1).replace(/\.$/, "");
  for (const phrase of stats.split(/[;\t]/).flatMap(splitCommas)) {
    const checked = checkLength(phrase);
    if (!checked.ok) return checked;
    const [isResource, before, after, first, last] = RESOURCE.exec(phrase) ?? [];
    if (isResource) {
      const resource = (before ?? last)?.toLowerCase() === "sp" ? "sp" : "hp";
      if (npc[resource] !== null) return refuse("LOK.Format.StatRepeated", { name: resource.toUpperCase() });
      const value = readInteger((after ?? first ?? "").replace(/^(\d+) ?\/ ?\1$/, "$1"));
      if (!value.ok) return value;
      if (value.value < 0) return refuse("LOK.Format.Negative", { text: phrase });
      npc[resource] = value.value;
      continue;
    }
    const parts = readQuoted(phrase) ?? splitLevel(phrase, index);
    const skill = readSkill(parts, index);
    if (!skill.ok) return skill;
    if (keys.has(skill.value.system.key)) return refuse("LOK.Format.StatRepeated", { name: skill.value.name });
    keys.add(skill.value.system.key);
    npc.skills.push(skill.value);
    if (!index.find(parts.name)) npc.unknown.push(skill.value.name);
  }
  return accept(npc);
}

/** One NPC a line: `Guard: HP 30, Horse Riding 45, Sword +2`. Skills match exactly, since any other name is a new one. */
export function readStatLines(text: string, library: readonly Skill[]): StatLines {
  const lines = text.length > MAX_CHARACTERS ? undefined : text.normalize("NFC").split(/\r\n|[\r\n]/);
  if (!lines || lines.filter(collapseSpaces).length > MAX_NPCS) {
    const data = { lines: MAX_NPCS, characters: MAX_CHARACTERS };
    return { npcs: [], faults: [{ line: 1, reason: { code: "LOK.Format.StatTooMany", data } }] };
  }
  const index = new SkillIndex(library);
  const read: StatLines = { npcs: [], faults: [] };
  for (const [position, line] of lines.entries()) {
    if (!collapseSpaces(line)) continue;
    const npc = readLine(line, index);
    if (npc.ok) read.npcs.push(npc.value);
    else read.faults.push({ line: position + 1, reason: npc.reason });
  }
  return read;
}
