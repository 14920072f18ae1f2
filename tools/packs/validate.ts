import { isDeepStrictEqual } from "node:util";
import { loadDataModels, type Models } from "../data-models.ts";
import type { PackDocument } from "./documents.ts";

/** Cleaning rounds, clamps and fills in without a word, so data that it would change is wrong too. */
function checkSystem({ name, type = "", system = {} }: PackDocument, models: Models): void {
  const Model = models[type];
  if (!Model) throw new Error(`${name} has the unknown type "${type}".`);
  const accepted = Model.accept({ ...structuredClone(system) }, { path: name });
  if (!isDeepStrictEqual(accepted, system))
    throw new Error(`${name} does not hold exactly what its data model stores.`);
}

/** The Foundry CLI checks none of this, and Foundry drops a bad document with only a line in the console. */
export async function validatePack(documents: readonly PackDocument[]): Promise<void> {
  const { Actor, Item } = await loadDataModels();
  for (const document of documents.flatMap((parent) => [parent, ...(parent.items ?? []), ...(parent.pages ?? [])])) {
    if (!/^[A-Za-z0-9]{16}$/.test(document._id)) throw new Error(`${document.name} has a malformed id.`);
    if (document._key.startsWith("!actors!")) checkSystem(document, Actor);
    if (/^!(?:actors\.)?items!/.test(document._key)) checkSystem(document, Item);
  }
}
