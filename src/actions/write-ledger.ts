import type { ActorSource } from "../data/actor-data.ts";
import { save } from "../foundry/send.ts";
import { type Entry, FORMAT, type NewEntry, type Stamp, type Writes } from "../ledger/entry.ts";
import {
  isNumberChange,
  numberAfterUndo,
  type NumberChange,
  numberChangesOf,
  numberKeyOf,
  writeId,
} from "../ledger/stored-numbers.ts";
import { raisedWithin, type Resource } from "../rules/changes.ts";
import { actorAt } from "../world/actors.ts";
import { naturalAttribute } from "../world/attributes.ts";
import { requireOwnedActor } from "../world/ownership.ts";

/** The only way to change an actor's ledger. Each method sends one update, in the tick that calls it. */
export interface LedgerWriter {
  /** Adds an entry, unless the ledger already has its id. */
  add(entry: NewEntry): Promise<void>;
  undo(entryId: string): Promise<void>;
}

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

/** The time, the user, and the order of the latest entry. */
function stampOf({ system }: Actor.Implementation): Stamp {
  return { order: system.history.at(-1)?.order ?? 0, time: Date.now(), user: game.user.id };
}

/** The part of an update that holds stored numbers. */
type NumberValues = Partial<Record<Resource, { value: number }> & Pick<ActorSource, "attributes" | "latestWrites">>;

function numberOf(actor: Actor.Implementation, change: NumberChange): { value: number; max: number | null } {
  if (change.type === "attribute") return { value: naturalAttribute(actor, change.attribute), max: null };
  return { value: actor.system.stored[change.type].value, max: actor.system[change.type].max };
}

/** Puts a stored number's new value in an update, and gives the write for its entry or undo mark to keep. */
function setNumber(
  values: NumberValues,
  { system }: Actor.Implementation,
  entryId: string,
  change: NumberChange,
  value: number,
): Writes {
  const key = numberKeyOf(change);
  const before = system.latestWrites[key] ?? "";
  const id = writeId(entryId, before);
  values.latestWrites = { ...values.latestWrites, [key]: id };
  if (change.type === "attribute") values.attributes = { ...values.attributes, [change.attribute]: value };
  else values[change.type] = { value };
  return { [key]: { [id]: before } };
}

async function addEntry(actor: Actor.Implementation, { id, ...details }: NewEntry): Promise<void> {
  const { ledger, undone } = actor.system;
  if (Object.hasOwn(ledger, id) || Object.hasOwn(undone, id)) return;
  const values: NumberValues = {};
  const stamp = stampOf(actor);
  const changes = details.changes.map((change) => {
    if (!isNumberChange(change)) return change;
    const { value: from, max } = numberOf(actor, change);
    // Only a number that is typed may pass its maximum.
    const value = details.cause === "adjust" ? from + change.by : raisedWithin(from, change.by, max);
    stamp.writes = { ...stamp.writes, ...setNumber(values, actor, id, change, value) };
    return { ...change, by: value - from, from };
  });
  const entry: Entry = { format: FORMAT, ...stamp, order: stamp.order + 1, ...details, changes };
  await update(actor, { ledger: { [id]: entry }, ...values }, (saved) => Object.hasOwn(saved.ledger, id));
  /** An entry has been saved. Fires on the client that wrote it. */
  Hooks.callAll("lok.entry", actor, { id, ...entry });
}

async function saveUndo(actor: Actor.Implementation, id: string): Promise<void> {
  const { history, totals, undone } = actor.system;
  if (Object.hasOwn(undone, id)) return;
  const row = totals.rows.get(id);
  const values: NumberValues = {};
  const mark = stampOf(actor);
  if (row) {
    for (const change of numberChangesOf(row)) {
      const value = numberAfterUndo(change, numberOf(actor, change), row, history, undone);
      mark.writes = { ...mark.writes, ...setNumber(values, actor, id, change, value) };
    }
  }
  await update(actor, { undone: { [id]: mark }, ...values }, (saved) => Object.hasOwn(saved.undone, id));
}

/** Sends whole values, with no diff. Foundry merges field by field, so a diff could mix two racing entries. */
function update(
  actor: Actor.Implementation,
  system: NumberValues & Partial<Pick<ActorSource, "ledger" | "undone">>,
  isSaved: (saved: ActorSource) => boolean,
): Promise<void> {
  return save(
    () => actor.update({ system }, { diff: false }),
    () => isSaved((actorAt(actor.uuid) ?? actor).system.stored),
  );
}
