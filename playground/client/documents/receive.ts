import { applyEmbedded, applyUpdate } from "../../common/embedded.ts";
import { type Data, deepClone } from "../../common/objects.ts";
import type { Operation } from "../../common/protocol.ts";
import { configOf, game } from "../globals.ts";
import { reportErrors, Hooks } from "../hooks.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import { childOf, collectionOf } from "./uuid.ts";

/** The playground's own UI listens here and not through `Hooks`, so the system cannot see or affect it. */
export const writeListeners: ((operation: Operation, documents: Document[]) => void)[] = [];

/** Applies a write that the server has accepted, then tells documents, hooks and windows, in that order. */
export function receiveOperation(operation: Operation, userId: string): Document[] {
  const { action, documentName, path, pack } = operation;
  if (pack && path.length === 0) game.packs.get(pack)?.reindex(operation);
  const chain = resolve(operation);
  if (chain.length < path.length) return [];
  const changed = chain.length > 0 ? applyToEmbedded(chain, operation) : applyToTopLevel(operation);

  const [root] = chain;
  const actors = root ? [root] : changed.map(([document]) => document);
  const dependents = (path[0]?.[0] ?? documentName) === "Actor" && !pack ? refreshTokens(actors) : [];

  const options: Data = { ...operation.options, action, parent: chain.at(-1) ?? null, pack };
  for (const [document, data] of changed) {
    if (action === "create") reportErrors(() => document._onCreate(data, options, userId));
    else if (action === "update") reportErrors(() => document._onUpdate(data, options, userId));
    else reportErrors(() => document._onDelete(options, userId));
    Hooks.callAll(action + documentName, document, ...(action === "update" ? [data] : []), options, userId);
  }

  const documents = changed.map(([document]) => document);
  if (pack && path.length === 0 && documentName !== "Folder")
    Hooks.callAll("updateCompendium", game.packs.get(pack), documents, options, userId);
  if (options.render !== false) {
    const stale = [...(action === "update" ? documents : []), ...chain, ...dependents];
    for (const document of stale) document.render(false, { renderContext: action + documentName });
  }
  for (const listener of writeListeners) listener(operation, documents);
  return documents;
}

function resolve({ path, pack }: Operation): Document[] {
  const chain: Document[] = [];
  for (const [documentName, id] of path) {
    const parent = chain.at(-1);
    const found = parent ? childOf(parent, documentName, id) : collectionOf(documentName, pack).get(id);
    if (!found) break;
    chain.push(found);
  }
  return chain;
}

function applyToTopLevel({ action, documentName, pack, data: list, options }: Operation): [Document, Data][] {
  const collection = collectionOf(documentName, pack);
  return list.flatMap((data): [Document, Data][] => {
    const id = data._id as string;
    // A create always makes a new instance, even over an id that is already here.
    if (action === "create") collection.set(id, new (configOf(documentName).documentClass)(data, { pack }));
    const document = collection.get(id);
    if (!document) return [];
    if (action === "delete") collection.delete(id);
    if (action === "update") {
      applyUpdate(document._source, data, options);
      document.reset();
    }
    return [[document, data]];
  });
}

function applyToEmbedded(chain: Document[], operation: Operation): [Document, Data][] {
  const { action, documentName } = operation;
  const [root, parent] = [chain[0] as Document, chain.at(-1) as Document];
  const find = (): (Document | undefined)[] =>
    operation.data.map(({ _id }) => childOf(parent, documentName, _id as string));
  const before = find();

  const { documentClass } = configOf(documentName);
  const data =
    action === "create" ? operation.data.map((item) => documentClass.accept(deepClone(item))) : operation.data;
  applyEmbedded(root._source, { ...operation, data }, (id) => game.actors.get(id)?._source);
  // A write to a token's actor leaves the scene's other tokens as they are.
  (chain[1]?.documentName === "Token" ? chain[1] : root).reset();
  const tokens = documentName === "Token" ? find() : [chain[1]];
  for (const token of tokens) if (token?.documentName === "Token") (token as TokenDocument).refreshActor();

  const documents = action === "delete" ? before : find();
  return documents.flatMap((document, index): [Document, Data][] =>
    document ? [[document, data[index] as Data]] : [],
  );
}

/** A change to a base actor shows through its unlinked tokens, and no hook fires for them. */
function refreshTokens(actors: Document[]): Document[] {
  const ids = new Set(actors.map(({ id }) => id));
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => ids.has(actorId ?? "")));
  return tokens.flatMap((token) => token.refreshActor() ?? []);
}
