import type { ActorReference } from "../data/card-data.ts";
import { Refusal } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import type { LearningRules } from "../rules/learning.ts";
import { type Funds, spendingLock } from "../rules/purchase.ts";
import { tokensOf } from "./combatants.ts";

/**
 * The actor at a UUID, if it still exists. Unlinked tokens share their base actor's id, so ids will not do.
 * A token's own actor does not exist while the token is linked. Foundry may then throw, or give the base actor.
 */
export function actorAt(uuid: string): Actor.Implementation | undefined {
  try {
    const found: unknown = uuid ? fromUuidSync(uuid, { strict: false }) : undefined;
    return found instanceof Actor && found.uuid === uuid ? (found as unknown as Actor.Implementation) : undefined;
  } catch {
    return undefined;
  }
}

/** The characters that a player owns, by name. */
export function party(): Actor.Implementation[] {
  return game.actors
    .filter((actor) => actor.type === "character" && actor.hasPlayerOwner)
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function playersOf(actor: Actor.Implementation): User.Stored[] {
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
}

/** How a card refers to an actor. An NPC goes by its token's name, which may be a disguise. */
export function referenceTo(actor: Actor.Implementation): ActorReference {
  const token = actor.type === "npc" ? tokensOf(actor)[0] : actor.token;
  return { actor: actor.uuid, name: token?.name ?? actor.name };
}

/** Whether an actor improves by use and earns CSP. */
export function learnsByUse(actor: Actor.Implementation): boolean {
  return actor.type === "character" || setting("npcLearning");
}

/** The GM's settings for what a roll may teach this actor. */
export function learningRulesOf(actor: Actor.Implementation, learning: boolean): LearningRules {
  return {
    learning: learning && learnsByUse(actor),
    espRewards: setting("espRewards"),
    criticalEsp: setting("criticalEsp"),
  };
}

/** The actor's points, and the GM's settings for how this user may spend them. */
export function fundsOf(actor: Actor.Implementation): Funds {
  const { esp, csp, cp } = actor.system.totals;
  const lock = spendingLock(setting("spending"), setting("downtime"), game.user.isGM);
  return { points: { esp, csp, cp }, lock, espForBonuses: setting("espForBonuses") };
}

export function requireActor(uuid: string): Actor.Implementation {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal("LOK.Refusal.ActorGone");
  return actor;
}

export function requireOwnedActor(uuid: string): Actor.Implementation {
  const actor = requireActor(uuid);
  if (!actor.isOwner) throw new Refusal("LOK.Refusal.NotOwner", { name: actor.name });
  return actor;
}

/** The actors of a base actor's unlinked tokens, on every scene. */
export function tokenActorsOf(base: Actor.Implementation): Actor.Implementation[] {
  if (base.token || base.pack) return [];
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return tokens.flatMap((token) => (token.actorId === base.id && !token.actorLink && token.actor) || []);
}
