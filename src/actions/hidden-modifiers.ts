import { requireGM } from "../foundry/refusal.ts";
import { changeSetting, setting } from "../foundry/settings.ts";
import type { Modifier } from "../rules/skill.ts";
import { audienceOf } from "../world/audiences.ts";
import type { ChatCard } from "../world/cards.ts";
import { postCard } from "./post-card.ts";

/** How many cards keep their hidden modifiers; the oldest go first. */
const KEPT = 500;

/** The modifiers that this browser's GM put on one card or request. */
export function ownHiddenModifiers(messageId: string): Modifier[] {
  if (!game.user.isGM) return [];
  return setting("hiddenModifiers").findLast(([id]) => id === messageId)?.[1] ?? [];
}

export async function setHiddenModifiers(messageId: string, modifiers: Modifier[]): Promise<void> {
  requireGM();
  const others = setting("hiddenModifiers").filter(([id]) => id !== messageId);
  if (modifiers.length) others.push([messageId, modifiers]);
  await changeSetting("hiddenModifiers", others.slice(-KEPT));
}

/** All the hidden modifiers of a roll: those on the request that it answers, then its own. */
export function hiddenModifiersOf(card: ChatCard<"percentile">): Modifier[] {
  return [...ownHiddenModifiers(card.system.request), ...ownHiddenModifiers(card.id)];
}

/** Posts a roll's true result, hidden modifiers included, to those who could see the roll. */
export function reveal(card: ChatCard<"percentile">): Promise<ChatCard<"reveal">> {
  requireGM();
  const { actor, name, npc, key, skill, die, level, modifiers } = card.system;
  const facts = { actor, name, npc, key, skill, die, level, modifiers, hidden: hiddenModifiersOf(card) };
  return postCard("reveal", facts, { audience: audienceOf(card) });
}
