import { AdoptableElement } from "../foundry/adoptable-element.ts";
import { draw } from "../ui/draw.ts";
import type { Handlers } from "../ui/handlers.ts";
import { watch } from "../ui/refresh.ts";
import { renderView, type Template } from "../ui/templates.ts";

export const CARD_TAG = "lok-card";

/** How one message is drawn for this user. */
export interface CardView {
  /** The data for the template. It is worked out again whenever the world changes. */
  data: () => unknown;
  render: (data: unknown) => Promise<string>;
  handlers: Handlers<string>;
}

export function cardView<View extends object, Handler extends string>(
  cardTemplate: Template<View, Handler>,
  data: () => NoInfer<View>,
  handlers: Handlers<NoInfer<Handler>>,
): CardView {
  return { data, render: (view) => renderView(cardTemplate, view as View), handlers };
}

/**
 * A card that redraws itself while it is on a page: in the log, a pop-out or a notification.
 * So no redraw writes anything, scans the log or asks Foundry where a message is shown.
 */
export class CardElement extends AdoptableElement {
  view: CardView | undefined;
  #drawn = "";
  #stopWatching: (() => void) | undefined;

  async redraw(): Promise<void> {
    const { view } = this;
    if (!view) return;
    const data = view.data();
    const drawn = JSON.stringify(data);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const html = await view.render(data);
    if (drawn === this.#drawn) draw(this, html, view.handlers);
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
