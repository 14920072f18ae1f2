import { t } from "../../foundry/i18n.ts";
import { template } from "../../ui/templates.ts";
import { undoAwardAfterAsking } from "../../ui/undo.ts";
import type { ChatCard } from "../../world/cards.ts";
import { describeChanges } from "../../world/describe-changes.ts";
import { mayBeNamed } from "../../world/naming.ts";
import { type CardView, cardView } from "../card-element.ts";
import { type EntryHandler, entryHandlers, entryStatus, type EntryStatus } from "../parts/entry-status.ts";

interface View {
  title: string;
  amount: string | null | undefined;
  note: string | undefined;
  rows: { name: string; entry: EntryStatus | undefined }[];
  undoable: boolean;
}
export const AWARD_TEMPLATE = template<View, EntryHandler | "undoAll">("cards/award");

/** Also draws a payment, which is the same but for its cause. */
function view({ system }: ChatCard<"award">): View {
  const award = system.rows[0]?.entry;
  const rows = system.rows
    .filter(mayBeNamed)
    .map((row) => ({ name: row.name, entry: entryStatus(row, { gmApplies: award?.cause === "award" }) }));
  return {
    title: t(`LOK.Cause.${award?.cause ?? "award"}`),
    amount: award && describeChanges(undefined, award).join(", "),
    note: award?.note,
    rows,
    undoable: game.user.isGM && rows.some(({ entry }) => !entry?.undone),
  };
}

export function awardCard(card: ChatCard<"award">): CardView {
  const handlers = { ...entryHandlers(card.system.rows), undoAll: () => undoAwardAfterAsking(card) };
  return cardView(AWARD_TEMPLATE, () => view(card), handlers);
}
