// Entries that need no dice: choices, undo, and applying what a card proposes.
import type { LokActor } from "../documents/actor.ts";
import { Refusal, requireGM, unwrap } from "../foundry/refusal.ts";
import { answerEntryId } from "../ledger/entry-ids.ts";
import { changeOf, type NewEntry } from "../ledger/entry.ts";
import { checkUndo } from "../ledger/undo.ts";
import { type Reward, rewardOf, REWARDS } from "../rules/learning.ts";
import { matchItemTo } from "./purchases.ts";
import { writeLedger } from "./write-ledger.ts";

export function chooseReward(actor: LokActor, id: string, choice: Reward): Promise<void> {
  return writeLedger(actor, (current) => {
    if (!REWARDS.includes(choice)) throw new Refusal("LOK.Refusal.BadReward", { choice });
    const offer = current.system.openRewards.find((open) => open.id === id);
    if (!offer) throw new Refusal("LOK.Refusal.RewardClosed");
    const skill = current.requireSkill(offer.key);
    const change = unwrap(rewardOf(choice, offer, skill.learner), skill.name);
    const note = choice === "esp" ? skill.name : "";
    return { record: { id: answerEntryId(current.system.ledger, id), cause: "answer", note, changes: [change] } };
  });
}

export function undo(actor: LokActor, id: string): Promise<void> {
  return writeLedger(actor, (current) => {
    const { totals } = current.system;
    const row = totals.history.find((candidate) => candidate.id === id);
    if (!row) throw new Refusal("LOK.Refusal.NoSuchEntry");
    unwrap(checkUndo(row, game.user, totals, current.ownedSkills));
    return { undo: id, after: (latest) => matchItemTo(latest, id) };
  });
}

/** Saves the entry that a card proposes: a blind roll's, or one whose write was lost. */
export function apply(actor: LokActor, entry: NewEntry): Promise<void> {
  return writeLedger(actor, (current) => {
    if (entry.cause === "award") requireGM();
    const key = (changeOf(entry, "level") ?? changeOf(entry, "offer"))?.key;
    if (key) current.requireSkill(key);
    return { record: entry };
  });
}
