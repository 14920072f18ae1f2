import type { ActorSource } from "../data/actor-data.ts";
import { save } from "../foundry/send.ts";
import { changeOf, type Entry, FORMAT, type NewEntry } from "../ledger/entry.ts";
import { resourceAfterUndo } from "../ledger/resources.ts";
import { isResource, type Resource, RESOURCES } from "../rules/changes.ts";
import { actorAt } from "../world/actors.ts";
import { requireOwnedActor } from "../world/ownership.ts";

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

/** Adds an entry that depends on none of the actor's current values. */
export function writeEntry(actor: Actor.Implementation, entry: NewEntry): Promise<void> {
  return writeLedger(actor, (_current, ledger) => ledger.add(entry));
}

/** The time, the user, and the order of the latest entry. */
function stampOf({ system }: Actor.Implementation): Pick<Entry, "order" | "time" | "user"> {
  return { order: system.history.at(-1)?.order ?? 0, time: Date.now(), user: game.user.id };
}

type ResourceValues = Partial<Record<Resource, { value: number }>>;

async function addEntry(actor: Actor.Implementation, { id, ...details }: NewEntry): Promise<void> {
  const { ledger, undone, stored } = actor.system;
  if (Object.hasOwn(ledger, id) || Object.hasOwn(undone, id)) return;
  const values: ResourceValues = {};
  const changes = details.changes.map((change) => {
    if (!("by" in change) || !isResource(change.type)) return change;
    const from = stored[change.type].value;
    values[change.type] = { value: from + change.by };
    return { ...change, from };
  });
  const stamp = stampOf(actor);
  const entry: Entry = { format: FORMAT, ...stamp, order: stamp.order + 1, ...details, changes };
  await update(actor, { ledger: { [id]: entry }, ...values }, (saved) => Object.hasOwn(saved.ledger, id));
  /** An entry has been saved. Fires on the client that wrote it. */
  Hooks.callAll("lok.entry", actor, { id, ...entry });
}

async function saveUndo(actor: Actor.Implementation, id: string): Promise<void> {
  const { history, totals, undone, stored } = actor.system;
  if (Object.hasOwn(undone, id)) return;
  const row = totals.rows.get(id);
  const values: ResourceValues = {};
  for (const resource of RESOURCES) {
    if (!row || !changeOf(row, resource)) continue;
    values[resource] = { value: resourceAfterUndo(resource, stored[resource], row, history, undone) };
  }
  await update(actor, { undone: { [id]: stampOf(actor) }, ...values }, (saved) => Object.hasOwn(saved.undone, id));
}

/** Sends whole values, with no diff. Foundry merges field by field, so a diff could mix two racing entries. */
function update(
  actor: Actor.Implementation,
  system: ResourceValues & Partial<Pick<ActorSource, "ledger" | "undone">>,
  isSaved: (saved: ActorSource) => boolean,
): Promise<void> {
  return save(
    () => actor.update({ system }, { diff: false }),
    () => isSaved((actorAt(actor.uuid) ?? actor).system.stored),
  );
}
