// An action that changes Items writes its entry first, with all that is needed to finish it. If the Items' write is lost,
// History offers Finish.
import { meaningOf } from "../ledger/causes.ts";
import type { HistoryRow } from "../ledger/entry.ts";
import { finishUpdate, isUpdateUnfinished } from "./edits/update-owned.ts";
import { finishPurchase, isPurchaseUnfinished } from "./points/purchased-items.ts";
import { withActor } from "./write-ledger.ts";

const FINISHES = {
  purchase: { isUnfinished: isPurchaseUnfinished, finish: finishPurchase },
  update: { isUnfinished: isUpdateUnfinished, finish: finishUpdate },
};

export function isUnfinished(actor: Actor.Implementation, row: HistoryRow): boolean {
  const kind = meaningOf(row).finish;
  return kind !== undefined && FINISHES[kind].isUnfinished(actor, row);
}

export function finish(actor: Actor.Implementation, id: string): Promise<void> {
  return withActor(actor, async (current, ledger) => {
    const row = current.system.totals.rows.get(id);
    const kind = row && meaningOf(row).finish;
    if (kind) await FINISHES[kind].finish(current, row, ledger);
  });
}
