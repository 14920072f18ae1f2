import { AdoptableElement } from "../foundry/adoptable-element.ts";
import { chatLogs } from "../foundry/v14.ts";
import { draw } from "../ui/draw.ts";
import type { Handlers } from "../ui/handlers.ts";
import { watch } from "../ui/refresh.ts";
import { renderView, type Template } from "../ui/templates.ts";
import { cardSubjects } from "../world/subjects.ts";

export const CARD_TAG = "lok-card";

/** How one message is drawn for this user. */
export interface CardView {
  path: string;
  /** The data for the template. It is worked out again whenever one of the card's subjects changes. */
  data: () => unknown;
  render: (data: unknown) => Promise<string>;
  handlers: Handlers<string>;
}

export function cardView<View extends object, Handler extends string>(
  cardTemplate: Template<View, Handler>,
  data: () => NoInfer<View>,
  handlers: Handlers<NoInfer<Handler>>,
): CardView {
  return { path: cardTemplate.path, data, render: (view) => renderView(cardTemplate, view as View), handlers };
}

/** A message of ours. It has no view if this user may not read it. */
type CardMessage = ChatMessage.Implementation & { cardView(): CardView | undefined };

/**
 * A card that redraws itself while it is on a page: in the log, a pop-out or a notification.
 * So no redraw writes anything or scans the log.
 */
export class CardElement extends AdoptableElement {
  view: CardView | undefined;
  #subjects: string[] | undefined = [];
  #drawn = "";
  #stopWatching: (() => void) | undefined;

  /** Ties the element to its message. `data-card` lets a copy that a module makes from its HTML find the message too. */
  attach(message: CardMessage): void {
    this.className = "lok";
    this.dataset.card = message.id ?? "";
    // The message's own header names its speaker, so the card need not show that name again.
    this.toggleAttribute("data-has-speaker", Boolean(message.speaker.actor));
    this.view = message.cardView();
    this.#subjects = cardSubjects(message);
  }

  async redraw(): Promise<void> {
    const { view } = this;
    if (!view) return;
    const data = view.data();
    const drawn = JSON.stringify(data);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const html = await view.render(data);
    if (drawn !== this.#drawn) return;
    // Foundry scrolls to a new message, but does not follow one that grows.
    const following = chatLogs().filter((log) => log.isAtBottom && log.element?.contains(this));
    draw(this, html, view.handlers);
    for (const log of following) void log.scrollBottom();
  }

  connectedCallback(): void {
    const message = this.view ? undefined : game.messages.get(this.dataset.card ?? "");
    if (message) this.attach(message as unknown as CardMessage);
    this.#stopWatching = watch(() => this.redraw(), this.#subjects);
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
