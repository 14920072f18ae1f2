import { show } from "../foundry/detached.ts";
import { areDiceRolling } from "../foundry/dice-so-nice.ts";
import { t } from "../foundry/i18n.ts";
import { isSavedField } from "./controls/focus.ts";
import { takeTurn } from "./controls/turns.ts";
import { draw } from "./draw.ts";
import type { Handlers } from "./handlers.ts";
import { confirm, type Matter } from "./prompts.ts";
import { refresh, watch } from "./refresh.ts";
import { renderView, type Template } from "./templates.ts";

const { ApplicationV2 } = foundry.applications.api;
type Application = foundry.applications.api.ApplicationV2;
type Options = foundry.applications.api.ApplicationV2.DefaultOptions;

/**
 * Our open windows, by id. Foundry's own list has a window only once it is drawn, which a second quick click can
 * beat.
 */
const opened = new Map<string, Application>();

/** A window that is one template, drawn from `view()` and kept up to date while it is open. */
export abstract class LokWindow<View extends object> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = { classes: ["lok"] };

  protected abstract readonly template: Template<View>;
  protected abstract readonly handlers: Handlers<string>;
  #stopWatching: (() => void) | undefined;
  #opener: Element | null = null;
  #isClosing = false;
  /** How far a long write has got, while one is under way. */
  protected progress: { step: number; steps: number } | undefined;

  protected abstract view(): View | Promise<View>;

  /** Opens the window, or brings forward the one of the same id that is already open. */
  open(): Promise<unknown> {
    const app = opened.get(this.id) ?? this;
    opened.set(this.id, app);
    return show(app);
  }

  protected readonly showProgress = (step: number, steps: number): Promise<unknown> => {
    this.progress = { step, steps };
    return this.render();
  };

  /** Whether the user has entered something here that would be lost with the window, and be a chore to enter again. */
  protected get holdsWork(): boolean {
    return false;
  }

  /** Whether what the window is about has gone, or is no longer this user's. It then closes. */
  protected get isOver(): boolean {
    return false;
  }

  /** For a question that this window asks. */
  protected get matter(): Matter {
    return { id: this.id, isOver: () => opened.get(this.id) !== this };
  }

  override async close(options?: Parameters<Application["close"]>[0]): Promise<this> {
    // What is being saved is not lost.
    if (this.holdsWork) await takeTurn("press", () => undefined);
    const question = t("LOK.Window.Discard", { title: this.title });
    const mayClose = !this.holdsWork || this.matter.isOver?.() || (await confirm(this.title, question, this.matter));
    return mayClose ? this.dismiss(options) : this;
  }

  /** Closes with no question. A field that has the focus is left first, so that it is saved. */
  protected async dismiss(options?: Parameters<Application["close"]>[0]): Promise<this> {
    this.element?.querySelector<HTMLElement>(":focus")?.blur();
    await super.close(options);
    return this;
  }

  /** Closes the window and acts, once. Closing takes a moment, in which Enter could be pressed again. */
  protected async closeAnd(act: () => unknown): Promise<void> {
    if (this.#isClosing) return;
    this.#isClosing = true;
    await Promise.all([this.dismiss().finally(() => (this.#isClosing = false)), act()]);
  }

  protected override async _renderHTML(): Promise<string> {
    return renderView(this.template, await this.view());
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    draw(content, html, { handlers: this.handlers, redraw: () => this.render() });
  }

  protected override async _onFirstRender(...args: Parameters<Application["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.#stopWatching = watch(() => (this.isOver ? this.dismiss() : areDiceRolling() || this.onWorldChange()));
    // Foundry ignores Escape while a field has the focus, and our windows open with a field focused.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    opened.set(this.id, this);
    this.#opener = this.element.ownerDocument.activeElement;
    if (this.takesFocusFrom(this.#opener)) this.element.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  }

  protected takesFocusFrom(focused: Element | null): boolean {
    return !isSavedField(focused);
  }

  protected override async _onRender(...args: Parameters<Application["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    // A window that grows with its content could otherwise push its buttons off the screen.
    if (this.options.position.height === "auto") this.setPosition({ height: "auto" });
  }

  protected onWorldChange(): unknown {
    return this.render();
  }

  protected override _onClose(...args: Parameters<Application["_onClose"]>): void {
    super._onClose(...args);
    opened.delete(this.id);
    this.#stopWatching?.();
    // A question of this window's goes with it.
    if (this.holdsWork) refresh([]);
    // Returns the focus to where it was before the window opened, unless the user has moved it since.
    const page = this.#opener?.ownerDocument;
    if (page && page.activeElement === page.body) (this.#opener as HTMLElement).focus();
  }
}
