import { Refusal } from "../foundry/refusal.ts";
import { type Audience, audienceOfMode, isMessageMode, type MessageMode } from "../foundry/v14.ts";
import { playersOf } from "./actors.ts";

export const EVERYONE: Audience = { whisper: [], blind: false };

export function onlyGMs(): Audience {
  return { whisper: game.users.filter((user) => user.isGM).map((user) => user.id), blind: false };
}

export function gmsAndOwners(actors: readonly Actor.Implementation[]): Audience {
  return {
    whisper: [...new Set([...onlyGMs().whisper, ...actors.flatMap(playersOf).map(({ id }) => id)])],
    blind: false,
  };
}

export function onlyMe(): Audience {
  return { whisper: [game.user.id], blind: false };
}

export function currentMode(): MessageMode {
  return game.settings.get("core", "messageMode");
}

export function audienceFor(mode: string = currentMode()): Audience {
  if (!isMessageMode(mode)) throw new Refusal("LOK.Refusal.BadMode", { mode });
  return audienceOfMode(mode);
}

/** The users who could read a message, as the audience of a card that follows from it. */
export function audienceOf({
  whisper,
  blind,
  author,
}: Pick<ChatMessage.Stored, "whisper" | "blind" | "author">): Audience {
  if (!whisper.length) return EVERYONE;
  const readers = author && !blind ? [...whisper, author.id] : whisper;
  return { whisper: [...new Set(readers)].filter((id) => id !== null), blind: false };
}
