import { chatLogs } from "../foundry/v14.ts";
import { LiveElement, type LiveView } from "../ui/live-element.ts";
import { cardSubjects } from "../world/subjects.ts";

export const CARD_TAG = "lok-card";

/** A message of ours. It has no view if this user may not read it. */
type CardMessage = ChatMessage.Implementation & { cardView(): LiveView | undefined };

/** A card in the log, a pop-out or a notification. No redraw writes anything or scans the log. */
export class CardElement extends LiveElement {
  #alias: string | undefined;

  /** Ties the element to its message. `data-card` lets a copy that a module makes from its HTML find the message too. */
  attach(message: CardMessage): void {
    this.className = "lok";
    this.dataset.card = message.id ?? "";
    this.#alias = message.speaker.actor ? message.speaker.alias : undefined;
    this.view = message.cardView();
    this.subjects = cardSubjects(message);
  }

  /** Foundry scrolls to a new message, but does not follow one that grows. */
  protected override show(html: string, view: LiveView): void {
    const following = chatLogs().filter((log) => log.isAtBottom && log.element?.contains(this));
    super.show(html, view);
    // The message's own header names its speaker, so the card shows the name again only to add to it.
    this.toggleAttribute("data-has-speaker", this.querySelector(".lok-actor span")?.textContent === this.#alias);
    for (const log of following) void log.scrollBottom();
  }

  override connectedCallback(): void {
    const message = this.view ? undefined : game.messages.get(this.dataset.card ?? "");
    if (message) this.attach(message as unknown as CardMessage);
    super.connectedCallback();
    queueMicrotask(() => this.#removeTwins());
  }

  /** When two tabs post one card, Foundry stores one message but announces it twice. */
  #removeTwins(): void {
    const message = this.closest<HTMLElement>("[data-message-id]");
    const twins = message?.parentElement?.querySelectorAll(`:scope > [data-message-id="${message.dataset.messageId}"]`);
    for (const twin of [...(twins ?? [])].slice(0, -1)) twin.remove();
  }
}
