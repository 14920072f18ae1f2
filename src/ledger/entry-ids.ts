// An entry's id names its cause, so a repeat lands on the same key and counts once.
// An unlinked token inherits its base actor's entries: ids that both could use include the actor's UUID.
import type { Cause } from "./causes.ts";
import { stableId } from "./stable-id.ts";

export function rollEntryId(messageId: string): string {
  return `r-${messageId}`;
}

/** For one actor's part of a card: an award, a payment, damage, healing or a rest. */
export function batchEntryId(cardId: string, actorUuid: string): string {
  return `m-${stableId(cardId, actorUuid)}`;
}

export function roundEntryId(combatId: string, round: number, actorUuid: string): string {
  return `c-${stableId(combatId, round, actorUuid)}`;
}

export function conditionEntryId(combatId: string, round: number, actorUuid: string, conditionId: string): string {
  return `p-${stableId(combatId, round, actorUuid, conditionId)}`;
}

function stemOf(cause: Cause, actorUuid: string, subject: string): string {
  return `${cause.charAt(0)}-${stableId(cause, actorUuid, subject)}-`;
}

function countOf(ledger: object, stem: string): number {
  let count = 0;
  while (Object.hasOwn(ledger, `${stem}${count}`)) count++;
  return count;
}

/** The first of `<stem>0`, `<stem>1`… that is free. Undone entries keep theirs, so trying again works. */
function nextId(ledger: object, stem: string): string {
  return `${stem}${countOf(ledger, stem)}`;
}

/** Two people who answer one offer at once make the same id, so only one answer stands. */
export function answerEntryId(ledger: object, offerId: string): string {
  return nextId(ledger, `${offerId}-`);
}

/** For an actor's next entry of one cause about one subject: a skill, a pool or a request. */
export function nextEntryId(ledger: object, cause: Cause, actorUuid: string, subject: string): string {
  return nextId(ledger, stemOf(cause, actorUuid, subject));
}

/** The ids of an actor's entries of one cause about one subject, oldest first. */
export function entryIdsOf(ledger: object, cause: Cause, actorUuid: string, subject: string): string[] {
  const stem = stemOf(cause, actorUuid, subject);
  return Array.from({ length: countOf(ledger, stem) }, (_, count) => `${stem}${count}`);
}
