import { AdoptableElement } from "../foundry/v14.ts";
import { draw, renderView } from "../ui/draw.ts";
import type { Handlers } from "../ui/handlers.ts";
import { watch } from "../ui/refresh.ts";

export const CARD_TAG = "lok-card";

/** One message as one viewer sees it. */
export interface CardView {
  template: string;
  view: () => object;
  handlers: Handlers;
}

/**
 * A card that redraws itself while it is on a page: in the log, a pop-out or a notification.
 * So no redraw writes anything, scans the log or asks Foundry where a message is shown.
 */
export class CardElement extends AdoptableElement {
  cardView: CardView | undefined;
  #drawn = "";
  #stopWatching: (() => void) | undefined;

  async redraw(): Promise<void> {
    const { cardView } = this;
    if (!cardView) return;
    const view = cardView.view();
    const drawn = JSON.stringify(view);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const html = await renderView(cardView.template, view);
    if (drawn === this.#drawn) draw(this, html, cardView.handlers);
  }

  connectedCallback(): void {
    this.#stopWatching = watch(() => this.redraw());
    void this.redraw();
    queueMicrotask(() => this.#removeTwins());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
  }

  /** When two tabs post one card, Foundry stores one message but announces it twice. */
  #removeTwins(): void {
    const message = this.closest<HTMLElement>("[data-message-id]");
    const twins = message?.parentElement?.querySelectorAll(`:scope > [data-message-id="${message.dataset.messageId}"]`);
    for (const twin of [...(twins ?? [])].slice(0, -1)) twin.remove();
  }
}
