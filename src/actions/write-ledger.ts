import { save } from "../foundry/send.ts";
import { type Entry, type NewEntry, pointsOf } from "../ledger/entry.ts";
import { actorAt, requireOwnedActor } from "../world/actors.ts";

/** The only way to change an actor's ledger. Each method sends one update, in the tick that calls it. */
export interface LedgerWriter {
  /** Adds an entry, unless the ledger already has its id. */
  add(entry: NewEntry): Promise<void>;
  undo(entryId: string): Promise<void>;
}

const queues = new Map<string, Promise<unknown>>();

/**
 * Runs `work` once this tab's earlier writes to the actor are done. `work` is given the actor as it then is,
 * so it checks the rules against current values, and throws a Refusal if they say no.
 */
export function writeLedger<Value>(
  { uuid }: Actor.Implementation,
  work: (actor: Actor.Implementation, ledger: LedgerWriter) => Promise<Value>,
): Promise<Value> {
  const ledger: LedgerWriter = {
    add: (entry) => addEntry(requireOwnedActor(uuid), entry),
    undo: (entryId) => saveUndo(requireOwnedActor(uuid), entryId),
  };
  const turn = (queues.get(uuid) ?? Promise.resolve()).then(() => work(requireOwnedActor(uuid), ledger));
  const done: Promise<unknown> = turn
    .catch(() => undefined)
    .then(() => queues.get(uuid) === done && queues.delete(uuid));
  queues.set(uuid, done);
  return turn;
}

/** The time, the user, and the order of the latest entry. */
function stampOf({ system }: Actor.Implementation): Pick<Entry, "order" | "time" | "user"> {
  return { order: system.history.at(-1)?.order ?? 0, time: Date.now(), user: game.user.id };
}

async function addEntry(actor: Actor.Implementation, { id, ...details }: NewEntry): Promise<void> {
  const { ledger, undone } = actor.system;
  if (Object.hasOwn(ledger, id) || Object.hasOwn(undone, id)) return;
  const stamp = stampOf(actor);
  const entry: Entry = { ...stamp, order: stamp.order + 1, ...details };
  await update(actor, "ledger", id, entry, pointsOf(entry, "sp"));
  /** An entry has been saved. Fires on the client that wrote it. */
  Hooks.callAll("lok.entry", actor, { id, ...entry });
}

async function saveUndo(actor: Actor.Implementation, id: string): Promise<void> {
  const { ledger, undone } = actor.system;
  if (Object.hasOwn(undone, id)) return;
  const entry = ledger[id];
  await update(actor, "undone", id, stampOf(actor), entry ? -pointsOf(entry, "sp") : 0);
}

/** Sends the whole value, with no diff. Foundry merges field by field, so a diff could mix two racing entries. */
function update(
  actor: Actor.Implementation,
  map: "ledger" | "undone",
  id: string,
  value: object,
  sp: number,
): Promise<void> {
  const system = { [map]: { [id]: value }, ...(sp ? { sp: { value: actor.system.stored.sp.value + sp } } : {}) };
  return save(
    () => actor.update({ system }, { diff: false }),
    () => Object.hasOwn(actorAt(actor.uuid)?.system[map] ?? {}, id),
  );
}
