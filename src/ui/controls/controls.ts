// Hears the keys and clicks within one window or card, and gives each to its buttons or its fields.
import { type ControlHandler, controlOf, type Surface } from "../handlers.ts";
import { Buttons, dropPointerFocus, leftFor } from "./buttons.ts";
import { type Field, Fields, isField, type Sent } from "./fields.ts";
import { isFocusMoving } from "./focus.ts";
import { controlUnder, giveKeys } from "./keys.ts";
import { pressEnded, watchPointer } from "./pointer.ts";

const isText = (field: Field): boolean => field.matches("textarea, [type=text], [type=search]");
const isNumber = (element: Element | undefined): element is Field => element?.matches("[data-number]") ?? false;

export class Controls {
  readonly #buttons: Buttons;
  readonly fields: Fields;
  /** What the field that has the focus held when it was entered, or after its last Enter. */
  #beforeTyping = "";
  /** The control that the pointer went down on, until its click is heard. */
  #down: HTMLElement | undefined;
  /** While the pointer is down on a control, resolves when it has been let go. A redraw would take its click away. */
  pressing: Promise<void> | undefined;
  /** The drawing that waits for that. */
  heldBack: (() => void) | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly surface: Surface,
  ) {
    // A drawing that is held back is not yet on show.
    const shown = { ...surface, redraw: () => Promise.resolve(surface.redraw()).then(() => this.pressing) };
    this.#buttons = new Buttons(root, shown);
    this.fields = new Fields(root, shown);
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type], control: HTMLElement | undefined) => unknown,
    ): void => root.addEventListener(type, (event) => void listener(event, controlUnder(event, root)));

    watchPointer(document);
    on("pointerenter", () => watchPointer(root.ownerDocument));
    on("mousedown", (event, control) => this.#onMouseDown(event, control));
    on("mouseup", (event, control) => this.#onMouseUp(event, control));
    on("click", (event, control) => this.#onClick(event, control));
    on("keydown", (event, control) => this.#onKeyDown(event, control));
    on("focusin", (_event, control) => isField(control) && !isFocusMoving() && this.#onFocusIn(control));
    on("focusout", (event, control) => this.#onFocusOut(event, control));
    on("input", (event, control) => isField(control) && this.#onInput(event, control));
    on("change", (event, control) => isField(control) && this.#onChange(event, control));
    on("dragstart", (event) => this.#onDragStart(event));
  }

  /** Readies the controls of a new drawing. */
  adopt(drawing: HTMLElement): void {
    for (const control of giveKeys(drawing)) {
      if (isNumber(control)) control.style.setProperty("--lok-digits", `${control.defaultValue.length}`);
      if (isField(control)) this.fields.show(control);
      else this.#buttons.mark(control);
    }
  }

  #handlerNamed(name = ""): ControlHandler {
    const handler = Object.hasOwn(this.surface.handlers, name) ? this.surface.handlers[name] : undefined;
    if (!handler) throw new Error(`"${name}" names no handler.`);
    return handler;
  }

  #send(field: Field, event: Event): Sent {
    return this.fields.send(field, event, this.#handlerNamed(field.dataset.change ?? field.dataset.input));
  }

  #onMouseDown(event: MouseEvent, control: HTMLElement | undefined): void {
    if (event.button !== 0) return;
    if (control) leftFor.delete(control);
    this.#down = control;
    if (isNumber(control)) {
      // The browser would put the caret between two digits, or drag the row.
      event.preventDefault();
      control.focus();
      control.select();
    } else if (
      (event.target as Element).closest("button, summary, [type=checkbox], label:has([type=checkbox]), label[for]")
    ) {
      this.pressing ??= pressEnded(this.root.ownerDocument).then(() => {
        this.pressing = undefined;
        this.heldBack?.();
      });
    }
  }

  /** A browser gives no click if a button has left the page since it was pressed, as when Foundry redraws the tracker. */
  #onMouseUp(event: MouseEvent, control: HTMLElement | undefined): void {
    if (event.button !== 0 || !this.pressing || !control || control !== this.#down || isField(control)) return;
    setTimeout(() => this.#down === control && this.#onClick(event, control), 0);
  }

  #onClick(event: MouseEvent, control: HTMLElement | undefined): void {
    this.#down = undefined;
    if (control && !isField(control)) void this.#press(control, event);
    dropPointerFocus(event);
  }

  async #press(button: HTMLElement, event: MouseEvent): Promise<void> {
    // What has just been typed may be about to unlock it.
    const waiting = button.dataset.locked !== undefined && this.fields.catchingUp;
    if (waiting) await waiting;
    await this.#buttons.press(button, event, this.#handlerNamed(button.dataset.click ?? button.dataset.input));
  }

  #onInput(event: Event, field: Field): unknown {
    if (field.dataset.input) return this.fields.isNews(field) && this.#send(field, event);
    return isText(field) && this.fields.type(field);
  }

  /** For text, the browser's own `change` is no guide: it misses the same text typed again. A module's is heeded. */
  #onChange(event: Event, field: Field): unknown {
    return field.dataset.change && (!isText(field) || !event.isTrusted) && this.#send(field, event);
  }

  #onFocusIn(field: Field): void {
    this.#beforeTyping = field.value;
    if (isNumber(field) && !this.fields.isUnsent(field)) field.select();
  }

  #onFocusOut(event: FocusEvent, control: HTMLElement | undefined): void {
    if (!control || isFocusMoving()) return;
    leftFor.delete(control);
    if (!isField(control) || !this.fields.isUnsent(control)) return;
    const sent = this.#send(control, event);
    if (event.relatedTarget) leftFor.set(event.relatedTarget, sent);
  }

  #onKeyDown(event: KeyboardEvent, control: HTMLElement | undefined): void {
    const { key, repeat, isComposing } = event;
    // Foundry binds Tab and Space for the whole page, which would take them from our buttons.
    if (key === "Tab" || key === " ") event.stopPropagation();
    if (!control || isComposing) return;
    if (key === "Escape" && control.matches("input")) this.#onEscape(event, control as Field);
    const isLink = control.matches("[role=button]");
    if (key !== "Enter" && !(isLink && key === " ")) return;
    // A held key acts once, and Enter in a sheet's field must not submit its form.
    if (repeat || isLink || control.matches("input")) event.preventDefault();
    if (repeat) return;
    if (isLink) control.click();
    else if (control.matches("input")) this.#onEnter(event, control as Field);
  }

  /** Saves a field. In a draft, it presses the button that the nearest `data-enter` names. */
  #onEnter(event: KeyboardEvent, field: Field): void {
    if (this.fields.isUnsent(field)) this.#send(field, event);
    if (isNumber(field)) field.select();
    const form = field.dataset.change ? null : field.closest<HTMLElement>("[data-enter]");
    form?.querySelector<HTMLElement>(`[data-click="${form.dataset.enter}"]`)?.click();
    this.#beforeTyping = field.value;
  }

  /** Takes back what is half typed, or clears a search. With neither to do, the key goes on to close the window. */
  #onEscape(event: KeyboardEvent, field: Field): void {
    const before = field.type === "search" ? "" : this.#beforeTyping;
    const isDraft = field.dataset.input !== undefined && isText(field);
    if (isDraft ? field.value === before : !this.fields.isUnsent(field)) return;
    event.preventDefault();
    event.stopPropagation();
    if (isDraft) this.#send(Object.assign(field, { value: before }), event);
    else this.fields.restore(field);
    field.select();
  }

  #onDragStart(event: DragEvent): void {
    const row = (event.target as Element).closest?.<HTMLElement>("[data-dragstart]:not(.lok-biography *)");
    if (row) this.#handlerNamed(row.dataset.dragstart)(controlOf(row), event);
  }
}
