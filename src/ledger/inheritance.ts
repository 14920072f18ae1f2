// An unlinked token shows its base actor's ledger under its own. It follows the base in each number until its own first
// write to it, and from then on counts only what it had inherited by that time.
import { type Books, type HistoryRow, type Inheritance, isOld, type Stamp, type StoredChange } from "./entry.ts";
import { isNumberChange, numberKeyOf, numberKeysOf } from "./number-keys.ts";

/** What a token's totals need to know of its base actor. */
export interface Base {
  books: Books;
  /** The keys of the numbers for which the token stores a value of its own. */
  ownValues: readonly string[];
}

/** A token and its base may each write an entry or a mark under one id, as when both answer an inherited offer. */
function isSame(seen: Stamp | undefined, inBase: Stamp | undefined): boolean {
  return inBase !== undefined && seen?.time === inBase?.time && seen?.user === inBase?.user;
}

function isInherited(row: HistoryRow, base: Books): boolean {
  return isSame(row, base.ledger[row.id]);
}

/**
 * What the token itself has stored; a base actor holds some only if it was made from a token. Of two first writes that
 * crossed, the one that saw the higher number stands, so that the other cannot turn a payment into a debt.
 */
export function ownInheritance(key: string, books: Books, base: Books): Inheritance | undefined {
  const own = Object.entries(books.inherited[key] ?? {}).filter(([id]) => !base.inherited[key]?.[id]);
  return own.sort(([idA, a], [idB, b]) => b.value - a.value || (idA < idB ? -1 : 1))[0]?.[1];
}

/** What a token stores with its first write to a number. */
export function inheritanceOf(key: string, value: number, history: readonly HistoryRow[], base: Books): Inheritance {
  const rows = history.filter((row) => isInherited(row, base) && numberKeysOf(row).includes(key));
  const idsOf = (some: HistoryRow[]): string[] => some.map(({ id }) => id);
  return { value, entries: idsOf(rows), undone: idsOf(rows.filter(({ undone }) => undone)) };
}

/** The keys of the numbers in which a token no longer follows its base. */
export function ownNumbers(history: readonly HistoryRow[], books: Books, base: Base): Set<string> {
  return new Set([
    ...base.ownValues,
    ...Object.keys(books.inherited).filter((key) => ownInheritance(key, books, base.books)),
    ...history.filter((row) => !isInherited(row, base.books)).flatMap(numberKeysOf),
  ]);
}

/** A token's history, without what its base has done to the token's own numbers since they parted. */
export function withoutBaseChanges(
  history: readonly HistoryRow[],
  own: ReadonlySet<string>,
  books: Books,
  base: Books,
): HistoryRow[] {
  const parted = new Map(
    Array.from(own, (key) => {
      const stored = ownInheritance(key, books, base);
      return [key, stored && { entries: new Set(stored.entries), undone: new Set(stored.undone) }];
    }),
  );
  return history.flatMap((row) => {
    if (!isInherited(row, base) || !numberKeysOf(row).some((key) => own.has(key))) return row;
    const marked = [row.id, row.parent ?? ""].filter((id) => books.undone[id]);
    const isBaseMark = (id: string): boolean =>
      isSame(books.undone[id], base.undone[id]) && !base.undone[id]?.overtaken;
    // With nothing stored, the token parted before format 3, or was placed with a value of its own.
    const had = (key: string): boolean => parted.get(key)?.entries.has(row.id) ?? (isOld(row) && !row.overwritten);
    const hadUndo = (key: string): boolean =>
      parted.get(key)?.undone.has(row.id) ?? marked.some((id) => base.undone[id] && isOld(base.undone[id]));
    const keep = (test: (key: string) => boolean): StoredChange[] =>
      row.changes.filter((change) => !isNumberChange(change) || test(numberKeyOf(change)));

    // Two undos on the base always reach the token: a spend's backing out, and one that changes a skill, such as a refund.
    const isUndoneByBase = marked.length && marked.every(isBaseMark) && row.changes.every(isNumberChange);
    const standing = isUndoneByBase ? keep((key) => own.has(key) && had(key) && !hadUndo(key)) : [];
    if (standing.length) return { ...row, changes: standing, undone: false, undoOverwritten: undefined };
    const changes = keep((key) => !own.has(key) || had(key));
    return changes.length ? { ...row, changes } : [];
  });
}
