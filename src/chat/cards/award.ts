import { undoAward } from "../../actions/awards.ts";
import { describeChanges } from "../../ui/wording.ts";
import type { ChatCard } from "../../world/cards.ts";
import type { CardView } from "../card-element.ts";
import { entryHandlers, entryStatus } from "../parts/entry-status.ts";

function view({ system }: ChatCard<"award">): object {
  const entry = system.rows[0]?.entry;
  const rows = system.rows.map((row) => ({ name: row.name, claim: entryStatus(row, { gmApplies: true }) }));
  return {
    amount: entry && describeChanges(undefined, entry).join(", "),
    note: entry?.note,
    rows,
    undoable: game.user.isGM && rows.some(({ claim }) => !claim?.undone),
  };
}

export function awardCard(card: ChatCard<"award">): CardView {
  const handlers = { ...entryHandlers(card.system.rows), undoAll: () => undoAward(card) };
  return { template: "cards/award", view: () => view(card), handlers };
}
