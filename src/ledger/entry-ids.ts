// An entry's id names its cause, so a repeat lands on the same key and counts once.
// An unlinked token inherits its base actor's entries: ids that both could use include the actor's UUID.
import type { Cause } from "./entry.ts";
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

function stemOf(cause: Cause, actorUuid: string, subject: string): string {
  return `${cause.charAt(0)}-${stableId(cause, actorUuid, subject)}-`;
}

/** The first of `<stem>0`, `<stem>1`… that is free. Undone entries keep theirs, so trying again works. */
function nextId(ledger: object, stem: string): string {
  let count = 0;
  while (Object.hasOwn(ledger, `${stem}${count}`)) count++;
  return `${stem}${count}`;
}

/** Two people who answer one offer at once make the same id, so only one answer stands. */
export function answerEntryId(ledger: object, offerId: string): string {
  return nextId(ledger, `${offerId}-`);
}

/** For an actor's next entry of one cause about one subject: a skill, a pool or a request. */
export function nextEntryId(ledger: object, cause: Cause, actorUuid: string, subject: string): string {
  return nextId(ledger, stemOf(cause, actorUuid, subject));
}
