// Entries that need no dice: choices, adjustments, undo, and applying what a card proposes.
import { Refusal, requireGM, unwrap } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import { answerEntryId, nextEntryId } from "../rules/entry-ids.ts";
import { type Change, changeOf, type Pool, type Proposal } from "../rules/entry.ts";
import { type Reward, rewardOf, REWARDS } from "../rules/learning.ts";
import { checkUndo } from "../rules/undo.ts";
import type { LokActor } from "./actor.ts";
import { checkedNumber } from "./arguments.ts";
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
    const { tally } = current.system;
    const row = tally.history.find((candidate) => candidate.id === id);
    if (!row) throw new Refusal("LOK.Refusal.NoSuchEntry");
    unwrap(checkUndo(row, game.user, tally, current.ownedSkills));
    return { undo: id, after: (latest) => matchItemTo(latest, id) };
  });
}

/** Saves the entry that a card proposes: a blind roll's, or one whose write was lost. */
export function apply(actor: LokActor, entry: Proposal): Promise<void> {
  return writeLedger(actor, (current) => {
    if (entry.cause === "award") requireGM();
    const key = (changeOf(entry, "level") ?? changeOf(entry, "offer"))?.key;
    if (key) current.requireSkill(key);
    return { record: entry };
  });
}

/** Whether this user may type levels and pools. */
export function mayAdjust(): boolean {
  return game.user.isGM || setting("spending") !== "gm";
}

function adjust(
  actor: LokActor,
  subject: string,
  value: number,
  changeFor: (actor: LokActor) => Change & { by: number },
): Promise<void> {
  return writeLedger(actor, (current) => {
    if (!mayAdjust()) throw new Refusal("LOK.Refusal.GmAdjusts");
    if (checkedNumber(value) < 0) throw new Refusal("LOK.Refusal.Negative", { value });
    const change = changeFor(current);
    if (!change.by) return {};
    // Two people who type a total at once name one entry, so the later total stands rather than their sum.
    const id = nextEntryId(current.system.ledger, "adjust", current.uuid, `${change.type} ${subject}`);
    return { record: { id, cause: "adjust", note: "", changes: [change] } };
  });
}

export function setPool(actor: LokActor, pool: Pool, value: number): Promise<void> {
  return adjust(actor, pool, value, (current) => ({ type: pool, by: value - current.system.tally[pool] }));
}

export function setNatural(actor: LokActor, key: string, value: number): Promise<void> {
  return adjust(actor, key, value, (current) => {
    const { name, learner } = current.requireSkill(key);
    const { natural, max } = learner;
    if (max !== null && value > Math.max(max, natural)) throw new Refusal("LOK.Refusal.AboveMaximum", { max }, name);
    return { type: "level", key, by: value - natural, max: null };
  });
}
