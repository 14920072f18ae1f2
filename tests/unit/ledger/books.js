export const NO_SKILLS = { itemIds: new Set(), oldCopies: new Map() };

export function booksOf(ledger, undone = {}, others = {}) {
  return { ledger, undone, starts: {}, inherited: {}, latestWrites: {}, ...others };
}
