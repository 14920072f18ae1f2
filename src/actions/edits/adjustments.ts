// Numbers typed on a sheet. Each waits its turn in the actor's queue, so a change is made to the value as it then stands.
import { Refusal } from "../../foundry/refusal.ts";
import { setting } from "../../foundry/settings.ts";
import { nextEntryId } from "../../ledger/entry-ids.ts";
import type { StoredLevelChange } from "../../ledger/entry.ts";
import type { NumberChange } from "../../ledger/stored-numbers.ts";
import type { PointChange, Pool, Resource } from "../../rules/changes.ts";
import { requireAttribute, scoreOf } from "../../world/attributes.ts";
import { requireSkill } from "../../world/skills.ts";
import { saveEdit } from "./fields.ts";
import { type LedgerWriter, withActor } from "../write-ledger.ts";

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

export function requireMayAdjust(): void {
  if (!mayAdjust()) throw new Refusal("LOK.Refusal.GmAdjusts");
}

async function addAdjustment(
  actor: Actor.Implementation,
  ledger: LedgerWriter,
  typed: TypedNumber,
  change: PointChange | NumberChange | StoredLevelChange,
): Promise<void> {
  // Totals typed by two people at once get the same id, so the later one stands. Changes such as `+3` each get their
  // own, so both count.
  const which = "item" in change ? change.item : "attribute" in change ? change.attribute : change.type;
  const subject = typed.relative ? foundry.utils.randomID() : `${change.type} ${which}`;
  const id = nextEntryId(actor.system.ledger, "adjust", actor.uuid, subject);
  if (change.by) await ledger.add({ id, cause: "adjust", note: "", changes: [change] });
}

/** Even a typed total is stored as a difference, so that a refund or a purchase that crosses it still counts. */
export function setPool(actor: Actor.Implementation, pool: Pool, typed: TypedNumber): Promise<void> {
  return withActor(actor, (current, ledger) => {
    const now = current.system.totals[pool];
    const total = totalOf(typed, now);
    requireMayAdjust();
    return addAdjustment(current, ledger, typed, { type: pool, by: total - now });
  });
}

/** A typed total is stored as that total, so undoing an earlier entry cannot move it. */
export function setNatural(actor: Actor.Implementation, name: string, typed: TypedNumber): Promise<void> {
  return withActor(actor, (current, ledger) => {
    const skill = requireSkill(current, name).system.asSkill;
    const {
      natural: from,
      system: { key, max = null },
    } = skill;
    if (from === null) throw new Refusal("LOK.Refusal.NoLevel", { name: skill.name });
    const to = totalOf(typed, from);
    if (max !== null && to > Math.max(max, from)) throw new Refusal("LOK.Refusal.AboveMaximum", { max }, skill.name);
    requireMayAdjust();
    const change = { type: "level", key, by: to - from, max: null, item: skill.id, from } as const;
    return addAdjustment(current, ledger, typed, typed.relative ? change : { ...change, to });
  });
}

/** The current value of HP, SP or MEP, which may go below zero. */
export function setResource(actor: Actor.Implementation, type: Resource, typed: TypedNumber): Promise<void> {
  return withActor(actor, (current, ledger) => {
    const from = current.system.stored[type].value;
    const to = totalOf(typed, from, -Infinity);
    return addAdjustment(current, ledger, typed, { type, by: to - from, ...(!typed.relative && { to }) });
  });
}

export function setResourceMax(actor: Actor.Implementation, resource: Resource, typed: TypedNumber): Promise<void> {
  return withActor(actor, async (current) => {
    const max = totalOf(typed, current.system.stored[resource].max);
    await saveEdit(current, { system: { [resource]: { max } } });
  });
}

export function setAttribute(actor: Actor.Implementation, name: string, typed: TypedNumber): Promise<void> {
  return withActor(actor, (current, ledger) => {
    const { key: attribute, name: label, natural } = scoreOf(current, requireAttribute(name));
    const to = totalOf({ ...typed, label }, natural);
    requireMayAdjust();
    const change = { type: "attribute", attribute, name: label, by: to - natural } as const;
    return addAdjustment(current, ledger, typed, typed.relative ? change : { ...change, to });
  });
}
