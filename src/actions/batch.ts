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
  const planned = Promise.all(actors.map((actor) => withActor(actor, rowFor))).then((rows) => {
    const isIdle = rows.flatMap(({ entry }) => entry.changes).every((change) => "full" in change && !change.by);
    if (isIdle) throw new Refusal("LOK.Refusal.NothingToHeal");
    return rows;
  });
  // Each write takes its turn at once, so nothing that is asked for later comes between the plan and the write.
  const sendings = actors.map((actor) =>
    withActor(actor, (_current, ledger) => planned.then(() => ledger.add(rowFor(requireActor(actor.uuid)).entry))),
  );
  const rows = await planned;
  const writes = rows.map(({ actor, entry }, at) => entryWrite(requireActor(actor), entry, sendings[at]));
  const type = rows[0]?.entry.cause === "award" ? "award" : "batch";
  await postCardWith(writes, type, { rows }, { id, audience: audienceOfList(rows), roll });
}
