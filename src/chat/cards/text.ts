// Cards with no buttons.
import type { CardSystems } from "../../data/card-data.ts";
import { linkedHTML, withoutLinks } from "../../ui/descriptions.ts";
import { renderView, template } from "../../ui/templates.ts";
import type { ChatCard } from "../../world/cards.ts";
import { mayBeNamed } from "../../world/naming.ts";
import { type CardView, cardView } from "../card-element.ts";

/** A row with more lines than this starts folded. */
const LINES_SHOWN = 12;

interface ReportView {
  title: string;
  /** `folded` is the number of lines, for a row that is folded. */
  rows: { name: string; text: string; folded: number | false }[];
}

export const USE_TEMPLATE = template<Omit<CardSystems["use"], "actor"> & { linked?: string }>("cards/use");
export const REPORT_TEMPLATE = template<ReportView>("cards/report");

export function useCard({ system: { name, skill, description, beforeCombat } }: ChatCard<"use">): CardView {
  const view = { name, skill, description: withoutLinks(description), beforeCombat };
  return {
    ...cardView(USE_TEMPLATE, () => view, {}),
    render: async () => renderView(USE_TEMPLATE, { ...view, linked: await linkedHTML(description) }),
  };
}

function reportRow({ name, text }: CardSystems["report"]["rows"][number]): ReportView["rows"][number] {
  const lines = text.split("\n").length;
  return { name, text, folded: lines > LINES_SHOWN && lines };
}

export function reportCard({ system: { title, rows } }: ChatCard<"report">): CardView {
  return cardView(REPORT_TEMPLATE, () => ({ title, rows: rows.filter(mayBeNamed).map(reportRow) }), {});
}
