// Reads what formats 1 and 2 kept of HP, SP, MEP and attributes. They stored each new value beside its entry, so of two
// writes that crossed only the later stood, and a token's bar or a macro changed the value with no entry.
import { type Books, type HistoryRow, isOld, type Move, type Stamp, type Start, type Undos } from "./entry.ts";
import { type Step, valueAfter } from "./steps.ts";

/** The entries and undo marks that a number has come through, going back from its latest write. */
function sourcesOf(key: string, latestWrite: string, stamps: readonly Stamp[]): Set<Stamp> | undefined {
  const writes = new Map<string, { source: Stamp; before: string }>();
  for (const source of stamps) {
    for (const [id, before] of Object.entries(source.writes?.[key] ?? {})) writes.set(id, { source, before });
  }
  const sources = new Set<Stamp>();
  for (let id = latestWrite; id;) {
    const write = writes.get(id);
    // A macro has taken entries out or edited them, so nothing can be told.
    if (!write) return undefined;
    writes.delete(id);
    sources.add(write.source);
    id = write.before;
  }
  return sources;
}

/** Marks each change and each undo that its number has not come through. */
export function markOverwritten(history: readonly HistoryRow[], { undone, latestWrites }: Books): void {
  for (const [key, latestWrite] of Object.entries(latestWrites)) {
    const stamps = [...history, ...Object.values(undone)].filter((stamp) => stamp?.writes?.[key]);
    const sources = sourcesOf(key, latestWrite, stamps);
    if (!sources) continue;
    for (const row of history) {
      const undo = undone[row.id];
      // Format 1 kept no writes, so what it saved is taken to have counted.
      if (!(row.writes?.[key] ?? undo?.writes?.[key])) continue;
      if (row.writes && !sources.has(row)) (row.overwritten ??= []).push(key);
      else if (undo && isOld(undo) && !sources.has(undo)) (row.undoOverwritten ??= []).push(key);
    }
  }
}

/** The row of a step that no entry holds, and that so cannot be undone. */
const UNRECORDED: HistoryRow = {
  id: "",
  order: 0,
  time: 0,
  user: "",
  cause: "adjust",
  note: "",
  changes: [],
  undone: false,
};

/**
 * Today's steps for a number's old entries. They come to its start, and to what it would have been if one is now undone.
 * Where one entry ends at 22 and the next begins at 19, a step of −3 stands for what the bar did.
 */
export function upgradeSteps(key: string, old: readonly Step[], start: Start, undos: Undos): Step[] {
  let value = old[0]?.change.from ?? start.max ?? start.value;
  const steps: Step[] = [{ row: UNRECORDED, change: { by: 0, to: value } }];
  const capAt = (reached: number): number | null => (start.max === null ? null : Math.max(start.max, reached));
  function add(row: HistoryRow, change: Move): void {
    steps.push({ row, change });
    value = valueAfter(value, change);
  }
  function reach(to: number): void {
    // An attribute has no maximum and no bar, so only a total can have moved it.
    if (to !== value) add(UNRECORDED, { by: to - value, ...(start.max === null ? { to } : { max: capAt(to) }) });
  }

  let latestUndo = -1;
  for (const { row, change } of old) {
    if (row.overwritten?.includes(key)) continue;
    const mark = row.undone ? undos[row.id] : undefined;
    const wasUndone = mark !== undefined && isOld(mark);
    // An entry's `from` is out of date if an earlier entry was undone after it.
    if (change.from !== undefined && row.order > latestUndo) reach(change.from);
    const reached = (change.from ?? value) + change.by;
    if (wasUndone) latestUndo = Math.max(latestUndo, mark.order ?? Infinity);
    else if (row.cause === "rest") add(row, { ...change, full: true, max: reached });
    else add(row, row.cause === "heal" ? { ...change, max: capAt(reached) } : change);
  }
  reach(start.value);
  return steps;
}
