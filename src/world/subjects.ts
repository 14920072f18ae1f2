// A subject is something that a card depends on: an actor's UUID, a message's id, or `DEFENDERS`.
import { isCard } from "./cards.ts";

/** Whom this user could defend with, which decides whether a strike offers Defend. */
export const DEFENDERS = "defenders";

/** A token's own actor shows every change to its base, whose id ends its UUID. */
export function baseActorSubject(uuidOrId: string): string {
  return `Actor.${uuidOrId.split(".").at(-1)}`;
}

/** A message itself, and the request that it answers. */
export function messageSubjects(message: ChatMessage.Implementation): string[] {
  const card: unknown = message;
  return [message.id ?? "", isCard(card, "percentile") ? card.system.request : ""].filter(Boolean);
}

function actorsIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, held]: [string, unknown]) =>
    key === "actor" && typeof held === "string" ? [held].filter(Boolean) : actorsIn(held),
  );
}

/** All that a card depends on. It is about every actor that it stores in a field called `actor`, at any depth. */
export function cardSubjects(message: ChatMessage.Implementation): string[] {
  const card: unknown = message;
  const actors = actorsIn(message._source.system);
  const isStrike = isCard(card, "combat") && card.system.use === "strike";
  return [...messageSubjects(message), ...actors, ...actors.map(baseActorSubject), ...(isStrike ? [DEFENDERS] : [])];
}
