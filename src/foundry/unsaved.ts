// What the server did not take, kept in this tab so that nobody has to roll, pay or type it a second time.

export interface Unsaved {
  /** A later item with the same id replaces this one. */
  id: string;
  /** What was saved and what was not. */
  message: string;
  /** The user's own text, for them to copy. */
  typed?: string;
  /** Sends it once more. This is always safe, even if the first write did arrive. */
  resend: { label: string; send: () => Promise<unknown> };
}

export const unsaved = new Map<string, Unsaved>();
let announce: (() => unknown) | undefined;

/** Sets the one function that shows the list, whenever it grows. */
export function onUnsaved(listener: () => unknown): void {
  announce = listener;
}

export function keepUnsaved(item: Unsaved): void {
  unsaved.set(item.id, item);
  announce?.();
}
