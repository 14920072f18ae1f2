import type { SkillType } from "../rules/skill.ts";
import { ActorData } from "./actor-data.ts";
import { CombatSkillData, ItemData, PercentageSkillData } from "./item-data.ts";

export const ACTOR_MODELS = { character: ActorData, npc: ActorData };

export const ITEM_MODELS = {
  skill: PercentageSkillData,
  combatSkill: CombatSkillData,
  specialSkill: ItemData,
  skillGroup: ItemData,
} satisfies Record<SkillType, unknown>;
