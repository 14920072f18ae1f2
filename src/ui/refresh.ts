const watchers = new Set<() => unknown>();
let queued = false;

/** Calls back whenever something that a card or window shows may have changed. Gives a function that stops. */
export function watch(redraw: () => unknown): () => void {
  watchers.add(redraw);
  return () => void watchers.delete(redraw);
}

/** Redraws every card and window that is on screen. Several calls in one tick give one redraw. */
export function refresh(): void {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    // Each in a task of its own, so that one that throws stops no other.
    for (const redraw of watchers) queueMicrotask(redraw);
  });
}
