// One change for several actors, on one card: an award, a payment, damage, healing or a rest.
import { Refusal } from "../foundry/refusal.ts";
import { batchEntryId, ownEntryId } from "../ledger/entry-ids.ts";
import type { EntryDetails, NewEntry } from "../ledger/entry.ts";
import { requireActor } from "../world/actors.ts";
import { audienceOfList } from "../world/audiences.ts";
import { mentionOf } from "../world/naming.ts";
import { entryWrite, postCardWith } from "./post-card.ts";
import { withActor } from "./write-ledger.ts";

/** What the change is for one actor as it now stands. It throws a Refusal if the rules say no. */
export type Plan = (actor: Actor.Implementation) => EntryDetails;

/** For one actor, with no card. */
export function writePlan(actor: Actor.Implementation, plan: () => Plan | Promise<Plan>): Promise<void> {
  return withActor(actor, async (current, ledger) => {
    await ledger.add({ id: ownEntryId(foundry.utils.randomID()), ...(await plan())(current) });
  });
}

/** One card and one round trip, however many actors there are. If the plan refuses any of them, it changes none. */
export async function postBatch(actors: readonly Actor.Implementation[], plan: Plan, roll?: Roll): Promise<void> {
  if (!actors.length) throw new Refusal("LOK.Refusal.Nobody");
  const id = foundry.utils.randomID();
  const entryFor = (actor: Actor.Implementation): NewEntry => ({ id: batchEntryId(id, actor.uuid), ...plan(actor) });
  // Waits for each actor's earlier writes, so that a rest also heals a wound that is still on its way.
  const rows = await Promise.all(
    actors.map((actor) => withActor(actor, (current) => ({ ...mentionOf(current), entry: entryFor(current) }))),
  );
  const changes = rows.flatMap(({ entry }) => entry.changes);
  if (changes.every((change) => "full" in change && !change.by)) throw new Refusal("LOK.Refusal.NothingToHeal");
  const writes = rows.map(({ actor: uuid, entry }) => {
    const actor = requireActor(uuid);
    return entryWrite(
      actor,
      entry,
      withActor(actor, (current, ledger) => ledger.add(entryFor(current))),
    );
  });
  const type = rows[0]?.entry.cause === "award" ? "award" : "batch";
  await postCardWith(writes, type, { rows }, { id, audience: audienceOfList(rows), roll });
}
