import { ActorData } from "../data/actor-data.ts";
import { KeptList } from "../foundry/kept.ts";
import { Refusal } from "../foundry/refusal.ts";
import { save, waitForAll } from "../foundry/send.ts";
import { changeOf, type HistoryRow, type Mark, type NewEntry } from "../ledger/entry.ts";
import { spendsOf } from "../ledger/number-keys.ts";
import type { Reason } from "../rules/result.ts";
import { actorAt } from "../world/actors.ts";
import { describeChanges } from "../world/describe-changes.ts";
import { referenceTo } from "../world/naming.ts";
import { requireOwnedActor } from "../world/ownership.ts";
import { entryPatch, type Patch, undoPatch } from "./ledger-patches.ts";

/** The only way to change an actor's ledger. Each method sends one update, in the tick that calls it. */
export interface LedgerWriter {
  /** Adds an entry, unless the ledger already has its id. A spend that was overtaken is undone and refused. */
  add(entry: NewEntry): Promise<void>;
  undo(entryId: string): Promise<void>;
  /** Tests a saved spend again, before what it paid for is delivered. */
  testSpend(entryId: string): Promise<void>;
}

const untestedSpends = new KeptList("untestedSpends", ({ id }) => id);

const queues = new Map<string, Promise<unknown>>();

/**
 * The actor's lock. Runs `work` once this tab's earlier work on the actor is done, and gives it the actor as it then
 * is. So work out every new value inside it, and throw a Refusal if the rules say no.
 * Never wait for it from inside itself, on the same actor: that hangs.
 */
export function withActor<Value>(
  { uuid }: Actor.Implementation,
  work: (actor: Actor.Implementation, ledger: LedgerWriter) => Value | Promise<Value>,
): Promise<Value> {
  const ledger: LedgerWriter = {
    add: (entry) => addEntry(requireOwnedActor(uuid), entry),
    undo: (entryId) => saveUndo(requireOwnedActor(uuid), entryId),
    testSpend: (entryId) => testSpend(requireOwnedActor(uuid), entryId),
  };
  const turn = (queues.get(uuid) ?? Promise.resolve()).then(() => work(requireOwnedActor(uuid), ledger));
  const done: Promise<unknown> = turn
    .catch(() => undefined)
    .then(() => queues.get(uuid) === done && queues.delete(uuid));
  queues.set(uuid, done);
  return turn;
}

/** Adds an entry that depends on none of the actor's current values. */
export function writeEntry(actor: Actor.Implementation, entry: NewEntry): Promise<void> {
  return withActor(actor, (_current, ledger) => ledger.add(entry));
}

async function addEntry(actor: Actor.Implementation, proposed: NewEntry): Promise<void> {
  const { id } = proposed;
  if (Object.hasOwn(actor.system.ledger, id) || Object.hasOwn(actor.system.undone, id)) return;
  const [entry, patch] = entryPatch(actor, proposed);
  const isSpend = spendsOf(entry).length > 0;
  if (isSpend) untestedSpends.keep({ id, actor: actor.uuid, time: entry.time });
  try {
    await update(actor, patch, ({ ledger }) => Object.hasOwn(ledger, id));
  } catch (error) {
    const mayLand = error instanceof Refusal && error.code === "LOK.Refusal.ConnectionLost";
    if (isSpend && !mayLand) untestedSpends.drop(id);
    throw error;
  }
  if (isSpend) await testSpend(actorAt(actor.uuid) ?? actor, id);
  /** An entry has been saved. Fires on the client that wrote it. */
  Hooks.callAll("lok.entry", actor, { id, ...entry });
}

async function saveUndo(actor: Actor.Implementation, id: string, why?: Pick<Mark, "overtaken">): Promise<void> {
  // A token may have inherited a mark that it does not count.
  const isMarked = ({ undone, totals }: ActorData): boolean =>
    Object.hasOwn(undone, id) && totals.rows.get(id)?.undone !== false;
  if (!isMarked(actor.system)) await update(actor, undoPatch(actor, id, why), isMarked);
}

/** Among an update's options, says that it comes from here. */
const FROM_WRITER = { lokFromWriter: true };

export function isFromWriter(options: object): boolean {
  return "lokFromWriter" in options;
}

/** Sends whole values, with no diff. Foundry merges field by field, so a diff could mix two racing entries. */
export function update(
  actor: Actor.Implementation,
  system: Patch,
  isSaved: (saved: ActorData) => boolean,
): Promise<void> {
  return save(
    () => actor.update({ system }, { ...FROM_WRITER, diff: false }),
    () => isSaved((actorAt(actor.uuid) ?? actor).system),
  );
}

/**
 * The server answers in order, so once a write is answered its sender has seen every earlier one. If those leave a pool
 * or a stack that it lowered below zero, it was overtaken: two people spent the same 8 of 10 silver, and this one lost.
 */
async function testSpend(actor: Actor.Implementation, id: string): Promise<void> {
  const { system } = actor;
  const row = system.totals.rows.get(id);
  const isDelivered = row && actor.items.has(changeOf(row, "learned")?.item ?? "");
  if (row && !row.undone && !isDelivered && spendsOf(row).some((key) => system.numberAt(key) < 0)) {
    await saveUndo(actor, id, { overtaken: true }).catch((error: unknown) => {
      throw error instanceof Refusal ? new Refusal("LOK.Refusal.OvertakenStands", aboutSpend(actor, row)) : error;
    });
  }
  untestedSpends.drop(id);
  const { undone } = (actorAt(actor.uuid) ?? actor).system;
  if (row && undone[id]?.overtaken) throw new Refusal("LOK.Refusal.Overtaken", aboutSpend(actor, row));
}

function aboutSpend(actor: Actor.Implementation, { changes, ...row }: HistoryRow): Reason["data"] {
  const spent = changes.map((change) =>
    "name" in change ? change.name : describeChanges(actor, { ...row, changes: [change] }),
  );
  return { name: referenceTo(actor).name, changes: spent };
}

/** How long a spend whose reply was lost may still land. */
const LANDING_MS = 3_600_000;

/** Tests this browser's spends that landed unanswered, or whose backing out was lost. */
export async function testLandedSpends(): Promise<void> {
  const tests = untestedSpends.list().map(({ id, actor: uuid, time }) => {
    const actor = actorAt(uuid);
    if (!actor?.isOwner || !actor.system.totals.rows.has(id))
      return Date.now() - time > LANDING_MS ? untestedSpends.drop(id) : undefined;
    // If its own sender is still waiting for it, that is ahead in the queue, and drops it.
    return withActor(actor, (current) => (untestedSpends.get(id) ? testSpend(current, id) : undefined));
  });
  await waitForAll(tests.map(async (test) => test));
}
