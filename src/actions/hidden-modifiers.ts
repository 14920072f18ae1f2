import { requireGM } from "../foundry/refusal.ts";
import { changeSetting, setting } from "../foundry/settings.ts";
import type { Modifier } from "../rules/skill.ts";
import { audienceOf } from "../world/audiences.ts";
import { cardIdOf, type ChatCard } from "../world/cards.ts";
import { postCard } from "./post-card.ts";

/** How many cards of each world keep their hidden modifiers; the oldest go first. */
const KEPT = 500;

/** The modifiers that this browser's GM put on one card or request. */
export function ownHiddenModifiers(messageId: string): Modifier[] {
  if (!game.user.isGM) return [];
  return setting("hiddenModifiers").findLast(([id]) => id === messageId)?.[1] ?? [];
}

export async function setHiddenModifiers(messageId: string, modifiers: Modifier[]): Promise<void> {
  requireGM();
  const others = setting("hiddenModifiers").filter(([id]) => id !== messageId);
  // One browser keeps one list for every world on a server. Format 1 did not say which world an item is from.
  const isHere = ([id, , world]: (typeof others)[number]): boolean =>
    world ? world === game.world.id : game.messages.has(id);
  const here = others.filter(isHere);
  if (modifiers.length) here.push([messageId, modifiers, game.world.id]);
  await changeSetting("hiddenModifiers", [...others.filter((item) => !isHere(item)), ...here.slice(-KEPT)]);
}

/** All the hidden modifiers of a roll: those on the request that it answers, then its own. */
export function hiddenModifiersOf(card: ChatCard<"percentile">): Modifier[] {
  return [...ownHiddenModifiers(card.system.request), ...ownHiddenModifiers(card.id)];
}

/** Posts a roll's true result, hidden modifiers included, to those who could see the roll. */
export function reveal(card: ChatCard<"percentile">): Promise<ChatCard<"reveal">> {
  requireGM();
  const { actor, name, npc, key, skill, die, level, effects, modifiers } = card.system;
  const facts = { actor, name, npc, key, skill, die, level, effects, modifiers, hidden: hiddenModifiersOf(card) };
  return postCard("reveal", facts, { audience: audienceOf(card) });
}

/** Another GM who asked for this roll or made it. Their hidden modifiers are in their browser, not in this one. */
export function otherGmBehind(card: ChatCard<"percentile">): User.Implementation | undefined {
  const authors = [game.messages.get(cardIdOf(card.system.request))?.author, card.author];
  return authors.find((author) => author?.isGM && author.id !== game.user.id) ?? undefined;
}
