import { setting } from "../../foundry/settings.ts";
import { template } from "../../ui/templates.ts";
import { describeModifiers, type ModifierView } from "../../ui/wording.ts";
import type { ChatCard } from "../../world/cards.ts";
import { type CardView, cardView } from "../card-element.ts";
import { type HiddenModifiersView, hiddenModifiersView } from "../parts/hidden-modifiers.ts";
import {
  describeRequest,
  describeTags,
  type RequestHandler,
  requestHandlers,
  type RequestRow,
  requestRows,
} from "../parts/request-rows.ts";

interface View {
  request: string;
  title: string;
  note: string;
  modifiers: ModifierView[];
  tags: string;
  apparent: boolean;
  rows: RequestRow[];
  gm: false | HiddenModifiersView;
}
export const REQUEST_TEMPLATE = template<View, RequestHandler>("cards/request");

function view(card: ChatCard<"request">): View {
  return {
    request: card.id,
    title: describeRequest(card),
    note: card.system.note,
    modifiers: describeModifiers(card.system.modifiers),
    tags: describeTags(card),
    apparent: setting("apparentMargins"),
    rows: requestRows(card),
    gm: game.user.isGM && hiddenModifiersView(card.id),
  };
}

export function requestCard(card: ChatCard<"request">): CardView {
  return cardView(REQUEST_TEMPLATE, () => view(card), requestHandlers([card]));
}
