// A total or a rest would swallow a hit that was still on its way. So it lists what its writer had seen, and any other
// recent change to its number counts after it.
import type { Entry, HistoryRow, StoredChange } from "./entry.ts";
import { isNumberChange, numberKeyOf } from "./number-keys.ts";

/** How many entries one user can make while another's is on its way. */
const RECENT = 20;

function numbersIn({ changes }: { changes: readonly StoredChange[] }): string[] {
  return changes.flatMap((change) =>
    isNumberChange(change) ? numberKeyOf(change) : "by" in change ? change.item : [],
  );
}

/** Adds `seen` to a new entry that is a total or a rest. */
export function withSeen(entry: Entry, history: readonly HistoryRow[]): Entry {
  if (!entry.changes.some((change) => "to" in change || "full" in change)) return entry;
  const numbers = numbersIn(entry);
  const recent = history.filter(({ order }) => order >= entry.order - RECENT);
  const seen = recent.filter((row) => numbersIn(row).some((key) => numbers.includes(key)));
  return { ...entry, seen: seen.map(({ id }) => id) };
}

/** The rows in the order in which they count. One that moves takes the order of the total that it crossed. */
export function inTurn(history: readonly HistoryRow[]): HistoryRow[] {
  const rows: HistoryRow[] = [];
  for (const row of history) {
    const late: HistoryRow[] = [];
    const open = new Set(row.seen ? numbersIn(row) : []);
    for (let at = rows.length - 1; open.size && at >= 0; at--) {
      const earlier = rows[at];
      if (!earlier || earlier.order < row.order - RECENT) break;
      // What lies behind an earlier total has been seen by that one.
      if (earlier.seen) for (const key of numbersIn(earlier)) open.delete(key);
      else if (numbersIn(earlier).some((key) => open.has(key)) && !row.seen?.includes(earlier.id))
        late.unshift(...rows.splice(at, 1));
    }
    rows.push(row, ...late.map((moved) => ({ ...moved, order: row.order })));
  }
  return rows;
}
