// How an actor's copies of skills differ from the list, and which of those differences are a copy's own.
import { needsSubject, plainName, type Skill, splitSubject, withSubject } from "../../rules/skill.ts";
import { type AttributeValue, withLevelsFor } from "../attribute-formula.ts";
import type { SkillIndex } from "../skill-index.ts";
import { changedFields, type FollowedField, type ListedSkill, markOf, marksOf } from "./marks.ts";

export interface WorldList {
  skills: SkillIndex<ListedSkill>;
  /** A listed skill counts as having had its starter's values, even if it was stored with no marks. */
  starters: SkillIndex;
}

/** A new value for one field of a copy. */
export interface NewValue<Copy extends Skill> {
  copy: Copy;
  field: FollowedField;
  value: unknown;
}

export interface Correction<Copy extends Skill> extends NewValue<Copy> {
  /** Whether the copy has a value that the list never had. */
  isOwn: boolean;
}

export interface Corrections<Copy extends Skill> {
  corrections: Correction<Copy>[];
  /** The copies whose skill is now of another type. They are left alone. */
  retyped: Copy[];
}

export function withValue<Copy extends Skill>({ copy, field, value }: NewValue<Copy>): Copy {
  return field === "name" ? { ...copy, name: value } : { ...copy, system: { ...copy.system, [field]: value } };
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

/** What a formula comes to for these attributes, if it can be worked out. */
function maximumFor(copy: Skill, maxFormula: string, attributes: readonly AttributeValue[]): number | null | undefined {
  const own = withLevelsFor({ ...copy, system: { ...copy.system, startFormula: "", maxFormula } }, attributes);
  return own.ok ? own.value.system.max : undefined;
}

function correct<Copy extends Skill>(
  copy: Copy,
  listed: Skill,
  { skills, starters }: WorldList,
  owners: readonly (readonly AttributeValue[])[],
): Correction<Copy>[] {
  const { key, family, maxFormula } = listed.system;
  const max = maxFormula ? (maximumFor(copy, maxFormula, owners[0] ?? []) ?? copy.system.max) : listed.system.max;
  const values = { ...listed.system, family: copy.system.family, max, maxFormula: "", name: nameFor(copy, listed) };
  const before = { ...copy, system: { ...copy.system, maxFormula: "" } };
  const fields = changedFields({ name: values.name, type: copy.type, system: values }, before);
  if (!fields.length) return [];

  const sources = [listed, starters.withKey(key), skills.withKey(family), starters.withKey(family)];
  const had = sources.flatMap((source) => (source ? marksOf(source) : []));
  const formulas = had.filter((mark) => mark.startsWith("=")).map((mark) => mark.slice(1));
  const isFromFormula = (): boolean =>
    formulas.some((formula) => owners.some((attributes) => maximumFor(copy, formula, attributes) === copy.system.max));
  // `Language (Dwarven)` has a listed name if its family was ever called `Language (any)`.
  const name = (needsSubject(listed.name) && splitSubject(copy.name)?.family) || copy.name;
  return fields.map((field) => ({
    copy,
    field,
    value: values[field],
    isOwn: !had.includes(markOf({ ...copy, name }, field)) && !(field === "max" && isFromFormula()),
  }));
}

/**
 * `owners` holds the natural attributes of the copies' actor. For an unlinked token those of its base actor follow,
 * since a maximum that it inherits was worked out from them.
 */
export function findCorrections<Copy extends Skill>(
  copies: readonly Copy[],
  list: WorldList,
  owners: readonly (readonly AttributeValue[])[],
): Corrections<Copy> {
  const found: Corrections<Copy> = { corrections: [], retyped: [] };
  for (const copy of copies) {
    const listed = listedAs(copy, list.skills);
    if (listed?.type === copy.type) found.corrections.push(...correct(copy, listed, list, owners));
    else if (listed) found.retyped.push(copy);
  }
  return found;
}

/** Leaves out each rename that would give two of an actor's skills one name. Two that swap theirs are fine. */
export function withoutNamesakes<Change extends NewValue<Skill>>(
  changes: readonly Change[],
  copies: readonly Skill[],
): Change[] {
  const renames = new Map(changes.filter(({ field }) => field === "name").map((change) => [change.copy, change]));
  const finalName = (copy: Skill): string => plainName((renames.get(copy)?.value as string | undefined) ?? copy.name);
  const clash = [...renames.values()].findLast(({ copy }) =>
    copies.some((other) => other !== copy && finalName(other) === finalName(copy)),
  );
  const rest = changes.filter((change) => change !== clash);
  return clash ? withoutNamesakes(rest, copies) : rest;
}
