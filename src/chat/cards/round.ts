import { t } from "../../foundry/i18n.ts";
import { CSP_CHANCE } from "../../rules/combat.ts";
import { twoDigits } from "../../ui/wording.ts";
import type { ChatCard } from "../../world/cards.ts";
import type { CardView } from "../card-element.ts";
import { entryHandlers, entryStatus } from "../parts/entry-status.ts";

function view({ system: { round, rows } }: ChatCard<"round">): object {
  return {
    title: round ? t("LOK.Round.Title", { round }) : t("LOK.Round.Outside"),
    chance: CSP_CHANCE,
    rows: rows
      .filter(({ hidden }) => !hidden || game.user.isGM)
      .map((row) => ({
        name: row.name,
        hidden: row.hidden,
        die: twoDigits(row.entry?.die ?? 0),
        claim: entryStatus(row),
      })),
  };
}

export function roundCard(card: ChatCard<"round">): CardView {
  return { template: "cards/round", view: () => view(card), handlers: entryHandlers(card.system.rows) };
}
