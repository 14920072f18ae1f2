// Reads entries of format 1 as entries of today. It changes the copies that it is given, and nothing that is stored.
// Format 1 tied a gain to a skill's key, and put an entry's parent in its id.
import type { HistoryRow, NewEntry, Undos } from "./entry.ts";

/** By key, the Item id of each owned skill that was on its actor before format 2. No other copy gets an old gain. */
export type OldCopies = ReadonlyMap<string, string>;

/** An Item id that no skill has, for the gains of a copy that is gone. */
const NO_COPY = "";

/** The changes to one key since it was last learned or deleted, which in format 1 started it afresh. */
interface Run {
  /** The Item that was bought at the start of the run, if any. */
  bought: string | undefined;
  /** The order at which that purchase was refunded. The gains up to then went with it. */
  refundedAt: number;
  kept: { item: string }[];
}

/** `rows` are oldest first. */
export function upgradeHistory(rows: readonly HistoryRow[], undos: Undos, oldCopies: OldCopies): void {
  const runs = new Map<string, Run>();
  const ids = new Set<string>();
  for (const row of rows) {
    if (row.format !== undefined) continue;
    ids.add(row.id);
    row.changes = row.changes.map((change) => ({ ...change }));
    for (const change of row.changes) {
      if (!("key" in change)) continue;
      if (change.type === "learned") {
        runs.set(change.key, { bought: change.item, refundedAt: undos[row.id]?.order ?? -Infinity, kept: [] });
        continue;
      }
      const run = runs.get(change.key) ?? { bought: undefined, refundedAt: -Infinity, kept: [] };
      runs.set(change.key, run);
      // The gains that are kept to the end of the history are given to the owned copy below.
      change.item = run.bought === oldCopies.get(change.key) ? NO_COPY : (run.bought ?? NO_COPY);
      if (change.type === "forgotten") runs.delete(change.key);
      else if (row.order > run.refundedAt) run.kept.push(change);
    }
  }
  for (const [key, { kept }] of runs) for (const change of kept) change.item = oldCopies.get(key) ?? change.item;

  for (const row of rows) {
    if (row.format !== undefined || (row.cause !== "answer" && row.cause !== "bonus")) continue;
    const parent = row.id.slice(0, row.id.lastIndexOf("-"));
    if (ids.has(parent) || row.cause === "answer") row.parent = parent;
  }
}

/** The entry that an old card proposes, tied to the copy that the card was rolled for if the actor still has it. */
export function upgradeProposal(entry: NewEntry, oldCopies: OldCopies): NewEntry {
  const changes = entry.changes.map((change) =>
    "key" in change && change.item === undefined ? { ...change, item: oldCopies.get(change.key) ?? NO_COPY } : change,
  );
  return { ...entry, changes };
}
