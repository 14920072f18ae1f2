// HP and SP are stored values, for token bars and modules. An entry only records the change that was sent with it.
import { raisedWithin, type Resource } from "../rules/changes.ts";
import { changeOf, type HistoryRow, type Undos } from "./entry.ts";

/**
 * The value that HP or SP have once an entry is undone. Like healing, an undo stops at the maximum.
 * A typed total hides every change before it, so undoing one of those takes effect only when the total is undone too.
 */
export function resourceAfterUndo(
  resource: Resource,
  { value, max }: { value: number; max: number },
  row: HistoryRow,
  history: readonly HistoryRow[],
  undos: Undos,
): number {
  const isTotal = (other: HistoryRow): boolean => !other.undone && changeOf(other, resource)?.to !== undefined;
  const position = history.indexOf(row);
  if (history.findLastIndex(isTotal) > position) return value;

  const earlier = isTotal(row) ? history.slice(0, position) : [];
  const hidden = earlier
    .slice(earlier.findLastIndex(isTotal) + 1)
    .filter(({ id }) => (undos[id]?.order ?? 0) >= row.order);
  const by = [row, ...hidden].reduce((sum, other) => sum + (changeOf(other, resource)?.by ?? 0), 0);
  return raisedWithin(value, -by, max);
}
