import { SYSTEM_ID } from "../../foundry/system.ts";
import { FROM_LIST, isFromList, STARTER_PACK } from "../../library/library.ts";
import { type Checks, expectSame, expectTrue, prepared, stored } from "../check.ts";

export const PACK_CHECKS: Checks = {
  async "world-packs"(scratch) {
    const pack = await scratch.pack();
    expectSame("a new pack is locked", pack.locked, false);
    const [_id, folder] = [foundry.utils.randomID(), foundry.utils.randomID()];
    const options = { pack: pack.collection, keepId: true };
    await Folder.createDocuments([{ _id: folder, name: "Crafts", type: "Item" }], { ...options });
    await Item.createDocuments([{ _id, name: "Cook", type: "skill", folder, system: { cost: 4 } }], { ...options });
    expectTrue("the index and the folders have them", pack.index.has(_id) && pack.folders.has(folder));

    const updated = await Item.updateDocuments([{ _id, system: { group: "Home" } }], {
      pack: pack.collection,
      diff: false,
    });
    const [item] = await pack.getDocuments();
    const values = ["system.cost", "system.group", "folder"].map((path) => stored(item, path));
    expectSame("updates answered, and the stored values", [updated.length, ...values], [1, 4, "Home", folder]);
    const deleted = await Item.deleteDocuments([_id], { pack: pack.collection });
    expectSame("deletions answered, and the index's size", [deleted.length, pack.index.size], [1, 0]);
  },

  async "pack-index"(scratch) {
    const pack = await scratch.pack();
    const _id = foundry.utils.randomID();
    const options = { pack: pack.collection, keepId: true };
    await Item.createDocuments([{ _id, name: "Cook", type: "skill", system: { cost: 4 } }], { ...options });
    const costIn = async (...more: string[]): Promise<unknown> =>
      prepared((await pack.getIndex({ fields: ["system.cost", ...more] } as object)).get(_id), "system.cost");
    expectSame("a field in the index", await costIn(), 4);

    let isAnnounced = false;
    scratch.on("updateCompendium", (changed: typeof pack, _documents: unknown, given: object) => {
      isAnnounced ||= changed === pack && isFromList(given);
    });
    const retyped = { _id, type: "specialSkill" as const, system: { cost: 5 } };
    await Item.updateDocuments([retyped], { ...FROM_LIST, pack: pack.collection, diff: false, recursive: false });
    expectTrue("updateCompendium names the pack, with the write's options", isAnnounced);
    expectSame("the field, asked for beside one that no Item has", await costIn(`flags.${SYSTEM_ID}.none`), 5);
    const item: object | null = await fromUuid(pack.getUuid(_id));
    expectSame("the type after an update that is not recursive", prepared(item, "type"), "specialSkill");
  },

  async "shipped-packs"() {
    const packs = game.packs.filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`));
    expectTrue("the system has packs", packs.length > 0);
    for (const pack of packs) {
      const documents = await pack.getDocuments();
      expectTrue(`${pack.collection} loads in full`, documents.length > 0 && documents.length === pack.index.size);
    }
    const [entry] = game.packs.get(STARTER_PACK)?.index ?? [];
    expectTrue("an index has its items' pictures", entry && "img" in entry && entry.img);
    const samples = await game.packs.get(`${SYSTEM_ID}.sample-characters`)?.getDocuments();
    const sample = samples?.[0] as Actor.Stored | undefined;
    const data = sample && game.actors.fromCompendium(sample, { keepId: true });
    expectTrue("a sample keeps its id and its items", data?._id === sample?.id && data?.items.length);
  },
};
