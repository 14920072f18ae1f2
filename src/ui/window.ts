import { draw, renderView } from "./draw.ts";
import { type Control, draftOf, type Handlers } from "./handlers.ts";
import { watch } from "./refresh.ts";

const { ApplicationV2 } = foundry.applications.api;
type LokBase = foundry.applications.api.ApplicationV2;
type Options = foundry.applications.api.ApplicationV2.DefaultOptions;

/** By id. Foundry lists a window only once it is drawn, which is too late for a second quick click. */
const opened = new Map<string, LokBase>();

/** A window that is one template, drawn from `view()` and kept up to date while it is open. */
export abstract class LokWindow<Draft extends object = object> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = { classes: ["lok"] };

  protected abstract readonly template: string;
  protected abstract readonly handlers: Handlers;
  /** What has been typed and ticked so far. */
  protected abstract readonly draft: Draft;
  #stopWatching: (() => void) | undefined;
  #opener: Element | null = null;

  protected abstract view(): object;

  /** Opens the window, or brings forward the one of the same id that is already open. */
  open(): Promise<unknown> {
    const app = opened.get(this.id) ?? this;
    opened.set(this.id, app);
    return app.render({ force: true });
  }

  /** A handler that copies a field into the draft, under the field's name. */
  protected readonly edit = (field: Control): Promise<unknown> => {
    Object.assign(this.draft, draftOf(field));
    return this.render();
  };

  protected override _renderHTML(): Promise<string> {
    return renderView(this.template, { rootId: this.id, ...this.draft, ...this.view() });
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    draw(content, html, { edit: this.edit, ...this.handlers });
  }

  protected override async _onFirstRender(...args: Parameters<LokBase["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.#stopWatching = watch(() => this.onWorldChange());
    // Foundry leaves Escape alone while a field has the focus, and ours open with one focused.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    this.#opener = document.activeElement;
    this.element.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  }

  protected onWorldChange(): unknown {
    return this.render();
  }

  protected override _onClose(...args: Parameters<LokBase["_onClose"]>): void {
    super._onClose(...args);
    opened.delete(this.id);
    this.#stopWatching?.();
    // Back to where a keyboard user was, unless they have gone elsewhere.
    if (document.activeElement === document.body) (this.#opener as HTMLElement | null)?.focus();
  }
}
