import { POOLS } from "../rules/changes.ts";
import { groupsOf, isMet, knowledgeOf, type OwnedSkill, requirementsOf } from "../rules/prerequisites.ts";
import { accept, refuse, type Result } from "../rules/result.ts";
import { changeOf, type HistoryRow, isPurchase, pointsOf } from "./entry.ts";
import { naturalOf, type Totals } from "./totals.ts";

export interface Undoer {
  id: string;
  isGM: boolean;
}

/** GMs undo anything but the removal of a skill; owners their own purchases and choices. */
export function mayUndo(row: HistoryRow, user: Undoer): boolean {
  if (row.undone || row.cause === "forget") return false;
  return user.isGM || (row.user === user.id && (isPurchase(row) || row.cause === "answer"));
}

/** The character's skills as they would be without one entry. */
function without(row: HistoryRow, totals: Totals, owned: readonly OwnedSkill[]): OwnedSkill[] {
  return owned.flatMap((skill) => {
    const record = totals.skills.get(skill.system.key);
    if (record?.purchase === row) return [];
    if (!record || skill.natural === null) return [skill];
    const steps = record.steps.filter((step) => step.row !== row);
    return [{ ...skill, natural: naturalOf(skill.system.start ?? 0, steps) }];
  });
}

/** A skill bought after this entry that it was needed for. */
function dependentOf(row: HistoryRow, totals: Totals, owned: readonly OwnedSkill[]): OwnedSkill | undefined {
  const groups = groupsOf(owned);
  const before = knowledgeOf(owned);
  const after = knowledgeOf(without(row, totals, owned));
  return owned.findLast((skill) => {
    const purchase = totals.skills.get(skill.system.key)?.purchase;
    if (!purchase || purchase.order <= row.order) return false;
    return requirementsOf(skill, groups).some((needed) => isMet(needed, before) && !isMet(needed, after));
  });
}

export function checkUndo(row: HistoryRow, user: Undoer, totals: Totals, owned: readonly OwnedSkill[]): Result<void> {
  if (row.undone) return refuse("LOK.Refusal.AlreadyUndone");
  if (row.cause === "forget") return refuse("LOK.Refusal.CannotUndoRemoval");
  if (!mayUndo(row, user)) return refuse("LOK.Refusal.NotYoursToUndo");

  // Otherwise an owner could take the ESP, spend it, undo, and take the +1 as well.
  const spent = POOLS.find((pool) => pointsOf(row, pool) > Math.max(0, totals[pool]));
  if (spent && !user.isGM) return refuse("LOK.Refusal.AlreadySpent", { pool: spent.toUpperCase() });

  const learned = changeOf(row, "learned");
  const record = learned && totals.skills.get(learned.key);
  if (learned && record?.purchase === row && record.steps.some((step) => step.row.cause === "bonus")) {
    return refuse("LOK.Refusal.BonusDepends", { name: learned.name });
  }
  const dependent = isPurchase(row) || !user.isGM ? dependentOf(row, totals, owned) : undefined;
  return dependent ? refuse("LOK.Refusal.SkillDepends", { name: dependent.name }) : accept(undefined);
}
