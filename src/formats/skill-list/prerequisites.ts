import { groupsOf, requirementsOf } from "../../rules/prerequisites.ts";
import type { Reason } from "../../rules/result.ts";
import type { Requirement, Skill } from "../../rules/skill.ts";
import { excerpt, nearestName } from "../names.ts";
import { readIndexedRequirements } from "../requirements.ts";
import { SkillIndex } from "../skill-index.ts";
import { findComponents } from "./cycles.ts";
import type { Fault, TableRow } from "./table.ts";

/** Each suggestion reads the whole list, so only the first few unknown names get one. */
const MAX_SUGGESTIONS = 20;

export interface SkillRow extends TableRow {
  skill: Skill;
}

function targetOf({ key, name }: Requirement, index: SkillIndex): Skill | undefined {
  return index.withKey(key) ?? index.familyOf(name);
}

function checkLevel({ name, level }: Requirement, target: Skill): Reason | undefined {
  if (level === null) return undefined;
  if (target.type === "skill" && level < 0) return { code: "LOK.Format.Negative", data: { text: `${name} ${level}` } };
  return typeof target.system.start === "number" ? undefined : { code: "LOK.Format.NoLevel", data: { name } };
}

function findCycles(listed: readonly SkillRow[], index: SkillIndex): Fault[] {
  const groups = groupsOf(index.skills);
  const targets = (list: readonly Requirement[]): Skill[] => list.flatMap((entry) => targetOf(entry, index) ?? []);
  const needed = (skill: Skill): Skill[] => targets(requirementsOf(skill, groups));
  const components = findComponents(
    listed.map(({ skill }) => skill),
    needed,
  );
  return listed.flatMap(({ row, skill }): Fault[] => {
    const next = needed(skill).find((other) => components.get(other) === components.get(skill));
    if (!next) return [];
    const code = next === skill ? "LOK.Format.RequiresItself" : "LOK.Format.Circular";
    const column = targets(skill.system.requires).includes(next) ? "Requires" : "Group";
    return [{ row, column, reason: { code, data: { name: skill.name, other: next.name } } }];
  });
}

/** Fills in each skill's family and prerequisites, and finds those that nobody could ever meet. */
export function resolvePrerequisites(listed: readonly SkillRow[], known: readonly Skill[]): Fault[] {
  const index = new SkillIndex([...listed.map(({ skill }) => skill), ...known]);
  const names = index.skills.map(({ name }) => name);
  const suggestions = new Map<string, string | undefined>();
  function unknown({ name }: Requirement): Reason {
    if (!suggestions.has(name) && suggestions.size < MAX_SUGGESTIONS) suggestions.set(name, nearestName(name, names));
    const nearest = suggestions.get(name);
    if (!nearest) return { code: "LOK.Format.RequiresUnknown", data: { name: excerpt(name) } };
    return { code: "LOK.Format.RequiresNear", data: { name: excerpt(name), nearest } };
  }

  const faults: Fault[] = [];
  for (const { row, cells, skill } of listed) {
    skill.system.family = index.familyOf(skill.name)?.system.key ?? "";
    const read = readIndexedRequirements(cells.Requires ?? "", index);
    if (read.ok) skill.system.requires = read.value;
    else faults.push({ row, column: "Requires", reason: read.reason });
    for (const requirement of skill.system.requires) {
      const target = targetOf(requirement, index);
      const reason = target ? checkLevel(requirement, target) : unknown(requirement);
      if (reason) faults.push({ row, column: "Requires", reason });
    }
  }
  return faults.concat(findCycles(listed, index));
}
