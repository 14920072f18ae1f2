// Entries that need no dice: choices, undo, and applying what a card proposes.
import { Refusal, requireGM, unwrap } from "../foundry/refusal.ts";
import { answerEntryId } from "../ledger/entry-ids.ts";
import { changeOf, type NewEntry } from "../ledger/entry.ts";
import { checkUndo } from "../ledger/undo.ts";
import { asPercentageSkill, type Reward, rewardOf, REWARDS } from "../rules/learning.ts";
import { requireOwnedActor } from "../world/actors.ts";
import { ownedSkillsOf, requireSkill } from "../world/skills.ts";
import { matchItemTo } from "./purchases.ts";
import { writeLedger } from "./write-ledger.ts";

export function chooseReward(actor: Actor.Implementation, id: string, choice: Reward): Promise<void> {
  return writeLedger(actor, async (current, ledger) => {
    if (!REWARDS.includes(choice)) throw new Refusal("LOK.Refusal.BadReward", { choice });
    const offer = current.system.openRewards.find((open) => open.id === id);
    if (!offer) throw new Refusal("LOK.Refusal.RewardClosed");
    const skill = requireSkill(current, offer.key);
    const change = unwrap(rewardOf(choice, offer, asPercentageSkill(skill.system.asSkill)), skill.name);
    const note = choice === "esp" ? skill.name : "";
    await ledger.add({ id: answerEntryId(current.system.ledger, id), cause: "answer", note, changes: [change] });
  });
}

export function undo(actor: Actor.Implementation, id: string): Promise<void> {
  return writeLedger(actor, async (current, ledger) => {
    const { totals } = current.system;
    const row = totals.history.find((candidate) => candidate.id === id);
    if (!row) throw new Refusal("LOK.Refusal.NoSuchEntry");
    unwrap(checkUndo(row, game.user, totals, ownedSkillsOf(current)));
    await ledger.undo(id);
    await matchItemTo(requireOwnedActor(actor.uuid), id);
  });
}

/** Saves the entry that a card proposes: a blind roll's, or one whose write was lost. */
export function apply(actor: Actor.Implementation, entry: NewEntry): Promise<void> {
  return writeLedger(actor, async (current, ledger) => {
    if (entry.cause === "award") requireGM();
    const key = (changeOf(entry, "level") ?? changeOf(entry, "offer"))?.key;
    if (key) requireSkill(current, key);
    await ledger.add(entry);
  });
}
