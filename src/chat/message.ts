import type { CardType } from "../data/card-data.ts";
import type { ChatCard } from "../world/cards.ts";
import { CARD_TAG, type CardElement, type CardView } from "./card-element.ts";
import { awardCard } from "./cards/award.ts";
import { combatCard } from "./cards/combat.ts";
import { percentileCard, revealCard } from "./cards/percentile.ts";
import { requestCard } from "./cards/request.ts";
import { roundCard } from "./cards/round.ts";
import { reportCard, useCard } from "./cards/text.ts";
import { welcomeCard } from "./cards/welcome.ts";

const CARD_VIEWS: { [T in CardType]: (card: ChatCard<T>) => CardView } = {
  percentile: percentileCard,
  reveal: revealCard,
  combat: combatCard,
  use: useCard,
  round: roundCard,
  request: requestCard,
  award: awardCard,
  report: reportCard,
  welcome: welcomeCard,
};

export class LokChatMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const viewOf = CARD_VIEWS[this.type as CardType] as ((card: unknown) => CardView) | undefined;
    // A private roll keeps Foundry's own placeholder, which is the same whatever was rolled.
    if (!viewOf || !this.isContentVisible) return html;
    const card = document.createElement(CARD_TAG) as CardElement;
    card.className = "lok";
    card.view = viewOf(this);
    await card.redraw();
    html.querySelector(".message-content")?.replaceChildren(card);
    return html;
  }
}
