import { nextEntryId, rollEntryId } from "../../ledger/entry-ids.ts";
import type { EntryDetails, NewEntry } from "../../ledger/entry.ts";
import type { RollContext } from "./configure.ts";
import type { Evaluated } from "./evaluate.ts";

/** The ledger entry for what a roll earned or cost, or null if it changes nothing. */
export function proposeEntry(
  { actor, cardId, request, audience }: RollContext,
  { earned }: Evaluated,
): NewEntry | null {
  if (!actor || !earned?.changes.length) return null;
  const details: EntryDetails = audience.whisper.length ? { ...earned, private: true } : earned;
  if (!request) return { id: rollEntryId(cardId), ...details };
  // Two people who answer one request at once make the same id, so only the later entry stands.

  return { id: nextEntryId(actor.system.ledger, "roll", actor.uuid, request.id), ...details };
}
