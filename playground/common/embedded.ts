import { type Data, deepClone, merge } from "./objects.ts";
import { EMBEDDED, type Operation } from "./protocol.ts";

export type FindActor = (id: string) => Data | undefined;

export function childrenOf(holder: Data | undefined, documentName: string): Data[] {
  return (holder?.[EMBEDDED[documentName] ?? ""] as Data[] | undefined) ?? [];
}

/** An unlinked token's actor: its delta laid over the base actor, so later changes to the base show through. */
export function applyDelta(base: Data, delta: Data | null | undefined): Data {
  const { items: _items, effects: _effects, ...fields } = delta ?? {};
  const actor = merge(deepClone(base), fields);
  for (const documentName of ["Item", "ActiveEffect"]) {
    const byId = new Map(childrenOf(actor, documentName).map((child) => [child._id, child]));
    for (const child of childrenOf(delta ?? {}, documentName)) byId.set(child._id, deepClone(child));
    actor[EMBEDDED[documentName] as string] = [...byId.values()].filter((child) => !child._tombstone);
  }
  return actor;
}

/** A new token for an actor: its prototype, without the fields that only a prototype has. */
export function tokenDataOf(actor: Data): Data {
  const prototype = (actor.prototypeToken ?? {}) as Data;
  const { randomImg: _random, appendNumber: _number, prependAdjective: _adjective, ...token } = deepClone(prototype);
  return { ...token, name: token.name || actor.name, actorId: actor._id };
}

export function applyUpdate(target: Data, changes: Data, options: Data): void {
  if (options.recursive === false) Object.assign(target, deepClone(changes));
  else merge(target, changes);
}

/** Applies a write to an embedded document. The server and every client run this on their own copy of `root`. */
export function applyEmbedded(root: Data, operation: Operation, findActor: FindActor): void {
  let holder = root;
  let base: Data | undefined;
  for (const [documentName, id] of operation.path.slice(1)) {
    const entersDelta = documentName === "Actor";
    const next = entersDelta ? ((holder.delta ??= {}) as Data) : ownCopyOf(holder, documentName, id, base);
    base = entersDelta ? findActor(holder.actorId as string) : undefined;
    holder = next;
  }

  const { action, documentName, options } = operation;
  // The sender's idea of whose turn it is overwrites the combat's, however old that idea is.
  if (documentName === "Combatant" && typeof options.combatTurn === "number") root.turn = options.combatTurn;
  for (const data of operation.data) {
    const id = data._id as string;
    if (documentName === "Actor") {
      const { _id, _stats, ...changes } = data;
      applyUpdate((holder.delta ??= {}) as Data, changes, options);
    } else if (action === "update") {
      applyUpdate(ownCopyOf(holder, documentName, id, base), data, options);
    } else {
      const kept = childrenOf(holder, documentName).filter((child) => child._id !== id);
      if (action === "create") kept.push(deepClone(data));
      else if (childrenOf(base, documentName).some((child) => child._id === id))
        kept.push({ _id: id, _tombstone: true });
      holder[EMBEDDED[documentName] as string] = kept;
    }
  }
}

/**
 * Finds an embedded document to change. If a token's delta only inherits it from the base actor, it is copied in first.
 */
function ownCopyOf(holder: Data, documentName: string, id: string, base: Data | undefined): Data {
  const own = childrenOf(holder, documentName).find((child) => child._id === id);
  if (own) return own;
  const copy = deepClone(childrenOf(base, documentName).find((child) => child._id === id));
  if (!copy) throw new Error(`${documentName} "${id}" does not exist!`);
  holder[EMBEDDED[documentName] as string] = [...childrenOf(holder, documentName), copy];
  return copy;
}
