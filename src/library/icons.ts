import { SYSTEM_ID } from "../foundry/system.ts";
import { stableId } from "../ledger/stable-id.ts";
import { defaultIconOf, type Pictured } from "../rules/icons.ts";
import { STARTER_PACK, WORLD_PACK } from "./library.ts";

function iconIn(pack: string, id: string): string | undefined {
  const entry: { _id: string; img?: string | null } | undefined = game.packs.get(pack)?.index.get(id);
  return entry?.img ?? undefined;
}

/**
 * The picture for an item that was read from text: that of a listed skill with its key or of its family, or of the
 * starter gear with its name. Ids in these packs are made from keys and names, so their indexes are enough.
 */
export function iconOf(item: Pictured, skillPacks = [WORLD_PACK, STARTER_PACK]): string {
  const found =
    item.type === "gear"
      ? [iconIn(`${SYSTEM_ID}.starter-gear`, stableId("gear", item.name))]
      : [item.system.key, item.system.family].flatMap((key) =>
          skillPacks.map((pack) => iconIn(pack, stableId("skill", key))),
        );
  return found.find(Boolean) ?? defaultIconOf(item.type);
}
