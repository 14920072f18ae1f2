// One change for several actors, on one card: an award, a payment, damage, healing or a rest.
import { Refusal } from "../foundry/refusal.ts";
import { batchEntryId } from "../ledger/entry-ids.ts";
import type { EntryDetails } from "../ledger/entry.ts";
import { requireActor } from "../world/actors.ts";
import { audienceOfList } from "../world/audiences.ts";
import { mentionOf } from "../world/naming.ts";
import { ownEntryId } from "./ledger-patches.ts";
import { entryWrite, postCardWith } from "./post-card.ts";
import { withActor } from "./write-ledger.ts";

export interface Plan {
  /** What the change is for one actor as it now stands. It throws a Refusal if the rules say no. */
  entryFor: (actor: Actor.Implementation) => EntryDetails;
  /** The dice that gave its amount, once for everyone. */
  roll?: Roll | undefined;
}

/** For one actor, with no card. The plan is made in its turn, since dice can take a while. */
export function writePlan(actor: Actor.Implementation, plan: () => Plan | Promise<Plan>): Promise<void> {
  return withActor(actor, async (current, ledger) =>
    ledger.add({ id: ownEntryId(), ...(await plan()).entryFor(current) }),
  );
}

/** One card and one round trip, however many actors there are. If the plan refuses any of them, it changes none. */
export async function postBatch(actors: readonly Actor.Implementation[], { entryFor, roll }: Plan): Promise<void> {
  if (!actors.length) throw new Refusal("LOK.Refusal.Nobody");
  const id = foundry.utils.randomID();
  const rowFor = (actor: Actor.Implementation) => ({
    ...mentionOf(actor),
    entry: { id: batchEntryId(id, actor.uuid), ...entryFor(actor) },
  });
  // Waits for each actor's earlier writes, so that a rest also heals a wound that is still on its way.
  const rows = await Promise.all(actors.map((actor) => withActor(actor, rowFor)));
  const changes = rows.flatMap(({ entry }) => entry.changes);
  if (changes.every((change) => "full" in change && !change.by)) throw new Refusal("LOK.Refusal.NothingToHeal");
  const writes = rows.map(({ actor: uuid, entry }) => {
    const actor = requireActor(uuid);
    const sending = withActor(actor, (current, ledger) => ledger.add(rowFor(current).entry));
    return entryWrite(actor, entry, sending);
  });
  const type = rows[0]?.entry.cause === "award" ? "award" : "batch";
  await postCardWith(writes, type, { rows }, { id, audience: audienceOfList(rows), roll });
}
