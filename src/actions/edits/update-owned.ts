// Updates owned copies from the world's list. As in a purchase, an actor's entry is written first, and then its Items.
import { type Correction, type NewValue, withoutNamesakes, withValue } from "../../formats/skill-list/corrections.ts";
import { markOf } from "../../formats/skill-list/marks.ts";
import { t } from "../../foundry/i18n.ts";
import { Refusal, refusalFrom, requireGM } from "../../foundry/refusal.ts";
import { isConnectionFault, save } from "../../foundry/send.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { nextEntryId } from "../../ledger/entry-ids.ts";
import type { FieldEdit, HistoryRow, SkillCopy } from "../../ledger/entry.ts";
import { FROM_LIST } from "../../library/library.ts";
import {
  allOwners,
  countCopies,
  followsList,
  lastUpdateOf,
  loadWorldList,
  ownedCopiesOf,
  unfinishedOn,
} from "../../library/owned-copies.ts";
import { actorAt } from "../../world/actors.ts";
import { type LedgerWriter, withActor } from "../write-ledger.ts";
import { snapshotOfSkill } from "./record-edits.ts";

export type UpdateCounts = Record<"actors" | "skills", number>;

/** Says whether to make one correction. */
export type Chooser = (correction: Correction<SkillCopy>, actor: Actor.Implementation) => boolean;

/** A change as History words it, with what is needed to finish it. */
export function editOf(change: NewValue<SkillCopy>): FieldEdit {
  const { copy, field, value } = change;
  const about = { type: "field", key: copy.system.key, name: copy.name, item: copy.id, field } as const;
  const [was, now] = [snapshotOfSkill(copy)[field], snapshotOfSkill(withValue(change))[field]];
  return { ...about, was, now, update: { value, replaces: markOf(copy, field) } };
}

/** Whether this row is an update whose second write was lost. */
export function isUpdateUnfinished(actor: Actor.Implementation, row: HistoryRow): boolean {
  return row.id === lastUpdateOf(actor) && unfinishedOn(actor).length > 0;
}

/** Writes the Items of an unfinished update. The caller holds the actor's queue. */
export async function finishUpdate(actor: Actor.Implementation, row: HistoryRow): Promise<void> {
  if (isUpdateUnfinished(actor, row)) await writeItems(actor);
}

async function writeItems(actor: Actor.Implementation): Promise<void> {
  const flags = { [SYSTEM_ID]: { lastUpdate: lastUpdateOf(actor) } };
  const byItem = Map.groupBy(unfinishedOn(actor), ({ copy }) => copy.id);
  const updates = Array.from(byItem, ([_id, changes]) => {
    const { name, ...system } = Object.fromEntries(changes.map(({ field, value }) => [field, value]));
    return { _id, ...(name !== undefined && { name }), system, flags };
  });
  if (!updates.length) return;
  await save(
    () => actor.updateEmbeddedDocuments("Item", updates as Item.UpdateData[], { ...FROM_LIST, diff: false }),
    () => !unfinishedOn(actorAt(actor.uuid) ?? actor).length,
  );
}

/** Gives the number of skills changed. */
async function updateActor(actor: Actor.Implementation, ledger: LedgerWriter, isChosen: Chooser): Promise<number> {
  const { unfinished, copies, corrections } = ownedCopiesOf(actor, await loadWorldList());
  const chosen = corrections.filter((correction) => isChosen(correction, actor));
  const due = withoutNamesakes(chosen, copies);
  const id = nextEntryId(actor.system.ledger, "edit", actor.uuid, "list");
  await writeItems(actor);
  if (due.length) {
    await ledger.add({ id, cause: "edit", note: t("LOK.Owned.Note"), changes: due.map(editOf) });
    await writeItems(actorAt(actor.uuid) ?? actor);
  }
  return countCopies([...unfinished, ...due]);
}

/** An actor that cannot be saved holds up no other, unless the connection is gone. */
export async function updateCopies(
  isChosen: Chooser,
  onProgress?: (step: number, steps: number) => unknown,
): Promise<UpdateCounts> {
  requireGM();
  const owners = allOwners();
  const counts = { actors: 0, skills: 0 };
  const failed: string[] = [];
  let reason = "";
  for (const [step, owner] of owners.entries()) {
    await onProgress?.(step, owners.length);
    const refusal = await refusalFrom(async () => {
      const skills = await withActor(owner, (actor, ledger) => updateActor(actor, ledger, isChosen));
      if (skills) counts.actors++;
      counts.skills += skills;
    });
    if (!refusal) continue;
    reason = refusal.message;
    if (isConnectionFault(refusal)) throw new Refusal("LOK.Owned.Stopped", { reason });
    if (actorAt(owner.uuid)) failed.push(owner.name);
  }
  if (failed.length) throw new Refusal("LOK.Owned.PartlySaved", { names: failed, reason });
  return counts;
}

/** `game.lok.updateOwnedSkills`. It makes the changes that the window opens with ticked. */
export function updateOwnedSkills(options?: { maxima?: boolean }): Promise<UpdateCounts> {
  return updateCopies((correction) => followsList(correction, options?.maxima === true));
}
