// HP, SP, MEP and attributes are stored numbers, for token bars and modules. An entry only records the change that was
// sent with it.
import { ATTRIBUTE_PREFIX } from "../rules/attributes.ts";
import { isResource, raisedWithin } from "../rules/changes.ts";
import type { AttributeChange, HistoryRow, StoredChange, StoredResourceChange, Undos } from "./entry.ts";

export type NumberChange = StoredResourceChange | AttributeChange;

export function isNumberChange(change: StoredChange): change is NumberChange {
  return change.type === "attribute" || isResource(change.type);
}

/** `hp`, `sp`, `mep`, or `attr:int`. */
export function numberKeyOf(change: NumberChange): string {
  return change.type === "attribute" ? ATTRIBUTE_PREFIX + change.attribute : change.type;
}

/** By a stored number's key, the id of the entry that last changed it, or an `undoLink`. It is written with the number. */
export type LatestChanges = Record<string, string>;

/** An entry's changes to stored numbers, without those that were overwritten. */
export function numberChangesOf({ changes, overwritten = [] }: HistoryRow): NumberChange[] {
  return changes.filter(isNumberChange).filter((change) => !overwritten.includes(numberKeyOf(change)));
}

/** What stands for the undo of an entry in `LatestChanges` and in `after`. */
export function undoLink(entryId: string): string {
  return `undo ${entryId}`;
}

/** By each entry or undo that wrote a number, the one that it came after. */
function linksOf(key: string, history: readonly HistoryRow[], undos: Undos): Map<string, string> {
  const links = new Map<string, string>();
  for (const { id, changes } of history) {
    const after = changes.filter(isNumberChange).find((change) => numberKeyOf(change) === key)?.after;
    const undoneAfter = undos[id]?.after?.[key];
    if (after !== undefined) links.set(id, after);
    if (undoneAfter !== undefined) links.set(undoLink(id), undoneAfter);
  }
  return links;
}

/**
 * Of two writes to one number, Foundry keeps the later, though both entries survive. Going back from the latest write,
 * through the one that each came after, passes every change and undo that counted. The rest are marked.
 */
export function markOverwritten(history: readonly HistoryRow[], undos: Undos, latest: LatestChanges): void {
  for (const [key, head] of Object.entries(latest)) {
    const links = linksOf(key, history, undos);
    const counted = new Set<string>();
    for (let id: string | undefined = head; id && !counted.has(id); id = links.get(id)) counted.add(id);
    // A macro has taken entries out, so nothing can be told.
    if ([...counted].some((id) => !links.has(id))) continue;
    for (const row of history.filter(({ id }) => links.has(id))) {
      if (!counted.has(row.id)) (row.overwritten ??= []).push(key);
      else if (row.undone && !counted.has(undoLink(row.id))) (row.undoOverwritten ??= []).push(key);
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
  const changeIn = (other: HistoryRow): NumberChange | undefined =>
    numberChangesOf(other).find((candidate) => numberKeyOf(candidate) === numberKeyOf(change));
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
