import { isSkill, type SkillItem } from "../data/item-types.ts";
import { SkillIndex } from "../formats/skill-index.ts";
import { sendToServer } from "../foundry/send.ts";
import { setting } from "../foundry/settings.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { type Groups, groupsOf } from "../rules/prerequisites.ts";
import type { Skill } from "../rules/skill.ts";

export const WORLD_PACK_NAME = "lok-skills";
export const WORLD_PACK = `world.${WORLD_PACK_NAME}`;
export const STARTER_PACK = `${SYSTEM_ID}.starter-skills`;

/** A skill that can be learned, and the Item that it is copied from. */
export interface LibrarySkill extends Skill {
  source: SkillItem;
}

export interface Library {
  index: SkillIndex<LibrarySkill>;
  groups: Groups;
}

export function librarySkillOf(source: SkillItem): LibrarySkill {
  return { ...source.system.asSkill, source };
}

export async function skillsInPack(packId: string): Promise<LibrarySkill[]> {
  const pack = game.packs.get(packId);
  const documents: unknown[] = pack ? await sendToServer(() => pack.getDocuments()) : [];
  return documents.filter(isSkill).map(librarySkillOf);
}

/** The world's list, then modules' packs, then the starter list. The first with a key wins. */
export async function loadLibrary(): Promise<Library> {
  const modules = game.packs
    .filter((pack) => pack.documentName === "Item" && pack.metadata.packageType === "module" && pack.visible)
    .map((pack) => pack.collection);
  const packs = [WORLD_PACK, ...modules, ...(setting("hideStarterSkills") ? [] : [STARTER_PACK])];
  const index = new SkillIndex((await Promise.all(packs.map(skillsInPack))).flat());
  return { index, groups: groupsOf(index.skills) };
}
