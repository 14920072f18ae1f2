import { type Data, isPlain } from "../../common/objects.ts";
import { track } from "../activity.ts";
import { Hooks } from "../hooks.ts";
import { localizeLabel } from "../i18n.ts";
import { notModelled, strict } from "../strict.ts";
import { bindContextMenu, type ContextMenuEntry } from "./context-menu.ts";
import { closeEmptyWindows, pageOf } from "./detached.ts";
import { type Position, WindowFrame, type WindowOptions } from "./window-frame.ts";

type Action = (this: never, event: MouseEvent, target: HTMLElement) => unknown;
type FormHandler = (this: never, event: Event, form: HTMLFormElement, data: { object: Data }) => unknown;

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  position: Position;
  actions: Record<string, Action>;
  form: { handler?: FormHandler; submitOnChange?: boolean; closeOnSubmit?: boolean };
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  window?: { title?: string; windowId?: string };
}

export const instances = new Map<string, ApplicationV2>();
let lastAppId = 0;

/** Unlike a document update, this joins arrays, so a subclass adds to its parent's classes. */
function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const held = target[key];
    if (Array.isArray(value)) target[key] = [...((held as unknown[] | undefined) ?? []), ...(value as unknown[])];
    else target[key] = isPlain(value) ? mergeOptions(isPlain(held) ? held : {}, value) : value;
  }
  return target;
}

function inheritanceChain(Class: typeof ApplicationV2): (typeof ApplicationV2)[] {
  return Class === ApplicationV2
    ? [Class]
    : [Class, ...inheritanceChain(Object.getPrototypeOf(Class) as typeof ApplicationV2)];
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { title: "", icon: "", resizable: false, contentTag: "section", contentClasses: [] },
    position: { width: "auto", height: "auto" },
    actions: {},
    form: {},
  };

  readonly options: AppOptions;
  readonly position: Position;
  #frame: WindowFrame | undefined;
  #state: "closed" | "rendering" | "rendered" = "closed";
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return localizeLabel(this.options.window.title);
  }

  /** Null until the first render and after closing. */
  get element(): HTMLElement {
    return (this.#frame?.element ?? null) as HTMLElement;
  }

  get window(): Partial<WindowFrame> {
    return this.#frame ?? {};
  }

  /** False while a render is under way, the first or a later one. */
  get rendered(): boolean {
    return this.#state === "rendered";
  }

  /** Renders and closes are queued, so awaiting either from inside a render never returns. */
  render(options: RenderOptions | boolean = {}): Promise<this> {
    return this.#enqueue(() => this.#render(typeof options === "boolean" ? { force: options } : { ...options }));
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#frame) return;
      await this._preClose(options);
      this.element.remove();
      this.#frame = undefined;
      this.#state = "closed";
      instances.delete(this.id);
      this._onClose(options);
      this.#callHooks("close");
      closeEmptyWindows();
    });
  }

  detachWindow(): Promise<this> {
    return this.render({ window: { windowId: this.id } });
  }

  attachWindow(): Promise<this> {
    return this.#enqueue(() => this.#moveTo(undefined));
  }

  bringToFront(): void {
    if (!this.#frame) throw new Error("A window that is not open cannot be brought to the front.");
    this.#frame.raise();
  }

  setPosition(position: Position = {}): void {
    this.#frame?.place(position);
  }

  _initializeApplicationOptions(given: Data): AppOptions {
    const classes = inheritanceChain(this.constructor as typeof ApplicationV2).reverse();
    const layers = classes
      .filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"))
      .map((Class) => Class.DEFAULT_OPTIONS);
    return { ...[...layers, given].reduce(mergeOptions, {}), uniqueId: String(++lastAppId) } as AppOptions;
  }

  _canRender(_options: RenderOptions): boolean | void {}

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}

  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}

  async _preClose(_options: Data): Promise<void> {}

  _onClose(_options: Data): void {}

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  _createContextMenu(
    handler: () => ContextMenuEntry[],
    selector: string,
    { fixed, hookName, parentClassHooks }: { fixed?: boolean; hookName?: string; parentClassHooks?: boolean },
  ): void {
    if (!fixed || !hookName || parentClassHooks !== false) throw notModelled("context menu with these options");
    const entries = handler.call(this);
    Hooks.callAll(hookName, this, entries);
    bindContextMenu(this.element, selector, entries);
  }

  _onChangeForm(config: AppOptions["form"], event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: AppOptions["form"], event: Event): Promise<void> {
    event.preventDefault();
    const form = this.element as HTMLFormElement;
    await config.handler?.call(this as never, event, form, { object: Object.fromEntries(new FormData(form)) });
    if (config.closeOnSubmit) await this.close();
  }

  #enqueue(work: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return track(done.then(() => this));
  }

  async #render(options: RenderOptions): Promise<void> {
    const isFirstRender = (options.isFirstRender = this.#state === "closed");
    if ((isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);

    this.#state = "rendering";
    const frame = (this.#frame ??= this.#makeFrame());
    try {
      // On a first render the content is filled before the window is on the page, so nothing can take focus yet.
      this._replaceHTML(await this._renderHTML(context, options), frame.content, options);
    } catch (error) {
      if (isFirstRender) this.#frame = undefined;
      throw error;
    } finally {
      this.#state = this.#frame ? "rendered" : "closed";
    }
    if (options.window?.title !== undefined) frame.title.textContent = options.window.title;

    if (isFirstRender) {
      // A second window with the same id replaces the first on the page, without closing it.
      document.getElementById(this.id)?.remove();
      instances.set(this.id, this);
      await this.#moveTo(options.window?.windowId);
      await this._onFirstRender(context, options);
    } else if (options.window?.windowId && options.window.windowId !== frame.windowId) {
      await this.#moveTo(options.window.windowId);
    } else if (options.force) {
      frame.raise();
    }
    await this._onRender(context, options);
    this.#callHooks("render", frame.element, context, options);
  }

  async #moveTo(windowId: string | undefined): Promise<void> {
    const frame = this.#frame;
    if (!frame) return;
    frame.windowId = windowId;
    (await pageOf(windowId)).body.append(frame.element);
    frame.open();
    closeEmptyWindows();
  }

  #makeFrame(): WindowFrame {
    const { tag, classes, form, window: windowOptions } = this.options;
    const element = document.createElement(tag);
    element.id = this.id;
    element.classList.add("application", ...classes);
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    if (tag === "form") {
      element.addEventListener("submit", (event) => void this._onSubmitForm(form, event));
      element.addEventListener("change", (event) => this._onChangeForm(form, event));
    }
    return new WindowFrame(element, this.position, windowOptions);
  }

  /** A handler in `actions` runs only for the main mouse button. `_onClickAction` runs for any button. */
  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const name = target?.dataset.action;
    if (!target || !name) return;
    if (name === "tab" || name === "toggleControls") throw notModelled(`core action "${name}", which Foundry reserves`);
    const action = this.options.actions[name];
    if (name === "close") void this.close();
    else if (name === "detach") void (this.window.windowId ? this.attachWindow() : this.detachWindow());
    else if (!action) this._onClickAction(event, target);
    else if (event.button === 0) action.call(this as never, event, target);
  }

  #callHooks(event: string, ...args: unknown[]): void {
    for (const { name } of inheritanceChain(this.constructor as typeof ApplicationV2))
      Hooks.callAll(event + name, this, ...args);
  }
}
strict(ApplicationV2.prototype, "ApplicationV2");
