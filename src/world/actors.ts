import type { LokActor } from "../documents/actor.ts";
import { matchName } from "../formats/names.ts";
import { accept, type Result } from "../rules/result.ts";
import type { Skill } from "../rules/skill.ts";

/** The actor at a UUID, if it still exists. Unlinked tokens share their base actor's id, so ids will not do. */
export function actorAt(uuid: string): LokActor | undefined {
  const found: unknown = uuid ? fromUuidSync(uuid, { strict: false }) : undefined;
  return found instanceof Actor ? (found as unknown as LokActor) : undefined;
}

/** The characters that a player owns, by name. */
export function party(): LokActor[] {
  return game.actors
    .filter((actor) => actor.type === "character" && actor.hasPlayerOwner)
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** A skill that any of them has, by name, key or unique prefix. Copies with one key are one skill. */
export function findSkillAmong(actors: readonly LokActor[], text: string): Result<Skill> {
  const items = actors.flatMap((actor) => actor.items.contents);
  const found = matchName(text, [...new Map(items.map((item) => [item.key, item])).values()]);
  return found.ok ? accept(found.value.asSkill) : found;
}

export function playersOf(actor: LokActor): User.Stored[] {
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
}
