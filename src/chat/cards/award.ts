import { undoAward } from "../../actions/awards.ts";
import { wordChanges } from "../../ui/wording.ts";
import type { ChatCard } from "../../world/cards.ts";
import type { Face } from "../card-element.ts";
import { claimControls, claimView } from "../parts/entry-status.ts";

function view({ system }: ChatCard<"award">): object {
  const entry = system.rows[0]?.entry;
  const rows = system.rows.map((row) => ({ name: row.name, claim: claimView(row, { gmApplies: true }) }));
  return {
    amount: entry && wordChanges(undefined, entry).join(", "),
    note: entry?.note,
    rows,
    undoable: game.user.isGM && rows.some(({ claim }) => !claim?.undone),
  };
}

export function awardFace(card: ChatCard<"award">): Face {
  const controls = { ...claimControls(card.system.rows), undoAll: () => undoAward(card) };
  return { template: "cards/award", view: () => view(card), controls };
}
