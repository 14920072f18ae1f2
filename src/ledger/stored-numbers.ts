// HP, SP, MEP and attributes are stored numbers, for token bars and modules. An entry only records the change that was
// sent with it.
import { ATTRIBUTE_PREFIX } from "../rules/attributes.ts";
import { isResource, raisedWithin } from "../rules/changes.ts";
import type { AttributeChange, HistoryRow, Stamp, StoredChange, StoredResourceChange, Undos } from "./entry.ts";
import { stableId } from "./stable-id.ts";

export type NumberChange = StoredResourceChange | AttributeChange;

export function isNumberChange(change: StoredChange): change is NumberChange {
  return change.type === "attribute" || isResource(change.type);
}

/** `hp`, `sp`, `mep`, or `attr:int`. */
export function numberKeyOf(change: NumberChange): string {
  return change.type === "attribute" ? ATTRIBUTE_PREFIX + change.attribute : change.type;
}

/** By a stored number's key, the id of the latest write to it. It is saved with the number. */
export type LatestWrites = Record<string, string>;

/** An entry's changes to stored numbers, without those that were overwritten. */
export function numberChangesOf({ changes, overwritten = [] }: HistoryRow): NumberChange[] {
  return changes.filter(isNumberChange).filter((change) => !overwritten.includes(numberKeyOf(change)));
}

function changeTo(key: string, row: HistoryRow): NumberChange | undefined {
  return numberChangesOf(row).find((change) => numberKeyOf(change) === key);
}

/** The id of a write to a stored number, by an entry or its undo. It is short, because each write stores two. */
export function writeId(entryId: string, writeBefore: string): string {
  return stableId(entryId, writeBefore).slice(0, 8);
}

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

/**
 * Of two writes to one number, Foundry keeps the later, though both entries survive. This marks each change and each
 * undo that the number has not come through.
 */
export function markOverwritten(history: readonly HistoryRow[], undos: Undos, latest: LatestWrites): void {
  const stamps = [...history, ...history.flatMap(({ id }) => undos[id] ?? [])].filter(({ writes }) => writes);
  for (const [key, latestWrite] of Object.entries(latest)) {
    const sources = sourcesOf(key, latestWrite, stamps);
    if (!sources) continue;
    for (const row of history) {
      const undo = undos[row.id];
      // Format 1 kept no writes, so what it saved is taken to have counted.
      if (!(row.writes?.[key] ?? undo?.writes?.[key]) || !changeTo(key, row)) continue;
      if (row.writes && !sources.has(row)) (row.overwritten ??= []).push(key);
      else if (undo && !sources.has(undo)) (row.undoOverwritten ??= []).push(key);
    }
  }
}

/**
 * What a number comes to once one change of an entry is undone. Like healing, an undo stops at the maximum.
 * A typed total hides every change before it, so undoing one of those takes effect only when the total is undone too.
 */
export function numberAfterUndo(
  change: NumberChange,
  { value, max }: { value: number; max: number | null },
  row: HistoryRow,
  history: readonly HistoryRow[],
  undos: Undos,
): number {
  const changeIn = (other: HistoryRow): NumberChange | undefined => changeTo(numberKeyOf(change), other);
  const isTotal = (other: HistoryRow): boolean => !other.undone && changeIn(other)?.to !== undefined;
  const position = history.indexOf(row);
  if (history.findLastIndex(isTotal) > position) return value;

  const earlier = isTotal(row) ? history.slice(0, position) : [];
  const hidden: HistoryRow[] = [];
  // An earlier total that this one hid was itself hiding whatever had been undone since it was typed.
  let hiddenSince = row.order;
  for (const other of earlier.slice(earlier.findLastIndex(isTotal) + 1).toReversed()) {
    if ((undos[other.id]?.order ?? 0) < hiddenSince) continue;
    hidden.push(other);
    if (changeIn(other)?.to !== undefined) hiddenSince = other.order;
  }
  const by = [row, ...hidden].reduce((sum, other) => sum + (changeIn(other)?.by ?? 0), 0);
  // A typed total goes back to what it replaced, even if that was above the maximum.
  return raisedWithin(
    value,
    -by,
    max === null ? null : Math.max(max, change.to === undefined ? max : (change.from ?? max)),
  );
}
