// How an actor's copies of skills differ from the list. A start is never compared, since a level is built on it.
import { needsSubject, plainName, type Skill, type SkillSystem, splitSubject, withSubject } from "../../rules/skill.ts";
import { type AttributeValue, withLevelsFor } from "../attribute-formula.ts";
import { SkillIndex } from "../skill-index.ts";
import type { Column } from "./columns.ts";
import { changedColumns } from "./compare.ts";

/** The columns that a copy follows, and where each is stored. */
const FOLLOWED = {
  Group: "group",
  Cost: "cost",
  Max: "max",
  Requires: "requires",
  Use: "use",
  Parts: "parts",
  Reward: "reward",
  Description: "description",
  Damage: "damage",
} as const satisfies Partial<Record<Column, keyof SkillSystem>>;

export type CorrectedField = (typeof FOLLOWED)[keyof typeof FOLLOWED] | "name";

export interface Correction<Copy extends Skill> {
  copy: Copy;
  /** The copy as it should be. */
  corrected: Skill;
  fields: CorrectedField[];
  /** The list's name for it, if another of the actor's skills has that name, so that this one keeps its own. */
  takenName?: string;
}

export interface Corrections<Copy extends Skill> {
  corrections: Correction<Copy>[];
  /** The copies whose skill is now of another type. They are left alone. */
  retyped: Copy[];
}

/** The list's skill for a copy: the one with its key, or else its name, or else the family that it was made from. */
export function listedAs({ name, system }: Skill, list: SkillIndex): Skill | undefined {
  const named = list.isAmbiguous(name) ? undefined : list.listed(name);
  const own = list.withKey(system.key) ?? (named && plainName(named.name) === plainName(name) ? named : undefined);
  return own ?? list.withKey(system.family) ?? list.familyOf(name);
}

/** `Language (Dwarven)` keeps its subject, whatever its family is called. */
function nameFor(copy: Skill, listed: Skill): string {
  if (!needsSubject(listed.name)) return listed.system.key === copy.system.family ? copy.name : listed.name;
  const subject = splitSubject(copy.name)?.subject;
  return subject ? withSubject(listed, subject).name : copy.name;
}

function maximumFor(copy: Skill, { type, system }: Skill, attributes: readonly AttributeValue[]): number | null {
  const own = withLevelsFor({ ...copy, type, system: { ...system, startFormula: "" } }, attributes);
  return (own.ok ? own.value : copy).system.max ?? null;
}

function correct<Copy extends Skill>(
  copy: Copy,
  listed: Skill,
  attributes: readonly AttributeValue[],
): Correction<Copy> {
  const followed = Object.values(FOLLOWED).filter((field) => field in listed.system);
  const values = Object.fromEntries(followed.map((field) => [field, listed.system[field]]));
  const max = "max" in values && { max: maximumFor(copy, listed, attributes) };
  const before = { ...copy, system: { ...copy.system, maxFormula: "" } };
  const corrected = { name: nameFor(copy, listed), type: copy.type, system: { ...before.system, ...values, ...max } };
  const fields = changedColumns(corrected, before).map((column) =>
    column === "Name" ? "name" : FOLLOWED[column as keyof typeof FOLLOWED],
  );
  return { copy, corrected, fields };
}

/** No two of an actor's skills may come to share a name. Two that swap theirs are fine. */
function keepNamesApart<Copy extends Skill>(copies: readonly Copy[], all: readonly Correction<Copy>[]): void {
  const byCopy = new Map(all.map((correction) => [correction.copy, correction]));
  const finalName = (copy: Copy): string => plainName((byCopy.get(copy)?.corrected ?? copy).name);
  const clashes = ({ copy, fields }: Correction<Copy>): boolean =>
    fields.includes("name") && copies.some((other) => other !== copy && finalName(other) === finalName(copy));
  for (let clash = all.findLast(clashes); clash; clash = all.findLast(clashes)) {
    clash.takenName = clash.corrected.name;
    clash.corrected.name = clash.copy.name;
    clash.fields = clash.fields.filter((field) => field !== "name");
  }
}

/** `copies` are all of one actor's skills, and `attributes` its natural ones. A correction may have no fields. */
export function findCorrections<Copy extends Skill>(
  copies: readonly Copy[],
  list: SkillIndex,
  attributes: readonly AttributeValue[],
): Corrections<Copy> {
  const found: Corrections<Copy> = { corrections: [], retyped: [] };
  for (const copy of copies) {
    const listed = listedAs(copy, list);
    if (listed?.type === copy.type) found.corrections.push(correct(copy, listed, attributes));
    else if (listed) found.retyped.push(copy);
  }
  keepNamesApart(copies, found.corrections);
  return found;
}
