// Keeps a user's place while the page changes under them.

let isChanging = false;

/** Whether the focus is leaving a field only because a redraw has moved it. */
export function isFocusMoving(): boolean {
  return isChanging;
}

function ancestorsOf(element: HTMLElement, root: HTMLElement): HTMLElement[] {
  const { parentElement: parent } = element;
  return parent && parent !== root ? [parent, ...ancestorsOf(parent, root)] : [];
}

/** What the user asked for may come late. It must not take the focus from a field that they have gone on to. */
export function isSavedField(focused: Element | null): boolean {
  return focused?.matches(":is(input[type=text], textarea)[data-change]") ?? false;
}

/** Lets something that is no control hold the focus, so that Tab goes on from there. */
export function restFocusOn(element: HTMLElement | null | undefined): void {
  element?.setAttribute("tabindex", element.getAttribute("tabindex") ?? "-1");
  element?.focus({ preventScroll: true });
}

/**
 * Makes a change, and puts back the focus and the selection. If the focused control has gone, its row takes the focus.
 * Its successor does not, since a second Enter on Apply would then undo it.
 */
export function keepingFocus(root: HTMLElement, change: () => void): void {
  const focused = root.ownerDocument.activeElement as HTMLInputElement | null;
  if (!focused || !root.contains(focused)) return change();
  const { value, selectionStart: start, selectionEnd: end, selectionDirection } = focused;
  const rows = ancestorsOf(focused, root);
  isChanging = true;
  try {
    change();
    if (!focused.isConnected) return restFocusOn(rows.find(({ isConnected }) => isConnected));
    if (root.ownerDocument.activeElement !== focused) focused.focus({ preventScroll: true });
  } finally {
    isChanging = false;
  }
  // Only a field of text has a selection.
  if (typeof start !== "number" || typeof end !== "number") return;
  if (end - start === value.length && focused.value !== value) focused.select();
  else if (focused.selectionStart !== start || focused.selectionEnd !== end)
    focused.setSelectionRange(start, end, selectionDirection ?? undefined);
}
