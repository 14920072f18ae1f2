import { Refusal } from "../../foundry/refusal.ts";
import { batchEntryId } from "../../ledger/entry-ids.ts";
import type { NewEntry } from "../../ledger/entry.ts";
import { requireActor } from "../../world/actors.ts";
import { audienceOfList } from "../../world/audiences.ts";
import { describeCoins } from "../../world/describe-coins.ts";
import { mentionOf, referenceTo } from "../../world/naming.ts";
import { checkedAmount, checkedText } from "../arguments.ts";
import { entryWrite, postCardWith } from "../post-card.ts";
import { withActor } from "../write-ledger.ts";

export function requireCoins(actor: Actor.Implementation, price: number): void {
  if (price > Math.max(0, actor.system.totals.silver)) {
    const data = {
      name: referenceTo(actor).name,
      price: describeCoins(price),
      have: describeCoins(actor.system.totals.silver),
    };
    throw new Refusal("LOK.Refusal.CannotPay", data);
  }
}

function paymentOf(actor: Actor.Implementation, id: string, silver: number, note: string): NewEntry {
  const price = checkedAmount(silver);
  requireCoins(actor, price);
  return { id: batchEntryId(id), cause: "pay", note: checkedText(note), changes: [{ type: "silver", by: -price }] };
}

export function pay(actor: Actor.Implementation, silver: number, note: string): Promise<void> {
  return withActor(actor, (current, ledger) => ledger.add(paymentOf(current, foundry.utils.randomID(), silver, note)));
}

/** Each pays the same amount, with one card. If any of them cannot, nobody does. */
export async function payAll(actors: readonly Actor.Implementation[], silver: number, note: string): Promise<void> {
  const id = foundry.utils.randomID();
  // Waits for each actor's earlier writes, so that two quick payments cannot both spend the same coins.
  const rows = await Promise.all(
    actors.map((actor) =>
      withActor(actor, (current) =>
        Promise.resolve({ ...mentionOf(current), entry: paymentOf(current, id, silver, note) }),
      ),
    ),
  );
  const writes = rows.map(({ actor: uuid, entry }) => {
    const actor = requireActor(uuid);
    return entryWrite(
      actor,
      entry,
      withActor(actor, (current, ledger) => ledger.add(paymentOf(current, id, silver, note))),
    );
  });
  await postCardWith(writes, "batch", { rows }, { id, audience: audienceOfList(rows) });
}
