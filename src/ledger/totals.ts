import { isPool, type Pool } from "../rules/changes.ts";
import {
  changeOf,
  type Entry,
  type HistoryRow,
  type Ledger,
  type StoredChange,
  type StoredOffer,
  type Undos,
} from "./entry.ts";
import { type OldCopies, upgradeHistory } from "./format-1.ts";
import type { LevelStep } from "./levels.ts";

export interface OpenReward extends StoredOffer {
  id: string;
}

/** What the ledger holds on one copy of a skill. */
export interface CopyRecord {
  /** Oldest first, undone ones included. */
  steps: LevelStep[];
  /** The entry that bought it, even if that is undone. */
  purchase?: HistoryRow;
  /** Whether any other entry names it, which shows that its Item once existed. */
  existed: boolean;
}

export interface Totals extends Record<Pool, number> {
  /** Every entry, oldest first. */
  history: HistoryRow[];
  /** The same rows, by id. */
  rows: Map<string, HistoryRow>;
  /** By the id of the skill's Item, whether or not the actor still has it. */
  copies: Map<string, CopyRecord>;
  /** By the id of each offer, its answer if it has one that is not undone. */
  answers: Map<string, HistoryRow>;
  /** The unanswered offers of the skills that the actor still has, oldest first. */
  openRewards: OpenReward[];
}

/** The skills that an actor has now. */
export interface OwnedCopies {
  itemIds: ReadonlySet<string>;
  oldCopies: OldCopies;
}

/** Any macro can write to the ledger, and one bad entry must not stop the actor from opening. */
function isEntry(entry: Partial<Entry> | null): entry is Entry {
  return Number.isFinite(entry?.order) && Array.isArray(entry?.changes) && entry.changes.every(isChange);
}

function isChange(change: StoredChange | null): boolean {
  if (typeof change?.type !== "string") return false;
  return !("by" in change) || (Number.isFinite(change.by) && (!("to" in change) || Number.isFinite(change.to)));
}

/** Sorts entries of the same order. Clocks differ, so a deletion and a purchase go before the gains of that moment. */
function tieBreaker({ cause, time }: Entry): number {
  return cause === "forget" ? -2 : cause === "learn" ? -1 : time;
}

function historyOf(ledger: Ledger, undos: Undos, oldCopies: OldCopies): HistoryRow[] {
  const rows: HistoryRow[] = [];
  for (const [id, entry] of Object.entries(ledger)) if (isEntry(entry)) rows.push({ ...entry, id, undone: false });
  rows.sort((a, b) => a.order - b.order || tieBreaker(a) - tieBreaker(b) || (a.id < b.id ? -1 : 1));
  upgradeHistory(rows, undos, oldCopies);
  for (const row of rows) row.undone = Object.hasOwn(undos, row.id) || Object.hasOwn(undos, row.parent ?? row.id);
  return rows;
}

/** Two answers to one request share an id. If the slower replaces a roll whose reward is already chosen, the choice goes too. */
function undoReplacedChoices(rows: Totals["rows"]): void {
  for (const row of rows.values()) {
    const roll = row.cause === "answer" && row.format !== undefined ? rows.get(row.parent ?? "") : undefined;
    if (roll && !changeOf(roll, "offer")) row.undone = true;
  }
}

function copiesOf(history: readonly HistoryRow[]): Totals["copies"] {
  const copies: Totals["copies"] = new Map();
  for (const row of history) {
    for (const change of row.changes) {
      if (!("item" in change)) continue;
      const copy = copies.get(change.item) ?? { steps: [], existed: false };
      copies.set(change.item, copy);
      if (change.type === "learned") copy.purchase = row;
      if (change.type === "level") copy.steps.push({ row, change });
      if (row.cause !== "learn") copy.existed = true;
    }
  }
  return copies;
}

/** Once a refunded skill is gone, so are its gains. An entry that also gave ESP still counts for those. */
function undoRefundedGains(copies: Totals["copies"], { itemIds }: OwnedCopies): void {
  for (const [itemId, { purchase, steps }] of copies) {
    if (!purchase?.undone || itemIds.has(itemId)) continue;
    for (const { row } of steps) if (row.changes.length === 1) row.undone = true;
  }
}

/** Derives every total from the entries. */
export function totalsOf(ledger: Ledger, undos: Undos, owned: OwnedCopies): Totals {
  const history = historyOf(ledger, undos, owned.oldCopies);
  const rows = new Map(history.map((row) => [row.id, row]));
  undoReplacedChoices(rows);
  const copies = copiesOf(history);
  undoRefundedGains(copies, owned);

  const points: Record<Pool, number> = { esp: 0, csp: 0, cp: 0, silver: 0 };
  const answers: Totals["answers"] = new Map();
  const offers: OpenReward[] = [];
  for (const row of history) {
    if (row.undone) continue;
    if (row.cause === "answer" && row.parent) answers.set(row.parent, row);
    for (const change of row.changes) {
      if (change.type === "offer" && owned.itemIds.has(change.item)) offers.push({ ...change, id: row.id });
      else if ("by" in change && isPool(change.type)) points[change.type] += change.by;
    }
  }
  return { ...points, history, rows, copies, answers, openRewards: offers.filter(({ id }) => !answers.has(id)) };
}
