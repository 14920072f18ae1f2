import type { SkillItem } from "../data/item-types.ts";
import { Refusal, showRefusals } from "../foundry/refusal.ts";
import { ownedSkillAt } from "../world/skills.ts";
import { actorThatActs } from "../world/tokens.ts";

/** What a hotbar macro calls. It shows a refusal rather than throwing it. */
export function useSkill(uuid: string): Promise<boolean> {
  return showRefusals(() => {
    const item = ownedSkillAt(uuid);
    if (!item?.actor) throw new Refusal("LOK.Refusal.SkillGone");
    return actorThatActs(item.actor).rollSkill(item.key);
  });
}

async function assignMacro({ uuid, name, img }: SkillItem, slot: number): Promise<void> {
  // Only the UUID goes into the source: a name is a user's text, and may change.
  const command = `await game.lok.useSkill(${JSON.stringify(uuid)});`;
  const existing = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const macro = existing ?? (await Macro.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbarHook(): void {
  Hooks.on("hotbarDrop", (bar, data, slot) => {
    const { type, uuid = "" } = data as { type?: string; uuid?: string };
    const item = type === "Item" ? ownedSkillAt(uuid) : undefined;
    // Foundry may call this before it looks at the lock. What to say about a locked bar is left to it.
    if (!item || bar.locked) return true;
    void assignMacro(item, slot);
    return false;
  });
}
