import { roundReward } from "../rules/combat.ts";
import { roundEntryId } from "./entry-ids.ts";
import type { NewEntry } from "./entry.ts";

/** One actor's check for one round, as plain data, so that it can outlive a reload. */
export interface RoundCheck {
  /** The actor's UUID. */
  actor: string;
  hidden: boolean;
  entry: NewEntry;
  /** Whether this client also posts the card. */
  withCard: boolean;
  /** Set while the check waits for a combatant's deletion. If that combatant still exists, the check is not due. */
  leaving?: { combatId: string; combatantId: string };
  /** The message mode of its card, if that is a private one. */
  mode?: string;
  failures?: number;
}

export function checkOf(
  combatId: string,
  { actor, round, die, mode }: { actor: string; round: number; die: number; mode?: string | undefined },
  hidden: boolean,
): RoundCheck {
  const id = roundEntryId(combatId, round, actor);
  const entry: NewEntry = { id, cause: "round", note: "", die, round, changes: roundReward(die) };
  return {
    actor,
    hidden,
    entry: hidden || mode ? { ...entry, private: true } : entry,
    withCard: true,
    ...(mode && { mode }),
  };
}
