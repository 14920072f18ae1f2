import { isSkill } from "../data/item-types.ts";
import { showRefusals } from "../foundry/refusal.ts";
import { isFromList, WORLD_PACK } from "../library/library.ts";
import { reportDiffering } from "../library/owned-copies.ts";
import { forgetAllPacks, forgetPack } from "../library/pack-index.ts";

export function registerSkillListHooks(): void {
  Hooks.on("updateCompendium", (pack) => forgetPack(pack.collection));
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, (item: { pack: string | null }) => forgetPack(item.pack));
  // Nothing tells a client what changed while it was cut off.
  game.socket.on("connect", forgetAllPacks);

  // After an edit in the world's list, tells whoever made it how many owned copies now differ.
  Hooks.on("updateCompendium", (pack, documents, options, userId) => {
    if (pack.collection !== WORLD_PACK || userId !== game.user.id || !game.user.isGM || isFromList(options)) return;
    const keys = (documents as unknown[]).filter(isSkill).map(({ key }) => key);
    void showRefusals(() => reportDiffering(keys));
  });
}
