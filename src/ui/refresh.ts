interface Watcher {
  redraw: () => unknown;
  /** Left out by one that shows too much of the world to list, such as the party board. */
  subjects: readonly string[] | undefined;
}

const watchers = new Set<Watcher>();
/** What has changed in this tick, if anything has. */
let changed: { everything: boolean; subjects: Set<string> } | undefined;

/**
 * Calls back when one of the subjects changes or, with none given, when anything does. `world/subjects.ts` says what a
 * subject is. Gives a function that stops.
 */
export function watch(redraw: () => unknown, subjects?: readonly string[]): () => void {
  const watcher = { redraw, subjects };
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

function flush(): void {
  const batch = changed;
  changed = undefined;
  for (const { redraw, subjects } of watchers) {
    const isStale = !subjects || batch?.everything || subjects.some((subject) => batch?.subjects.has(subject));
    // Each in a task of its own, so that one that throws stops no other.
    if (isStale) queueMicrotask(redraw);
  }
}

/** Redraws our windows, and the cards about these subjects, or else every card. Calls in one tick give one redraw. */
export function refresh(subjects?: readonly string[]): void {
  if (!changed) queueMicrotask(flush);
  changed ??= { everything: false, subjects: new Set() };
  changed.everything ||= !subjects;
  for (const subject of subjects ?? []) changed.subjects.add(subject);
}
