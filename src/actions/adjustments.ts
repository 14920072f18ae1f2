// Numbers typed on a sheet. Each waits its turn in the actor's queue, so a change is made to the value as it then stands.
import { Refusal } from "../foundry/refusal.ts";
import { sendToServer } from "../foundry/send.ts";
import { setting } from "../foundry/settings.ts";
import { nextEntryId } from "../ledger/entry-ids.ts";
import type { LevelChange, PointChange, Pool } from "../rules/changes.ts";
import { asPercentageSkill } from "../rules/learning.ts";
import { requireSkill } from "../world/skills.ts";
import { type LedgerWriter, writeLedger } from "./write-ledger.ts";

export interface TypedNumber {
  value: number;
  /** A change to the number, rather than its new total. */
  relative: boolean;
  /** The field's name, for a refusal. */
  label: string | undefined;
}

/** Whether this user may type levels and pools. */
export function mayAdjust(): boolean {
  return game.user.isGM || setting("spending") !== "gm";
}

function totalOf({ value, relative, label }: TypedNumber, now: number, least = 0): number {
  const total = relative ? now + value : value;
  if (total < Math.min(least, now)) throw new Refusal("LOK.Refusal.Negative", { value: total }, label);
  return total;
}

async function addAdjustment(
  actor: Actor.Implementation,
  ledger: LedgerWriter,
  typed: TypedNumber,
  subject: string,
  change: PointChange | LevelChange,
): Promise<void> {
  if (!mayAdjust()) throw new Refusal("LOK.Refusal.GmAdjusts");
  // Totals typed by two people at once get the same id, so the later one stands. Changes such as `+3` each get their
  // own, so both count.
  const about = typed.relative ? foundry.utils.randomID() : `${change.type} ${subject}`;
  const id = nextEntryId(actor.system.ledger, "adjust", actor.uuid, about);
  if (change.by) await ledger.add({ id, cause: "adjust", note: "", changes: [change] });
}

export function setPool(actor: Actor.Implementation, pool: Pool, typed: TypedNumber): Promise<void> {
  return writeLedger(actor, (current, ledger) => {
    const now = current.system.totals[pool];
    return addAdjustment(current, ledger, typed, pool, { type: pool, by: totalOf(typed, now) - now });
  });
}

export function setNatural(actor: Actor.Implementation, key: string, typed: TypedNumber): Promise<void> {
  return writeLedger(actor, (current, ledger) => {
    const { name, system } = requireSkill(current, key);
    const { natural, max } = asPercentageSkill(system.asSkill);
    const total = totalOf(typed, natural);
    if (max !== null && total > Math.max(max, natural)) throw new Refusal("LOK.Refusal.AboveMaximum", { max }, name);
    return addAdjustment(current, ledger, typed, key, { type: "level", key, by: total - natural, max: null });
  });
}

/** HP and SP are stored values and make no entry. Their current value may go below zero. */
export function setResource(
  actor: Actor.Implementation,
  name: "hp" | "sp",
  part: "value" | "max",
  typed: TypedNumber,
): Promise<void> {
  return writeLedger(actor, async (current) => {
    const total = totalOf(typed, current.system.stored[name][part], part === "max" ? 0 : -Infinity);
    await sendToServer(() => current.update({ system: { [name]: { [part]: total } } }));
  });
}
