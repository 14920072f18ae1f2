import type { Manifest } from "../common/manifest.ts";
import type { Data } from "../common/objects.ts";
import type { Request, ServerEvent } from "../common/protocol.ts";
import { modify } from "./modify.ts";
import { isGM } from "./permissions.ts";
import type { Store } from "./store.ts";

/** Carries out one request and gives the event that reports it. Throws to refuse. */
export function handleRequest(store: Store, manifest: Manifest, user: Data, request: Request): ServerEvent {
  if (request.type === "modify") {
    modify(store, manifest, user, request.operation);
    return { type: "modify", operation: request.operation, userId: user._id as string };
  }
  if (request.type === "readPack") {
    return { type: "packContents", documents: [...store.pack(request.collection).documents.values()] };
  }
  if (!isGM(user)) throw new Error(`User ${user.name as string} lacks permission to change settings or compendia`);

  if (request.type === "setting") {
    store.settings[request.key] = request.value;
    return { type: "setting", key: request.key, value: request.value };
  }
  if (request.type === "createPack") {
    const collection = `world.${request.metadata.name}`;
    if (!/^[\w-]+$/.test(request.metadata.name)) throw new Error(`"${collection}" is not a valid compendium name.`);
    if (store.packs.has(collection)) throw new Error(`The compendium "${collection}" already exists.`);
    const metadata = { ...request.metadata, packageType: "world", packageName: "world" } as const;
    store.addPack({ collection, metadata, locked: false, documents: [], folders: [] });
    return { type: "pack", collection, state: store.packIndex(collection) };
  }

  const { collection } = request;
  const pack = store.pack(collection);
  if (request.type === "lockPack") {
    pack.locked = request.locked;
    return { type: "pack", collection, state: store.packIndex(collection) };
  }
  if (pack.metadata.packageType !== "world") throw new Error("Only a world's own compendium can be deleted.");
  store.packs.delete(collection);
  return { type: "pack", collection, state: null };
}
