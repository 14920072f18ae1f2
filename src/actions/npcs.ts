import type { ActorSource } from "../data/actor-data.ts";
import type { Npc } from "../formats/stat-block/read.ts";
import { requireGM } from "../foundry/refusal.ts";
import { save } from "../foundry/send.ts";
import { SKILL_ICONS } from "../rules/skill.ts";

function resource(name: "hp" | "sp", value: number | null): Partial<Pick<ActorSource, "hp" | "sp">> {
  return value === null ? {} : { [name]: { value, max: value } };
}

/** Creates all the NPCs in one write. */
export function createNpcs(npcs: readonly Npc[]): Promise<void> {
  requireGM();
  const data = npcs.map(({ name, hp, sp, skills }) => ({
    _id: foundry.utils.randomID(),
    name,
    type: "npc" as const,
    system: { ...resource("hp", hp), ...resource("sp", sp) },
    items: skills.map(({ name: skill, type, system }) => ({ name: skill, type, system, img: SKILL_ICONS[type] })),
  }));
  return save(
    () => Actor.createDocuments(data, { keepId: true }),
    () => data.every(({ _id }) => game.actors.has(_id)),
  );
}
