import { COLLECTIONS, type PathSegment, type TopLevelName } from "../../common/protocol.ts";
import type { Collection } from "../data/collection.ts";
import { game } from "../globals.ts";

/** The collection that holds this client's copies of one kind of top-level document. */
export function collectionOf(documentName: string, collection: string | null): Collection<StandIn.Document> {
  if (!collection) return game[COLLECTIONS[documentName as TopLevelName]];
  const pack = game.packs.get(collection);
  if (!pack) throw new Error(`The compendium "${collection}" does not exist.`);
  return documentName === "Folder" ? pack.folders : pack;
}

export function pathOf(document: StandIn.Document | null | undefined): PathSegment[] {
  return document ? [...pathOf(document.parent), [document.documentName, document.id]] : [];
}

export function childOf(parent: StandIn.Document, documentName: string, id: string): StandIn.Document | undefined {
  if (parent.documentName === "Token" && documentName === "Actor")
    return (parent as StandIn.TokenDocument).actor ?? undefined;
  return parent.collections[documentName]?.get(id);
}

function parse(uuid: string): { pack: string | null; documentName: string; id: string; rest: string[] } {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const [documentName = "", id = "", ...rest] = parts;
  return { pack, documentName, id, rest };
}

function descend(
  document: StandIn.Document | null | undefined,
  [documentName, id = "", ...rest]: string[],
): StandIn.Document | null {
  if (!document || !documentName) return document ?? null;
  const isLinked = document.documentName === "Token" && (document as StandIn.TokenDocument).actorLink;
  if (isLinked && documentName === "Actor") throw new Error(`${document.uuid} is linked, and has no actor of its own.`);
  return descend(childOf(document, documentName, id), rest);
}

/**
 * For a compendium document this returns only its index data, because Foundry's document cache may expire at any time.
 */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): object | null {
  if (!uuid) return null;
  const { pack, documentName, id, rest } = parse(uuid);
  if (!pack) return documentName in COLLECTIONS ? descend(collectionOf(documentName, null).get(id), rest) : null;
  if (rest.length === 0) return game.packs.get(pack)?.index.get(id) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach "${uuid}", which is embedded in a compendium document.`);
  return null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<StandIn.Document | null> {
  const { pack, documentName, id, rest } = parse(uuid ?? "");
  if (pack && documentName === "Folder") return game.packs.get(pack)?.folders.get(id) ?? null;
  return pack
    ? descend(await game.packs.get(pack)?.getDocument(id), rest)
    : (fromUuidSync(uuid) as StandIn.Document | null);
}
