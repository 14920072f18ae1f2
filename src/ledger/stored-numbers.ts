// HP, SP, MEP and attributes are stored numbers, for token bars and modules. An entry only records the change that was
// sent with it.
import { isResource, raisedWithin } from "../rules/changes.ts";
import type { AttributeChange, HistoryRow, StoredChange, StoredResourceChange, Undos } from "./entry.ts";

export type NumberChange = StoredResourceChange | AttributeChange;

export function isNumberChange(change: StoredChange): change is NumberChange {
  return change.type === "attribute" || isResource(change.type);
}

function isSameNumber(a: NumberChange, b: NumberChange): boolean {
  return a.type === "attribute" && b.type === "attribute" ? a.attribute === b.attribute : a.type === b.type;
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
  const changeIn = ({ changes }: HistoryRow): NumberChange | undefined =>
    changes.filter(isNumberChange).find((other) => isSameNumber(change, other));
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
