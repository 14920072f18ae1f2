import { Refusal } from "../foundry/refusal.ts";
import { save, waitForAll } from "../foundry/send.ts";
import { type Entry, type NewEntry, pointsOf } from "../ledger/entry.ts";
import { actorAt } from "../world/actors.ts";

export interface LedgerWrite {
  /** An entry to add, unless the ledger already has its id. */
  record?: NewEntry | null;
  /** The id of an entry to mark as undone. */
  undo?: string;
  /** Requests that leave with the write, so that all of them wait for one round trip. */
  alongside?: () => Promise<unknown>;
  /** Work that needs the write to have succeeded, done before the actor's next write. */
  after?: (actor: Actor.Implementation) => Promise<unknown>;
}

type Planner = (actor: Actor.Implementation) => LedgerWrite | Promise<LedgerWrite>;

const queues = new Map<string, Promise<unknown>>();

/**
 * The one way that a ledger changes. `plan` runs when the actor's earlier writes are done,
 * so it checks the rules against current values, and throws a Refusal if they say no.
 */
export function writeLedger(actor: Actor.Implementation, plan: Planner): Promise<void> {
  const { uuid } = actor;
  const turn = (queues.get(uuid) ?? Promise.resolve()).then(() => run(uuid, plan));
  const done: Promise<unknown> = turn
    .catch(() => undefined)
    .then(() => queues.get(uuid) === done && queues.delete(uuid));
  queues.set(uuid, done);
  return turn;
}

function ownedActor(uuid: string): Actor.Implementation {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal("LOK.Refusal.ActorGone");
  if (!actor.isOwner) throw new Refusal("LOK.Refusal.NotOwner", { name: actor.name });
  return actor;
}

async function run(uuid: string, plan: Planner): Promise<void> {
  const actor = ownedActor(uuid);
  const { record, undo, alongside, after } = await plan(actor);
  const writing = undo ? saveUndo(actor, undo) : record ? addEntry(actor, record) : undefined;
  await waitForAll([writing, alongside?.()]);
  await after?.(ownedActor(uuid));
}

/** Who writes, when, and after which entry. */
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

/** Whole values and no diff: Foundry merges field by field, and would mix two rivals' entries. */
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
