// Updates owned copies from the world's list, in two writes for each actor: its Items, and then one entry.
import { skillsOf } from "../../data/item-types.ts";
import type { Correction } from "../../formats/skill-list/corrections.ts";
import { t } from "../../foundry/i18n.ts";
import { Refusal, requireGM } from "../../foundry/refusal.ts";
import { save } from "../../foundry/send.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { isConnectionFault } from "../../foundry/writes.ts";
import { nextEntryId } from "../../ledger/entry-ids.ts";
import type { FieldEdit, SkillCopy } from "../../ledger/entry.ts";
import { FROM_LIST } from "../../library/library.ts";
import { allOwners, loadWorldList, ownedCopiesOf } from "../../library/owned-copies.ts";
import { actorAt } from "../../world/actors.ts";
import { snapshotOfSkill } from "./record-edits.ts";
import { type LedgerWriter, withActor } from "../write-ledger.ts";

export interface UpdateOptions {
  /** Whether maxima follow the list too. The rules make a maximum the character's own, so by default they do not. */
  maxima?: boolean;
}

export type UpdateCounts = Record<"actors" | "skills", number>;

/** Each updated Item keeps its part of the entry, so that the next run can write an entry that was lost. */
interface Receipt {
  entry: string;
  changes: FieldEdit[];
}

/** The changes that a correction would make, as History words them. */
export function editsOf({ copy, corrected, fields }: Correction<SkillCopy>, maxima: boolean): FieldEdit[] {
  if (!fields.length) return [];
  const [was, now] = [snapshotOfSkill(copy), snapshotOfSkill(corrected)];
  const about = { type: "field", key: copy.system.key, name: copy.name, item: copy.id } as const;
  return fields
    .filter((field) => maxima || field !== "max")
    .map((field) => ({ ...about, field, was: was[field], now: now[field] }));
}

function receiptOn(item: { flags: object } | undefined): Receipt | undefined {
  return (item?.flags as { [SYSTEM_ID]?: { updated?: Receipt } } | undefined)?.[SYSTEM_ID]?.updated;
}

/** By Item id. A receipt that came with a skill from another actor, or that a token inherits, is not this actor's. */
export function unrecordedOn(actor: Actor.Implementation): Map<string, Receipt> {
  const base = actor.token?.baseActor;
  return new Map(
    skillsOf(actor).flatMap((skill) => {
      const [id, receipt] = [skill.id ?? "", receiptOn(skill)];
      const isOwn = receipt?.changes[0]?.item === id && receiptOn(base?.items.get(id))?.entry !== receipt.entry;
      return isOwn && !Object.hasOwn(actor.system.ledger, receipt.entry) ? [[id, receipt] as const] : [];
    }),
  );
}

/** Gives the number of skills changed. */
async function updateActor(actor: Actor.Implementation, ledger: LedgerWriter, maxima: boolean): Promise<number> {
  const list = await loadWorldList();
  const receipts = unrecordedOn(actor);
  const entry = nextEntryId(actor.system.ledger, "edit", actor.uuid, "list");
  const updates = ownedCopiesOf(actor, list).corrections.flatMap((correction) => {
    const edits = editsOf(correction, maxima);
    if (!edits.length) return [];
    const { copy, corrected } = correction;
    const updated = { entry, changes: [...(receipts.get(copy.id)?.changes ?? []), ...edits] };
    receipts.set(copy.id, updated);
    const system = Object.fromEntries(
      edits.flatMap(({ field }) => (field === "name" ? [] : [[field, corrected.system[field]]])),
    );
    return [{ _id: copy.id, name: corrected.name, system, flags: { [SYSTEM_ID]: { updated } } }];
  });
  if (updates.length) {
    const isSaved = ({ _id, flags }: (typeof updates)[number]): boolean =>
      JSON.stringify(receiptOn(actorAt(actor.uuid)?.items.get(_id))) === JSON.stringify(flags[SYSTEM_ID].updated);
    await save(
      () => actor.updateEmbeddedDocuments("Item", updates as Item.UpdateData[], { ...FROM_LIST, diff: false }),
      () => updates.every(isSaved),
    );
  }
  for (const [id, parts] of Map.groupBy(receipts.values(), (receipt) => receipt.entry))
    await ledger.add({
      id,
      cause: "edit",
      note: t("LOK.Owned.Note"),
      changes: parts.flatMap(({ changes }) => changes),
    });
  return updates.length;
}

/** `game.lok.updateOwnedSkills`. An actor that cannot be saved holds up no other, unless the connection is gone. */
export async function updateOwnedSkills(
  options?: UpdateOptions,
  onProgress?: (step: number, steps: number) => unknown,
): Promise<UpdateCounts> {
  requireGM();
  const owners = allOwners();
  const counts = { actors: 0, skills: 0 };
  const failed: string[] = [];
  let reason = "";
  for (const [step, owner] of owners.entries()) {
    await onProgress?.(step, owners.length);
    try {
      const skills = await withActor(owner, (actor, ledger) => updateActor(actor, ledger, options?.maxima === true));
      if (skills) counts.actors++;
      counts.skills += skills;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isConnectionFault(error)) throw new Refusal("LOK.Owned.Stopped", { reason: error.message });
      if (actorAt(owner.uuid)) failed.push(owner.name);
      reason = error.message;
    }
  }
  if (failed.length) throw new Refusal("LOK.Owned.PartlySaved", { names: failed, reason });
  return counts;
}
