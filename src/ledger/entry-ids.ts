// An entry's id names its cause, so a repeat lands on the same key and counts once.
// An unlinked token inherits its base actor's entries: ids that both could use include the actor's UUID.
import type { Cause, HistoryRow } from "./entry.ts";
import { stableId } from "./stable-id.ts";

export function rollEntryId(messageId: string): string {
  return `r-${messageId}`;
}

export function awardEntryId(awardId: string): string {
  return `a-${awardId}`;
}

export function roundEntryId(combatId: string, round: number, actorUuid: string): string {
  return `c-${stableId(combatId, round, actorUuid)}`;
}

/** The first of `<stem>0`, `<stem>1`… that is free. Undone entries keep theirs, so trying again works. */
function nextId(ledger: object, stem: string): string {
  let count = 0;
  while (Object.hasOwn(ledger, `${stem}${count}`)) count++;
  return `${stem}${count}`;
}

/** Rival answers to one offer share an id, so only one stands. */
export function answerEntryId(ledger: object, offerId: string): string {
  return nextId(ledger, `${offerId}-`);
}

/** A bonus to a skill that was bought extends that purchase's id, so that the skill's refund takes the bonus too. */
export function bonusEntryId(ledger: object, actorUuid: string, key: string, purchaseId?: string): string {
  return purchaseId
    ? nextId(ledger, `${purchaseId}-${stableId(actorUuid)}`)
    : nextEntryId(ledger, "bonus", actorUuid, key);
}

/** The id that an entry extends: an answer's offer, or the purchase of a bonus's skill. */
export function parentIdOf({ id }: Pick<HistoryRow, "id">): string {
  return id.slice(0, id.lastIndexOf("-"));
}

/** For the next purchase, adjustment or requested roll of one subject: a skill's key, a pool or a request. */
export function nextEntryId(ledger: object, cause: Cause, actorUuid: string, subject: string): string {
  return nextId(ledger, `${cause.charAt(0)}-${stableId(cause, actorUuid, subject)}-`);
}
