import { MANIFEST } from "../project.ts";

interface Identity {
  _id: string;
  _key: string;
  _stats: Record<string, string>;
}

/** A document as the Foundry CLI takes it. It skips one without a `_key`, and says nothing. */
export interface PackDocument extends Identity {
  name: string;
  type?: string;
  system?: object;
  items?: PackDocument[];
  pages?: PackDocument[];
  [field: string]: unknown;
}

/** Foundry's gap between neighbours, which leaves room to drag one between them. */
export const SORT_STEP = 100_000;

/** The oldest supported core is stamped, because Foundry refuses data from a newer one. */
export function identity(collection: string, id: string, parentId?: string): Identity {
  return {
    _id: id,
    _key: `!${collection}!${parentId ? `${parentId}.` : ""}${id}`,
    _stats: { coreVersion: MANIFEST.compatibility.minimum, systemId: MANIFEST.id, systemVersion: MANIFEST.version },
  };
}

export function itemFolder(id: string, name: string): PackDocument {
  return { ...identity("folders", id), name, type: "Item", folder: null, sorting: "a" };
}
