import type { CardSystems } from "../../data/card-data.ts";
import { linkedHTML, withoutLinks } from "../../ui/descriptions.ts";
import { type LiveView, liveView } from "../../ui/live-element.ts";
import { renderView, template } from "../../ui/templates.ts";
import type { ChatCard } from "../../world/cards.ts";
import { knowsMaker } from "../../world/hiding.ts";
import { type CardTitle, titleOfRoll } from "../../world/naming.ts";
import { type FightHandler, fightHandlers, type FightView, fightView } from "../parts/fight.ts";

interface View extends FightView, CardTitle, Pick<CardSystems["use"], "description"> {
  /** The description with its links, if it has any. */
  linked?: string;
}
export const USE_TEMPLATE = template<View, FightHandler>("cards/use");

/** A skill that is used with no roll. */
export function useCard(card: ChatCard<"use">): LiveView {
  const description = knowsMaker(card.system) ? card.system.description : "";
  const view = (): View => ({ ...fightView(card), ...titleOfRoll(card), description: withoutLinks(description) });
  return {
    ...liveView(USE_TEMPLATE, view, fightHandlers(card)),
    render: async (data) => renderView(USE_TEMPLATE, { ...(data as View), linked: await linkedHTML(description) }),
  };
}
