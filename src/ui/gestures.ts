// One gesture is one action, and a click leaves no focus behind for a hotkey to land on.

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
