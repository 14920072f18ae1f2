import { t } from "../../foundry/i18n.ts";
import { CSP_CHANCE } from "../../rules/combat.ts";
import { type LiveView, liveView } from "../../ui/live-element.ts";
import { template } from "../../ui/templates.ts";
import { twoDigits } from "../../ui/wording.ts";
import type { ChatCard } from "../../world/cards.ts";
import { mayBeNamed } from "../../world/hiding.ts";
import { nameInList } from "../../world/naming.ts";
import { type EntryHandler, entryHandlers, entryStatus, type EntryStatus } from "../parts/entry-status.ts";

interface View {
  title: string;
  chance: number;
  rows: { name: string; die: string; entry: EntryStatus | undefined }[];
}
export const ROUND_TEMPLATE = template<View, EntryHandler>("cards/round");

function view({ system: { round, rows } }: ChatCard<"round">): View {
  return {
    title: round ? t("LOK.Round.Title", { round }) : t("LOK.Round.Outside"),
    chance: CSP_CHANCE,
    rows: rows.filter(mayBeNamed).map((row) => ({
      name: nameInList(row),
      die: twoDigits(row.entry?.die ?? 0),
      entry: entryStatus(row),
    })),
  };
}

export function roundCard(card: ChatCard<"round">): LiveView {
  return liveView(ROUND_TEMPLATE, () => view(card), entryHandlers(card.system.rows));
}
