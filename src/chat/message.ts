import type { CardType } from "../data/card-data.ts";
import type { ChatCard } from "../world/cards.ts";
import { CARD_TAG, type CardElement, type Face } from "./card-element.ts";
import { awardFace } from "./cards/award.ts";
import { combatFace } from "./cards/combat.ts";
import { percentileFace, revealFace } from "./cards/percentile.ts";
import { requestFace } from "./cards/request.ts";
import { roundFace } from "./cards/round.ts";
import { reportFace, useFace, welcomeFace } from "./cards/text.ts";

const FACES: { [T in CardType]: (card: ChatCard<T>) => Face } = {
  percentile: percentileFace,
  reveal: revealFace,
  combat: combatFace,
  use: useFace,
  round: roundFace,
  request: requestFace,
  award: awardFace,
  report: reportFace,
  welcome: welcomeFace,
};

export class LokChatMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const faceOf = FACES[this.type as CardType] as ((card: unknown) => Face) | undefined;
    // A private roll keeps Foundry's own placeholder, which is the same whatever was rolled.
    if (!faceOf || !this.isContentVisible) return html;
    const card = document.createElement(CARD_TAG) as CardElement;
    card.className = "lok";
    card.face = faceOf(this);
    await card.redraw();
    html.querySelector(".message-content")?.replaceChildren(card);
    return html;
  }
}
