import { Refusal } from "../../foundry/refusal.ts";
import { describeCoins } from "../../world/describe-coins.ts";
import { referenceTo } from "../../world/naming.ts";
import { checkedAmount, checkedText } from "../arguments.ts";
import { type Plan, postBatch, writePlan } from "../batch.ts";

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

function paymentOf(silver: number, note: string): Plan {
  const price = checkedAmount(silver);
  return (actor) => {
    requireCoins(actor, price);
    return { cause: "pay", note: checkedText(note), changes: [{ type: "silver", by: -price }] };
  };
}

export function pay(actor: Actor.Implementation, silver: number, note: string): Promise<void> {
  return writePlan(actor, () => paymentOf(silver, note));
}

/** Each pays the same amount. */
export async function payAll(actors: readonly Actor.Implementation[], silver: number, note: string): Promise<void> {
  await postBatch(actors, paymentOf(silver, note));
}
