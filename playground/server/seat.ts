import { button, el } from "../common/dom.ts";

/** One user's browser tab: an iframe named after them, under a small bar of controls. */
export class Seat {
  readonly element: HTMLElement;
  isPresent = false;
  /** Set from the moment a page starts to load until its `ready` hook has run. */
  starting: { promise: Promise<void>; settle(error?: unknown): void } | undefined;
  readonly #frame: HTMLIFrameElement;
  readonly #presence: HTMLButtonElement;

  constructor(
    readonly name: string,
    togglePresence: () => unknown,
  ) {
    this.#frame = el("iframe", { name, title: `${name}'s screen` });
    this.#presence = button("Leave", togglePresence);
    const widen = button("Widen", () => {
      const wide = this.element.classList.toggle("wide");
      widen.textContent = wide ? "Side by side" : "Widen";
    });
    const bar = el("div", { class: "seat-bar" }, el("h2", {}, name), this.#presence, widen);
    this.element = el("section", { class: "seat", "aria-label": name }, bar, this.#frame);
  }

  open(): Promise<void> {
    this.#show(true, new URL("seat.html", document.baseURI).href);
    return this.expectStart();
  }

  close(): void {
    this.#show(false, "about:blank");
    this.starting?.settle();
  }

  expectStart(): Promise<void> {
    if (this.starting) return this.starting.promise;
    let settle!: (error?: unknown) => void;
    const promise = new Promise<void>((resolve, reject) => {
      settle = (error) => {
        this.starting = undefined;
        if (error) reject(error);
        else resolve();
      };
    });
    this.starting = { promise, settle };
    return promise;
  }

  #show(present: boolean, url: string): void {
    this.isPresent = present;
    this.#presence.textContent = present ? "Leave" : "Join";
    this.element.classList.toggle("away", !present);
    this.#frame.contentWindow?.location.replace(url);
  }
}
