// Two people can spend the same 8 of 10 silver in one instant. The server answers in order, so once a write is answered
// its sender has seen every earlier one. If those leave it short, it was overtaken, and backs itself out.
import { omitBy } from "es-toolkit/object";
import { isEqual } from "es-toolkit/predicate";
import { KeptList } from "../foundry/kept.ts";
import { Refusal, refusalFrom } from "../foundry/refusal.ts";
import { changeOf, type Entry, type HistoryRow, type Undos } from "../ledger/entry.ts";
import { spendsOf } from "../ledger/number-keys.ts";
import { isInDebt } from "../ledger/totals.ts";
import type { TranslationKey } from "../rules/translation-key.ts";
import { actorAt } from "../world/actors.ts";
import { describeChanges } from "../world/describe-changes.ts";
import { referenceTo } from "../world/naming.ts";
import { tokenActorsOf } from "../world/tokens.ts";
import { booksWith, savePatch, saveUndo } from "./ledger-patches.ts";

/** Each spend from when it is sent until it is tested, since a reload may come between. */
const untested = new KeptList<{ id: string; actor: string; time: number }>("untestedSpends", ({ id }) => id);
/** The ids of those among them that no sender is waiting for. Another tab's spends are that tab's to test. */
const unanswered = new Set<string>();
/** How long a spend whose reply was lost may still land. */
const LANDING_MS = 3_600_000;

function refusalOf(code: TranslationKey, actor: Actor.Implementation, row: HistoryRow): Refusal {
  const changes = row.changes.map((change) =>
    "name" in change ? change.name : describeChanges(actor, { ...row, changes: [change] }),
  );
  return new Refusal(code, { name: referenceTo(actor).name, changes });
}

/** The row of a spend that stands, and has not been delivered. */
function undelivered({ system, items }: Actor.Implementation, id: string): HistoryRow | undefined {
  const row = system.totals.rows.get(id);
  return row && !row.undone && !items.has(changeOf(row, "learned")?.item ?? "") ? row : undefined;
}

/** Whether such a spend leaves a pool or a stack below zero. */
function isShort(actor: Actor.Implementation, id: string): boolean {
  const { system } = actor;
  const row = undelivered(actor, id);
  if (!row || !isInDebt(row, system.totals)) return false;
  // Unless its first test is still due, a debt that a later undo has made is a true one.
  const undone = omitBy(system.undone, (mark) => !untested.get(id) && mark?.order >= row.order && !mark.overtaken);
  return isInDebt(row, system.totalsWith({ ...booksWith(system, {}), undone: undone as Undos }));
}

/** Backs a saved spend out and refuses, if it is short or its `rival` was. A refused write is tried twice. */
export async function testSpend(actor: Actor.Implementation, id: string, rival?: "short" | "covered"): Promise<void> {
  const row = actor.system.totals.rows.get(id);
  let wasShort = false;
  const backOut = (): Promise<Refusal | undefined> => {
    // A token that has parted from its base actor meanwhile would keep the debt, whatever the base has gained since.
    const holders = [actorAt(actor.uuid) ?? actor, ...tokenActorsOf(actor)];
    wasShort = Boolean(undelivered(actor, id)) && (rival ? rival === "short" : holders.some((one) => isShort(one, id)));
    return refusalFrom(() => wasShort && saveUndo(actor, id, { overtaken: true }));
  };
  let failure = await backOut();
  // An undo whose reply was lost may have landed, so then the spend must not pass on a second test.
  if (failure?.code === "LOK.Refusal.NotSaved") failure = await backOut();
  if (failure) {
    unanswered.add(id);
    throw row ? refusalOf("LOK.Refusal.OvertakenStands", actor, row) : failure;
  }
  unanswered.delete(id);
  untested.drop(id);
  const { undone } = (actorAt(actor.uuid) ?? actor).system;
  if (row && (wasShort || undone[id]?.overtaken)) throw refusalOf("LOK.Refusal.Overtaken", actor, row);
}

export async function sendSpend(
  actor: Actor.Implementation,
  id: string,
  entry: Entry,
  send: () => Promise<void>,
): Promise<void> {
  untested.keep({ id, actor: actor.uuid, time: entry.time });
  // Someone else's write of the same purchase may land first. The two share an id, so that one decides for both.
  let first: Entry | false | undefined;
  const hook = Hooks.on("updateActor", ({ uuid, system }) => {
    const rival = uuid === actor.uuid ? system.ledger[id] : undefined;
    if (rival && (rival.time !== entry.time || rival.user !== entry.user))
      first ??= !isInDebt(rival, system.totals) && structuredClone(rival);
  });
  const isRepeat = (): boolean => Boolean(first && isEqual(spendsOf(first), spendsOf(entry)));
  try {
    await send();
  } catch (error) {
    if (error instanceof Refusal && error.code === "LOK.Refusal.ConnectionLost" && !isRepeat()) unanswered.add(id);
    else untested.drop(id);
    throw error;
  } finally {
    Hooks.off("updateActor", hook);
  }
  // This one paid in another way, and is short, so the first is put back.
  const current = actorAt(actor.uuid) ?? actor;
  const ledger = first && !isRepeat() && entry.cause !== "adjust" && isShort(current, id) && { [id]: first };
  if (ledger) await refusalFrom(() => savePatch(actor, { ledger }, (saved) => isEqual(saved.ledger[id], ledger[id])));
  await testSpend(actorAt(actor.uuid) ?? actor, id, first === false ? "short" : isRepeat() ? "covered" : undefined);
}

/** At start-up, takes over the spends that an earlier page left untested. */
export function adoptSpends(): void {
  for (const { id, time } of untested.list()) {
    if (Date.now() - time < LANDING_MS || landedAt(id)) unanswered.add(id);
    else untested.drop(id);
  }
}

function landedAt(id: string): Actor.Implementation | undefined {
  const actor = actorAt(untested.get(id)?.actor ?? "");
  return actor?.isOwner && actor.system.totals.rows.has(id) ? actor : undefined;
}

/** Takes the unanswered spends that are now in their ledgers, for the caller to test. */
export function takeLandedSpends(): { actor: Actor.Implementation; id: string }[] {
  return [...unanswered].flatMap((id) => {
    const actor = landedAt(id);
    return actor && unanswered.delete(id) ? { actor, id } : [];
  });
}
