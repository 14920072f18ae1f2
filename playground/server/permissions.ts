import type { Data } from "../common/objects.ts";
import { type Operation, OWNERSHIP_LEVELS, USER_ROLES } from "../common/protocol.ts";
import type { Store } from "./store.ts";

export function isGM(user: Data): boolean {
  return (user.role as number) >= USER_ROLES.ASSISTANT;
}

function owns(user: Data, document: Data | undefined): boolean {
  const ownership = (document?.ownership ?? {}) as Record<string, number>;
  return (ownership[user._id as string] ?? ownership.default) === OWNERSHIP_LEVELS.OWNER;
}

function touchesOnly(changes: Data, ...keys: string[]): boolean {
  return Object.keys(changes).every((key) => key === "_id" || keys.includes(key));
}

/** Foundry's default permissions. `target` is the stored document, or the new one for a create. */
export function mayWrite(
  store: Store,
  user: Data,
  operation: Operation,
  chain: Data[],
  target: Data,
  changes: Data,
): boolean {
  if (isGM(user)) return true;
  const { action, documentName, path, pack } = operation;
  if (pack) return false;
  const updating = action === "update";

  switch (documentName) {
    case "ChatMessage":
    case "Macro":
      return target.author === user._id && (changes.author ?? user._id) === user._id;
    case "User":
      return updating && target._id === user._id && touchesOnly(changes, "hotbar", "character", "flags");
    case "Combat":
      return updating && touchesOnly(changes, "round", "turn");
    case "Token":
      return updating && !("hidden" in changes) && owns(user, store.findActor(target.actorId as string));
    case "Combatant": {
      if (!owns(user, store.findActor(target.actorId as string))) return false;
      return action === "create" || (updating && touchesOnly(changes, "initiative", "flags"));
    }
  }

  const actorDepth = path.findLastIndex(([name]) => name === "Actor");
  if (documentName !== "Actor" && path.length > 0) return owns(user, chain[Math.max(actorDepth, 0)]);
  const reassigns = "ownership" in changes && JSON.stringify(changes.ownership) !== JSON.stringify(target.ownership);
  return updating && owns(user, target) && !reassigns;
}
