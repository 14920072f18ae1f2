import { applyDelta, childrenOf } from "../common/embedded.ts";
import type { Data } from "../common/objects.ts";
import { COLLECTIONS, type PackState, type PathSegment, type WorldData } from "../common/protocol.ts";

type Table = Map<string, Data>;

export interface StoredPack extends Omit<PackState, "documents" | "folders"> {
  documents: Table;
  folders: Table;
}

const toTable = (documents: Data[] = []): Table => new Map(documents.map((data) => [data._id as string, data]));

/** Everything that the server keeps. Like Foundry's server, it knows nothing of the system's data models. */
export class Store {
  readonly settings: Data;
  readonly packs = new Map<string, StoredPack>();
  readonly #tables = new Map<string, Table>();

  constructor(world: Partial<WorldData>, systemPacks: PackState[]) {
    for (const [documentName, key] of Object.entries(COLLECTIONS)) this.#tables.set(documentName, toTable(world[key]));
    this.settings = world.settings ?? {};
    for (const pack of [...structuredClone(systemPacks), ...(world.packs ?? [])]) this.addPack(pack);
  }

  readonly findActor = (id: string): Data | undefined => this.table("Actor").get(id);

  addPack(pack: PackState): void {
    this.packs.set(pack.collection, { ...pack, documents: toTable(pack.documents), folders: toTable(pack.folders) });
  }

  pack(collection: string): StoredPack {
    const pack = this.packs.get(collection);
    if (!pack) throw new Error(`The compendium "${collection}" does not exist.`);
    return pack;
  }

  table(documentName: string, collection: string | null = null): Table {
    const pack = collection ? this.pack(collection) : undefined;
    if (pack && documentName === "Folder") return pack.folders;
    if (pack && documentName === pack.metadata.type) return pack.documents;
    const table = pack ? undefined : this.#tables.get(documentName);
    if (!table) throw new Error(`${collection ?? "The world"} cannot hold a ${documentName}.`);
    return table;
  }

  /** The documents along a path, outermost first, stopping short at one that does not exist. */
  resolve(path: PathSegment[], pack: string | null): Data[] {
    const chain: Data[] = [];
    for (const [documentName, id] of path) {
      const parent = chain.at(-1);
      const found = parent ? this.child(parent, documentName, id) : this.table(documentName, pack).get(id);
      if (!found) break;
      chain.push(found);
    }
    return chain;
  }

  child(parent: Data, documentName: string, id: string): Data | undefined {
    if (documentName !== "Actor") return childrenOf(parent, documentName).find((child) => child._id === id);
    const base = this.findActor(parent.actorId as string);
    return base && applyDelta(base, parent.delta as Data | null);
  }

  /**
   * The result shares objects with the store, so serialise it at once. It leaves out the system's packs, which are not
   * world data.
   */
  snapshot(): WorldData {
    const tables = Object.entries(COLLECTIONS).map(([name, key]) => [key, [...this.table(name).values()]]);
    const packs = [...this.packs.values()]
      .filter((pack) => pack.metadata.packageType === "world")
      .map((pack) => ({ ...pack, documents: [...pack.documents.values()], folders: [...pack.folders.values()] }));
    return { ...Object.fromEntries(tables), settings: this.settings, packs } as WorldData;
  }

  /** A pack as a client first sees it: an index, with the documents left on the server. */
  packIndex(collection: string): PackState {
    const pack = this.pack(collection);
    const documents = [...pack.documents.values()].map(({ _id, name, img, type, folder, sort }) => {
      return { _id, name, img, type, folder, sort };
    });
    return { ...pack, documents, folders: [...pack.folders.values()] };
  }
}
