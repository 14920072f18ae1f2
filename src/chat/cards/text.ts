// Cards with no buttons.
import type { CardSystems } from "../../data/card-data.ts";
import { template } from "../../ui/templates.ts";
import type { ChatCard } from "../../world/cards.ts";
import { mayBeNamed } from "../../world/naming.ts";
import { type CardView, cardView } from "../card-element.ts";

export const USE_TEMPLATE = template<Omit<CardSystems["use"], "actor">>("cards/use");
export const REPORT_TEMPLATE = template<CardSystems["report"]>("cards/report");

export function useCard({ system: { name, skill, description, beforeCombat } }: ChatCard<"use">): CardView {
  return cardView(USE_TEMPLATE, () => ({ name, skill, description, beforeCombat }), {});
}

export function reportCard({ system: { title, rows } }: ChatCard<"report">): CardView {
  return cardView(REPORT_TEMPLATE, () => ({ title, rows: rows.filter(mayBeNamed) }), {});
}
