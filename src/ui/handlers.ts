// Sends events to their handlers. One gesture is one action, and a click leaves no focus behind for a hotkey to land on.
import { notify, showRefusals } from "../foundry/refusal.ts";
import { updateSignedPreview } from "./signed-preview.ts";

/** The element that was clicked or changed. `value` and `checked` mean something on fields only. */
export type Control = HTMLInputElement;

/** Handlers by the name in a `data-click`, `data-change`, `data-input`, `data-submit` or `data-dragstart` attribute. */
export type Handlers<Name extends string> = Record<Name, (control: Control, event: Event) => unknown>;

/** Whether a click is the second half of a double click, or a key is repeating because it is held. */
export function isRepeat(event: Event): boolean {
  return event.type === "click" ? (event as MouseEvent).detail > 1 : (event as Partial<KeyboardEvent>).repeat === true;
}

/**
 * After a click with a pointer, takes the focus off the button. Space would press it again, and Foundry stops its
 * hotkeys while a button in a form has the focus. A keyboard user keeps their place, as does a `data-keep-focus` form.
 */
export function dropPointerFocus(event: Event): void {
  if (event.type !== "click" || !(event as MouseEvent).detail) return;
  const { activeElement } = (event.target as Element).ownerDocument;
  const isPressable = activeElement?.matches("button, summary, [role=button], [type=checkbox]");
  if (isPressable && !activeElement?.closest("[data-keep-focus]")) (activeElement as HTMLElement).blur();
}

/** Shift and a click ask for modifiers, as in most systems. */
export function wantsModifiers(event: Event): boolean {
  return (event as Partial<MouseEvent>).shiftKey === true;
}

const committed = new WeakMap<Element, string>();

export function idOf(control: Control): string {
  return control.dataset.id ?? "";
}

/** Ignores a button until its last press is over, so that an impatient click on a slow connection does not act twice. */
export function oneAtATime(handler: Handlers<string>[string]): Handlers<string>[string] {
  const busy = new Set<string>();
  return async (button, event) => {
    const id = idOf(button);
    if (busy.has(id)) return;
    busy.add(id);
    try {
      await handler(button, event);
    } finally {
      busy.delete(id);
    }
  };
}

/** What a field puts in a window's draft, under its own name. */
export function draftOf({ name, type, checked, value }: Control): Record<string, string | boolean> {
  return { [name]: type === "checkbox" ? checked : value };
}

/** Whether a field holds text that is neither what was drawn nor what has just been sent to be saved. */
export function isHalfTyped(field: HTMLInputElement | HTMLTextAreaElement): boolean {
  return field.value !== field.defaultValue && field.value !== committed.get(field);
}

function restore(control: Control): void {
  if (control.type === "checkbox") control.checked = control.defaultChecked;
  else if (control.matches("input, textarea")) control.value = control.defaultValue;
  else for (const option of control.querySelectorAll("option")) option.selected = option.defaultSelected;
}

/** `data-repeat` counts every click of a quick run. `data-repeat="pairs"` counts each double click as one. */
function allowsRepeat({ dataset: { repeat } }: Control, { detail }: MouseEvent): boolean {
  return repeat === "pairs" ? detail % 2 === 1 : repeat !== undefined;
}

function onKeyDown(event: KeyboardEvent): void {
  // Foundry binds Tab and Space for the whole page, which would take them from our buttons.
  if (event.key === "Tab" || event.key === " ") event.stopPropagation();
  const target = event.target as Element;
  if (event.key !== "Enter" || event.isComposing || !target.matches("button, input")) return;
  // A sheet is a form already, so its inner forms are `data-enter` elements, in which Enter presses the first button.
  const button = target.matches("input") ? target.closest("[data-enter]")?.querySelector("button") : undefined;
  if (button || isRepeat(event)) event.preventDefault();
  if (!isRepeat(event)) button?.click();
}

async function handle(event: Event, handlers: Handlers<string>): Promise<void> {
  if (event.type === "input") committed.delete(event.target as Element);
  const control = (event.target as Element).closest<Control>(`[data-${event.type}]`);
  // A biography is a user's HTML, in which these attributes mean nothing.
  if (!control || control.closest(".lok-biography")) return;
  const name = control.dataset[event.type] ?? "";
  const handler = Object.hasOwn(handlers, name) ? handlers[name] : undefined;
  if (!handler) throw new Error(`data-${event.type}="${name}" names no handler.`);
  if (event.type === "submit") event.preventDefault();
  if (control.ariaDisabled === "true") return notify("warn", control.dataset.tooltipText ?? "");
  if (isRepeat(event) && !allowsRepeat(control, event as MouseEvent)) return;
  if (event.type === "change") committed.set(control, control.value);
  const accepted = await showRefusals(() => handler(control, event));
  if (!accepted && event.type === "change") restore(control);
}

/** Sends the events within an element to their handlers, and shows any refusal. */
export function listen(root: HTMLElement, handlers: Handlers<string>): void {
  root.addEventListener("click", dropPointerFocus);
  for (const type of ["input", "change", "focusout"]) root.addEventListener(type, updateSignedPreview);
  for (const type of ["click", "change", "input", "submit", "dragstart"]) {
    root.addEventListener(type, (event) => void handle(event, handlers));
  }
  root.addEventListener("keydown", onKeyDown);
}
