import { cleanHTML } from "../common/clean-html.ts";
import { applyEmbedded, applyUpdate, childrenOf } from "../common/embedded.ts";
import type { Manifest } from "../common/manifest.ts";
import { type Data, deepClone, getProperty, randomID, setProperty } from "../common/objects.ts";
import { EMBEDDED, type Operation, OWNERSHIP_LEVELS } from "../common/protocol.ts";
import { mayWrite } from "./permissions.ts";
import type { Store } from "./store.ts";

const CORE_HTML_FIELDS: Record<string, string[]> = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  ActiveEffect: ["description"],
};

/**
 * Checks a write and stores it, or throws and stores nothing. It fills in `operation` (ids, `_stats`), ready to
 * broadcast.
 */
export function modify(store: Store, manifest: Manifest, user: Data, operation: Operation): void {
  const { action, documentName, path, pack, options } = operation;
  if (pack && store.pack(pack).locked) throw new Error(`The compendium "${pack}" is locked.`);
  const chain = store.resolve(path, pack);
  const missing = path[chain.length];
  if (missing) throw new Error(`${missing[0]} "${missing[1]}" does not exist!`);
  const parent = chain.at(-1);
  if (parent && documentName === "Actor" && action !== "update")
    throw new Error("A token's actor can only be updated.");

  for (const data of operation.data) {
    if (action === "create" && !(options.keepId && data._id)) data._id = randomID();
    const id = data._id as string;
    const stored = parent ? store.child(parent, documentName, id) : store.table(documentName, pack).get(id);
    // Creating with an existing id is refused only for an embedded document. A top-level one is silently overwritten.
    if (action === "create" && stored && parent) throw new Error(`The _id [${id}] already exists within the parent.`);
    const target = action === "create" ? data : stored;
    if (!target) throw new Error(`${documentName} "${id}" does not exist!`);
    if (!mayWrite(store, user, operation, chain, target, data)) {
      throw new Error(`User ${user.name as string} lacks permission to ${action} ${documentName} [${id}]`);
    }
    if (action === "delete") continue;
    sanitize(manifest, documentName, target.type as string, data);
    stamp(data, user, action === "create");
    if (action === "create" && !parent && data.ownership) {
      (data.ownership as Data)[user._id as string] = OWNERSHIP_LEVELS.OWNER;
    }
  }

  if (chain[0]) return applyEmbedded(chain[0], operation, store.findActor);
  const table = store.table(documentName, pack);
  for (const data of operation.data) {
    const id = data._id as string;
    if (action === "create") table.set(id, deepClone(data));
    else if (action === "update") applyUpdate(table.get(id) as Data, data, options);
    else table.delete(id);
  }
}

function stamp(data: Data, user: Data, created: boolean): void {
  const now = Date.now();
  data._stats = {
    ...(data._stats as Data | undefined),
    ...(created && { createdTime: now }),
    modifiedTime: now,
    lastModifiedBy: user._id,
  };
}

/** A system field is sanitized only if the manifest lists it in `htmlFields`. Being an `HTMLField` is not enough. */
function sanitize(manifest: Manifest, documentName: string, type: string, data: Data): void {
  const declared = manifest.documentTypes[documentName]?.[type]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML_FIELDS[documentName] ?? []), ...declared.map((field) => `system.${field}`)]) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, cleanHTML(html));
  }
  for (const childName of Object.keys(EMBEDDED)) {
    for (const child of childrenOf(data, childName)) sanitize(manifest, childName, child.type as string, child);
  }
}
