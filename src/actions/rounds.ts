// A mark on a combatant says that its actor fought in a round. It carries its d100,
// so whoever settles the round, however often, reaches the same result.
import type { CardSystems } from "../data/card-data.ts";
import { Refusal, requireGM } from "../foundry/refusal.ts";
import { retryOnReconnect, save, waitForAll } from "../foundry/send.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { roundEntryId } from "../ledger/entry-ids.ts";
import type { NewEntry } from "../ledger/entry.ts";
import { stableId } from "../ledger/stable-id.ts";
import { roundReward } from "../rules/combat.ts";
import { actorAt, learnsByUse } from "../world/actors.ts";
import { audienceOfList } from "../world/audiences.ts";
import { isCheckShown } from "../world/cards.ts";
import { combatantsOf, combatOf, isHidden, type RoundMark, roundMarksOf } from "../world/combatants.ts";
import { isHiddenFromPlayers, referenceTo } from "../world/naming.ts";
import { postCard } from "./post-card.ts";
import { writeLedger } from "./write-ledger.ts";

interface RoundCheck {
  actor: Actor.Implementation;
  hidden: boolean;
  entry: NewEntry;
}

/** The checks that this tab is writing, so that a second hook does not send them again. */
const settling = new Set<string>();

async function rollCheck(): Promise<number> {
  return (await new Roll("1d100").evaluate({ allowInteractive: false })).total;
}

function checkOf(
  actor: Actor.Implementation,
  combatId: string,
  { round, die }: Pick<RoundMark, "round" | "die">,
  hidden: boolean,
): RoundCheck {
  const id = roundEntryId(combatId, round, actor.uuid);
  const entry: NewEntry = { id, cause: "round", note: "", die, round, changes: roundReward(die) };
  return { actor, hidden, entry: hidden ? { ...entry, private: true } : entry };
}

async function saveRoundMark(combatant: Combatant.Stored, mark: RoundMark): Promise<void> {
  const flags = { [SYSTEM_ID]: { rounds: { [`r${mark.round}`]: mark } } };
  await save(
    () => combatant.update({ flags } as Combatant.UpdateData),
    () => roundMarksOf(combatant).some(({ round, involved }) => round === mark.round && involved === mark.involved),
  );
}

function marksThisRound(
  combat: Combat.Stored,
  actor: Actor.Implementation,
): { combatant: Combatant.Stored; mark: RoundMark }[] {
  return combatantsOf(combat, actor).flatMap((combatant) =>
    roundMarksOf(combatant).flatMap((mark) =>
      mark.round === combat.round && mark.actor === actor.uuid ? [{ combatant, mark }] : [],
    ),
  );
}

export function foughtThisRound(combat: Combat.Stored, actor: Actor.Implementation): boolean {
  return marksThisRound(combat, actor).some(({ mark }) => mark.involved);
}

/**
 * Gives a function that marks this round as fought, or nothing if no mark is needed. The die is rolled now, so that
 * the mark can be sent in the same tick as a card.
 */
export async function prepareRoundMark(
  actor: Actor.Implementation,
  combat = combatOf(actor),
): Promise<(() => Promise<void>) | undefined> {
  if (!combat || !learnsByUse(actor) || foughtThisRound(combat, actor)) return undefined;
  const [cleared] = marksThisRound(combat, actor);
  const combatant = cleared?.combatant ?? combatantsOf(combat, actor)[0];
  if (!combatant) return undefined;
  const { round } = combat;
  const mark = { actor: actor.uuid, round, die: cleared?.mark.die ?? (await rollCheck()), involved: true };
  return () =>
    saveRoundMark(combatant, mark).catch((error: unknown) => {
      if (game.combats.get(combat.id)?.combatants.has(combatant.id)) throw error;
      // The combat ended while the mark was on its way, so check the round now. Awaiting this would never return,
      // because it queues behind the roll that made the mark.
      void settle([checkOf(actor, combat.id, mark, isHidden(combatant))]).catch(console.warn);
    });
}

/**
 * Marks or clears this round by hand, for real dice and rulings. A cleared mark keeps its die, so marking it again
 * gives no second chance.
 */
export function setFoughtThisRound(
  combat: Combat.Stored,
  actor: Actor.Implementation,
  involved: boolean,
): Promise<void> {
  requireGM();
  return writeLedger(actor, async () => {
    if (involved) return (await prepareRoundMark(actor, combat))?.();
    const marked = marksThisRound(combat, actor).filter(({ mark }) => mark.involved);
    return waitForAll(marked.map(({ combatant, mark }) => saveRoundMark(combatant, { ...mark, involved })));
  });
}

/** Marks this round for those in a combat, and checks at once for the rest. */
export async function markFought(actors: readonly Actor.Implementation[]): Promise<void> {
  requireGM();
  const idle = actors.find((actor) => !learnsByUse(actor));
  if (idle) throw new Refusal("LOK.Refusal.NpcEarnsNothing", { name: idle.name });
  const fightId = foundry.utils.randomID();
  const checks: RoundCheck[] = [];
  for (const actor of actors.filter((candidate) => !combatOf(candidate))) {
    checks.push(checkOf(actor, fightId, { round: 0, die: await rollCheck() }, isHiddenFromPlayers(actor)));
  }
  const marking = actors.map((actor) => {
    const combat = combatOf(actor);
    return combat && setFoughtThisRound(combat, actor, true);
  });
  await waitForAll([settle(checks), ...marking]);
}

/** Pays the checks of the given combatants for every round before `until`. Safe to repeat. */
export function settleRounds(combatId: string, combatants: readonly Combatant.Stored[], until: number): Promise<void> {
  const due = new Map<string, RoundCheck>();
  for (const combatant of combatants.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    for (const mark of roundMarksOf(combatant)) {
      const actor = mark.involved && mark.round < until ? actorAt(mark.actor) : undefined;
      if (!actor?.isOwner || !learnsByUse(actor)) continue;
      const check = checkOf(actor, combatId, mark, isHidden(combatant));
      if (!due.has(check.entry.id)) due.set(check.entry.id, check);
    }
  }
  // Only the active GM posts the card. Two GMs could batch the checks differently and post two.
  return settle([...due.values()], game.user.isActiveGM || !game.users.activeGM);
}

async function settle(candidates: readonly RoundCheck[], withCards = true): Promise<void> {
  const checks = candidates.filter(
    ({ actor, entry }) => !Object.hasOwn(actor.system.ledger, entry.id) && !settling.has(entry.id),
  );
  const unshown = checks.filter(({ entry }) => withCards && !isCheckShown(entry.id));
  const rounds = [...new Set(unshown.map(({ entry }) => entry.round ?? 0))].sort((a, b) => a - b);
  for (const { entry } of checks) settling.add(entry.id);
  let failure: unknown;
  try {
    await waitForAll([
      ...rounds.map((round) =>
        postRound(
          round,
          unshown.filter(({ entry }) => entry.round === round),
        ),
      ),
      ...checks.map(({ actor, entry }) => writeLedger(actor, (_current, ledger) => ledger.add(entry))),
    ]);
  } catch (error) {
    failure = error;
  }
  for (const { entry } of checks) settling.delete(entry.id);
  // A deleted combat's marks are gone and cannot be settled later, so send these checks again.
  if (failure) retryOnReconnect(failure, () => settle(checks, withCards));
}

/** The card's id is made from its checks, so if a GM's two tabs both post it, one card is stored. */
function postRound(round: number, checks: readonly RoundCheck[]): Promise<unknown> {
  const rows: CardSystems["round"]["rows"] = checks
    .map(({ actor, hidden, entry }) => ({ ...referenceTo(actor), hidden, entry }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const id = stableId(...checks.map(({ entry }) => entry.id).sort());
  return postCard("round", { round, rows }, { id, audience: audienceOfList(rows) });
}
