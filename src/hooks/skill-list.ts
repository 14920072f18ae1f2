import { isSkill } from "../data/item-types.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { showRefusals } from "../foundry/refusal.ts";
import { isFromList, WORLD_PACK } from "../library/library.ts";

/** After an edit in the world's list, tells whoever made it how many owned copies now differ. */
export function registerSkillListHook(): void {
  Hooks.on("updateCompendium", (pack, documents, options, userId) => {
    if (pack.collection !== WORLD_PACK || userId !== game.user.id || !game.user.isGM || isFromList(options)) return;
    const keys = (documents as unknown[]).filter(isSkill).map(({ key }) => key);
    void showRefusals(async () => (await onDemand(import("../library/owned-copies.ts"))).reportDiffering(keys));
  });
}
