import { waitForAll } from "../../foundry/send.ts";
import { setHiddenModifiers } from "../hidden-modifiers.ts";
import { prepareRoundMark } from "../rounds.ts";
import { type LedgerWriter, writeLedger } from "../write-ledger.ts";
import { configureRoll, type RollOptions } from "./configure.ts";
import { evaluateRoll } from "./evaluate.ts";
import { postRollCard, type RollCard } from "./post.ts";
import { proposeEntry } from "./propose.ts";

/** Uses a skill in the way that its type calls for, or rolls against a bare number. Gives nothing if a module cancels. */
export async function roll(
  actor: Actor.Implementation | undefined,
  skillOrLevel: string | number,
  options: RollOptions = {},
): Promise<RollCard | undefined> {
  async function run(current?: Actor.Implementation, ledger?: LedgerWriter): Promise<RollCard | undefined> {
    const context = configureRoll(current, skillOrLevel, options);
    if (!context) return undefined;
    if (context.hidden.length) await setHiddenModifiers(context.cardId, context.hidden);

    const evaluated = await evaluateRoll(context);
    const markRound = current && context.skill?.system.isCombatSkill ? await prepareRoundMark(current) : undefined;
    const entry = proposeEntry(context, evaluated);

    // All three leave in one tick, so the roll waits for one round trip. A blind roll is saved when the GM applies it.
    const saving = entry && !context.audience.blind ? ledger?.add(entry) : undefined;
    const posting = postRollCard(context, evaluated, entry);
    await waitForAll([saving, posting, markRound?.()]);
    return posting;
  }

  const card = await (actor ? writeLedger(actor, run) : run());
  /** A card has been posted, and its entry saved. Fires on the client that rolled. */
  if (card) Hooks.callAll("lok.roll", actor, card);
  return card;
}
