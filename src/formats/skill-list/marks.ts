// A listed skill remembers each value that it has had as a mark: a short hash. Marks are stored, so they must not change.
import { stableId } from "../../ledger/stable-id.ts";
import { needsSubject, type Skill, type SkillSystem, splitSubject } from "../../rules/skill.ts";
import type { Column } from "./columns.ts";
import { changedColumns, comparedText } from "./compare.ts";

/** What a copy follows, and the column of each. A start is not among them, since a level is built on it. */
const COLUMN_OF = {
  name: "Name",
  group: "Group",
  cost: "Cost",
  max: "Max",
  requires: "Requires",
  use: "Use",
  parts: "Parts",
  reward: "Reward",
  description: "Description",
  damage: "Damage",
  mep: "MEP",
  healing: "Healing",
  skill: "Cast with",
  inflicts: "Inflicts",
} as const satisfies Partial<Record<keyof SkillSystem | "name", Column>>;

export type FollowedField = keyof typeof COLUMN_OF;

export const FOLLOWED_FIELDS = Object.keys(COLUMN_OF) as FollowedField[];

export interface ListedSkill extends Skill {
  /** The marks of its earlier values. */
  had?: readonly string[];
}

export function changedFields(skill: Skill, before: Skill): FollowedField[] {
  const columns = changedColumns(skill, before);
  return FOLLOWED_FIELDS.filter((field) => columns.includes(COLUMN_OF[field]));
}

/** Two skills have the same mark for a field if they have the same value in it. */
export function markOf({ name, type, system }: Skill, field: FollowedField): string {
  const plainName = (needsSubject(name) && splitSubject(name)?.family) || name;
  const plain = { name: plainName, type, system: { ...system, family: "", maxFormula: "" } };
  return stableId(field, comparedText(plain, COLUMN_OF[field])).slice(0, 8);
}

/** Every actor's copy asks for the same marks, at each change to the world. */
const known = new WeakMap<Skill, string[]>();

/** Every value that a listed skill has or has had. A formula differs for each owner, so it is kept whole: `=INT x2`. */
export function marksOf(skill: ListedSkill): string[] {
  const { maxFormula } = skill.system;
  const markFor = (field: FollowedField): string =>
    field === "max" && maxFormula ? `=${maxFormula}` : markOf(skill, field);
  const marks = known.get(skill) ?? [...new Set([...(skill.had ?? []), ...FOLLOWED_FIELDS.map(markFor)])];
  known.set(skill, marks);
  return marks;
}
