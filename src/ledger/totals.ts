import type { Change, LevelChange, Offer, Points } from "../rules/changes.ts";
import { parentIdOf } from "./entry-ids.ts";
import type { Entry, HistoryRow } from "./entry.ts";

export type Ledger = Record<string, Entry>;
/** A mark's `order` is that of the latest entry when it was made. */
export type Undos = Record<string, { order: number; time: number; user: string }>;

export interface LevelStep {
  row: HistoryRow;
  change: LevelChange;
}

export interface OpenReward extends Offer {
  id: string;
}

/** What the ledger holds on one skill since it was last learned or removed. */
export interface SkillRecord {
  steps: LevelStep[];
  offers: OpenReward[];
  purchase?: HistoryRow;
}

export interface Totals extends Points {
  /** Every entry, oldest first. */
  history: HistoryRow[];
  skills: Map<string, SkillRecord>;
  /** The standing answer to each offer that has one. */
  answers: Map<string, HistoryRow>;
}

/** Any macro can write to the ledger, and one bad entry must not stop the actor from opening. */
function isEntry(entry: Partial<Entry> | null): entry is Entry {
  return Number.isFinite(entry?.order) && Array.isArray(entry?.changes) && entry.changes.every(isChange);
}

function isChange(change: Change | null): boolean {
  return typeof change?.type === "string" && (!("by" in change) || Number.isFinite(change.by));
}

/**
 * Breaks a tie in order. A slow rival can rewrite a purchase with the order of the gain that followed it,
 * and a purchase starts its skill afresh, so it goes first whatever the clocks say: after only a removal.
 */
function placeOf({ cause, time }: Entry): number {
  return cause === "forget" ? -2 : cause === "learn" ? -1 : time;
}

function historyOf(ledger: Ledger, undone: Undos): HistoryRow[] {
  const rows: HistoryRow[] = [];
  for (const [id, entry] of Object.entries(ledger)) {
    if (!isEntry(entry)) continue;
    const voided = (entry.cause === "answer" || entry.cause === "bonus") && Object.hasOwn(undone, parentIdOf({ id }));
    rows.push({ ...entry, id, undone: voided || Object.hasOwn(undone, id) });
  }
  return rows.sort((a, b) => a.order - b.order || placeOf(a) - placeOf(b) || (a.id < b.id ? -1 : 1));
}

function recordOf({ skills }: Totals, key: string): SkillRecord {
  const record = skills.get(key) ?? { steps: [], offers: [] };
  skills.set(key, record);
  return record;
}

function count(totals: Totals, row: HistoryRow, change: Change): void {
  // A skill that is learned again starts at its listed level, whatever became of the earlier copy.
  if (change.type === "learned" || change.type === "forgotten") totals.skills.delete(change.key);
  if (row.undone) return;
  switch (change.type) {
    case "esp":
    case "csp":
    case "cp":
      totals[change.type] += change.by;
      break;
    case "level":
      recordOf(totals, change.key).steps.push({ row, change });
      break;
    case "offer":
      if (!totals.answers.has(row.id)) recordOf(totals, change.key).offers.push({ ...change, id: row.id });
      break;
    case "learned":
      recordOf(totals, change.key).purchase = row;
      break;
    default:
  }
}

/** Derives every total from the entries. */
export function totalsOf(ledger: Ledger, undone: Undos): Totals {
  const history = historyOf(ledger, undone);
  const answers = history.filter((row) => row.cause === "answer" && !row.undone);
  const totals: Totals = {
    esp: 0,
    csp: 0,
    cp: 0,
    history,
    skills: new Map(),
    answers: new Map(answers.map((row) => [parentIdOf(row), row])),
  };
  // What a skill gained up to its refund went with it, so that a copy added by hand starts afresh too.
  const refundedAt = new Map<string, number>();
  for (const row of history) {
    for (const change of row.changes) {
      if (change.type === "learned") refundedAt.set(change.key, undone[row.id]?.order ?? -Infinity);
      else if ("key" in change && row.order <= (refundedAt.get(change.key) ?? -Infinity)) continue;
      count(totals, row, change);
    }
  }
  return totals;
}

/** A gain stops at its maximum, and never lowers a level that is already above it. */
export function raised(level: number, { by, max }: LevelChange): number {
  return max === null ? level + by : Math.max(level, Math.min(level + by, max));
}

export function naturalOf(start: number, steps: readonly LevelStep[]): number {
  return steps.reduce((level, { change }) => raised(level, change), start);
}

/** The natural level just before one entry changed it; undefined if that entry no longer counts. */
export function naturalBefore(start: number, steps: readonly LevelStep[], id: string): number | undefined {
  const index = steps.findLastIndex(({ row }) => row.id === id);
  return index < 0 ? undefined : naturalOf(start, steps.slice(0, index));
}

/** The unanswered rewards of the skills that a character still has, oldest first. */
export function openRewardsOf({ skills, history }: Totals, keys: readonly string[]): OpenReward[] {
  const offers = new Map(keys.flatMap((key) => skills.get(key)?.offers ?? []).map((offer) => [offer.id, offer]));
  return offers.size ? history.flatMap(({ id }) => offers.get(id) ?? []) : [];
}
