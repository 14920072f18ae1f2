import type { ActorSource } from "../data/actor-data.ts";
import type { Npc } from "../formats/stat-block/read.ts";
import { requireGM } from "../foundry/refusal.ts";
import { save } from "../foundry/send.ts";
import { stableId } from "../ledger/stable-id.ts";
import { SKILL_ICONS } from "../rules/skill.ts";

function resource(name: "hp" | "sp", value: number | null): Partial<Pick<ActorSource, "hp" | "sp">> {
  return value === null ? {} : { [name]: { value, max: value } };
}

/** Creates all the NPCs in one write. Their ids come from `pasteId`, so a repeat after a lost reply makes no twins. */
export function createNpcs(npcs: readonly Npc[], pasteId: string): Promise<void> {
  requireGM();
  const namesakes = new Map<string, number>();
  const idFor = (name: string): string => {
    const count = (namesakes.get(name) ?? 0) + 1;
    namesakes.set(name, count);
    return stableId(pasteId, name, count);
  };
  const data = npcs.map(({ name, hp, sp, skills }) => ({
    _id: idFor(name),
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
