// Damage, healing and rest that come from no strike. Armour plays no part, and the ledger's writer stops at the maximum.
import { damageRoll } from "../../dice/damage-roll.ts";
import { t } from "../../foundry/i18n.ts";
import { Refusal, requireGM } from "../../foundry/refusal.ts";
import { callBarHook } from "../../foundry/v14.ts";
import type { Cause } from "../../ledger/causes.ts";
import { ownEntryId } from "../../ledger/entry-ids.ts";
import { isResource, raisedWithin, type Resource, RESOURCES } from "../../rules/changes.ts";
import { checkedAmount, checkedNumber, checkedText } from "../arguments.ts";
import { type Plan, postBatch, writePlan } from "../batch.ts";
import { adjust } from "../edits/adjustments.ts";
import { withActor } from "../write-ledger.ts";

/** A whole number or a formula. Healing also takes `"full"`. */
export type Amount = number | string;

export interface HealthOptions {
  /** `"hp"` unless it is given. */
  resource?: Resource;
  note?: string;
}

type HealthCause = "damage" | "heal";

/** Even one who is full gets the step, which counts if earlier healing is undone. */
function fillUp(cause: Cause, resources: readonly Resource[], note: string): Plan {
  return ({ system }) => ({
    cause,
    note,
    changes: resources.map((type) => ({ type, by: Math.max(0, system[type].max - system.numberAt(type)), full: true })),
  });
}

async function planOf(cause: HealthCause, amount: Amount, options: HealthOptions): Promise<[Plan, Roll?]> {
  const { resource = "hp" } = options;
  const note = checkedText(options.note);
  if (!isResource(resource)) throw new Refusal("LOK.Refusal.BadResource", { resource });
  if (cause === "heal" && amount === "full") return [fillUp(cause, [resource], note)];
  const roll = /\d?d\d/i.test(String(amount)) ? await damageRoll(String(amount)).evaluate() : undefined;
  const size = roll ? Math.max(0, roll.total) : checkedAmount(amount);
  return [() => ({ cause, note, changes: [{ type: resource, by: cause === "heal" ? size : 0 - size }] }), roll];
}

export function changeHealth(
  actor: Actor.Implementation,
  cause: HealthCause,
  amount: Amount,
  options: HealthOptions,
): Promise<void> {
  return writePlan(actor, async () => (await planOf(cause, amount, options))[0]);
}

/** A formula is rolled once, for all of them. */
export async function changeHealthOfAll(
  actors: readonly Actor.Implementation[],
  cause: HealthCause,
  amount: Amount,
  options: HealthOptions,
): Promise<void> {
  requireGM();
  await postBatch(actors, ...(await planOf(cause, amount, options)));
}

/** Fills HP, SP and MEP. */
export async function rest(actors: readonly Actor.Implementation[], note: string): Promise<void> {
  requireGM();
  await postBatch(actors, fillUp("rest", RESOURCES, checkedText(note)));
}

/** What a token's bar does: a hit, healing, or a total that is raised no higher than the maximum. */
export function changeBar(actor: Actor.Implementation, type: Resource, value: number, isDelta: boolean): Promise<void> {
  return withActor(actor, async (current, ledger) => {
    const { system } = current;
    const [now, typed, note] = [system.numberAt(type), checkedNumber(Math.round(value)), t("LOK.History.Bar")];
    const total = raisedWithin(now, isDelta ? typed : typed - now, system[type].max);

    const path = `system.${type}.value`;
    const updates = { [path]: total };
    if (!callBarHook({ attribute: type, value, isDelta, isBar: true }, updates, current)) return;
    const { [path]: wanted = now, ...others } = updates;
    if (Object.keys(others).length) await current.update(others);

    const by = wanted === total ? typed : wanted - now;
    if (!isDelta) return adjust(current, ledger, { type }, { value: wanted, relative: false, label: undefined, note });
    const id = ownEntryId(foundry.utils.randomID());
    if (by) await ledger.add({ id, cause: by < 0 ? "damage" : "heal", note, changes: [{ type, by }] });
  });
}
