// Damage, healing and rest that come from no strike. Armour plays no part, and the ledger's writer stops at the maximum.
import { damageRoll } from "../../dice/damage-roll.ts";
import { Refusal, requireGM } from "../../foundry/refusal.ts";
import type { Cause } from "../../ledger/causes.ts";
import { batchEntryId } from "../../ledger/entry-ids.ts";
import type { NewEntry } from "../../ledger/entry.ts";
import { isResource, type Resource, RESOURCES } from "../../rules/changes.ts";
import { audienceOfList } from "../../world/audiences.ts";
import { mentionOf } from "../../world/naming.ts";
import { requireOwnedActor } from "../../world/ownership.ts";
import { checkedAmount, checkedText } from "../arguments.ts";
import { entryWrite, postCardWith } from "../post-card.ts";
import { withActor, writeEntry } from "../write-ledger.ts";

/** A whole number or a formula. Healing also takes `"full"`. */
export type Amount = number | string;

export interface HealthOptions {
  /** `"hp"` unless it is given. */
  resource?: Resource;
  note?: string;
}

type HealthCause = "damage" | "heal";

/** An action's entry for any one actor, or nothing if it has no change to make. */
interface Plan {
  entryFor: (actor: Actor.Implementation) => NewEntry | null;
  roll?: Roll | undefined;
}

function fillUp(id: string, cause: Cause, resources: readonly Resource[], note: string): Plan {
  const entryFor = ({ system }: Actor.Implementation): NewEntry | null => {
    const changes = resources
      .map((type) => ({ type, by: system[type].max - system.stored[type].value }))
      .filter(({ by }) => by > 0);
    return changes.length ? { id: batchEntryId(id), cause, note, changes } : null;
  };
  return { entryFor };
}

async function planOf(id: string, cause: HealthCause, amount: Amount, options: HealthOptions): Promise<Plan> {
  const { resource = "hp" } = options;
  const note = checkedText(options.note);
  if (!isResource(resource)) throw new Refusal("LOK.Refusal.BadResource", { resource });
  if (cause === "heal" && amount === "full") return fillUp(id, cause, [resource], note);
  const roll = /\d?d\d/i.test(String(amount)) ? await damageRoll(String(amount)).evaluate() : undefined;
  const size = roll ? Math.max(0, roll.total) : checkedAmount(amount);
  const changes = [{ type: resource, by: cause === "heal" ? size : 0 - size }];
  return { entryFor: () => ({ id: batchEntryId(id), cause, note, changes }), roll };
}

/** For one actor, with no card. */
export function changeHealth(
  actor: Actor.Implementation,
  cause: HealthCause,
  amount: Amount,
  options: HealthOptions,
): Promise<void> {
  return withActor(actor, async (current, ledger) => {
    const entry = (await planOf(foundry.utils.randomID(), cause, amount, options)).entryFor(current);
    if (entry) await ledger.add(entry);
  });
}

/** One card and one round trip, however many actors there are. */
async function postBatch(actors: readonly Actor.Implementation[], id: string, { entryFor, roll }: Plan): Promise<void> {
  // Waits for each actor's earlier writes, so that a rest also heals a wound that is still on its way.
  const rows = await Promise.all(
    actors.map((actor) =>
      withActor(actor, (current) => Promise.resolve({ ...mentionOf(current), entry: entryFor(current) })),
    ),
  );
  if (!rows.some(({ entry }) => entry)) throw new Refusal("LOK.Refusal.NothingToHeal");
  const writes = rows.flatMap(({ actor: uuid, entry }) => {
    const actor = requireOwnedActor(uuid);
    return entry ? [entryWrite(actor, entry, writeEntry(actor, entry))] : [];
  });
  await postCardWith(writes, "batch", { rows }, { id, audience: audienceOfList(rows), roll });
}

function requireTargets(actors: readonly Actor.Implementation[]): void {
  requireGM();
  if (!actors.length) throw new Refusal("LOK.Refusal.Nobody");
}

/** A formula is rolled once, for all of them. */
export async function changeHealthOfAll(
  actors: readonly Actor.Implementation[],
  cause: HealthCause,
  amount: Amount,
  options: HealthOptions,
): Promise<void> {
  requireTargets(actors);
  const id = foundry.utils.randomID();
  await postBatch(actors, id, await planOf(id, cause, amount, options));
}

/** Fills HP, SP and MEP. */
export async function rest(actors: readonly Actor.Implementation[], note: string): Promise<void> {
  requireTargets(actors);
  const id = foundry.utils.randomID();
  await postBatch(actors, id, fillUp(id, "rest", RESOURCES, checkedText(note)));
}
