import type { CardSystems, CardType } from "../data/card-data.ts";
import { t } from "../foundry/i18n.ts";
import { Refusal } from "../foundry/refusal.ts";
import { save } from "../foundry/request.ts";
import { type Audience, audienceOfMode, isMessageMode, type MessageMode } from "../foundry/v14.ts";
import type { LokActor } from "./actor.ts";
import { playersOf } from "./lookup.ts";

export type ChatCard<T extends CardType> = Omit<ChatMessage.Stored, "type" | "system"> & {
  type: T;
  system: CardSystems[T];
};

export function isCard<T extends CardType>(message: unknown, type: T): message is ChatCard<T> {
  return message instanceof ChatMessage && (message.type as string) === type;
}

export const EVERYONE: Audience = { whisper: [], blind: false };

export function onlyGMs(): Audience {
  return { whisper: game.users.filter((user) => user.isGM).map((user) => user.id), blind: false };
}

export function gmsAndOwners(actors: readonly LokActor[]): Audience {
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

/** Those who could read a message, for a card that follows from it. */
export function audienceOf({
  whisper,
  blind,
  author,
}: Pick<ChatMessage.Stored, "whisper" | "blind" | "author">): Audience {
  if (!whisper.length) return EVERYONE;
  const readers = author && !blind ? [...whisper, author.id] : whisper;
  return { whisper: [...new Set(readers)].filter((id) => id !== null), blind: false };
}

export interface Posting {
  /** Chosen in advance, when an entry or another client must name the same card. */
  id?: string;
  audience: Audience;
  speaker?: LokActor | undefined;
  roll?: Roll;
}

export async function postCard<T extends CardType>(
  type: T,
  system: CardSystems[T],
  posting: Posting,
): Promise<ChatCard<T>> {
  const { id = foundry.utils.randomID(), audience, speaker, roll } = posting;
  // Others see a placeholder for a private roll, which must not name an NPC.
  const anonymous = !speaker || (speaker.type === "npc" && audience.whisper.length > 0);
  const data = {
    _id: id,
    type,
    system,
    ...audience,
    // What shows wherever the card is not drawn. It names no number, because every client receives it.
    content: foundry.utils.escapeHTML(t(`LOK.Card.Fallback.${type}`)),
    ...(anonymous
      ? {}
      : { speaker: ChatMessage.getSpeaker({ actor: speaker, token: speaker.token, alias: speaker.subject.name }) }),
    ...(roll ? { rolls: [roll], sound: CONFIG.sounds.dice } : {}),
  };
  await save(
    () => ChatMessage.create(data as unknown as ChatMessage.CreateData, { keepId: true }),
    () => game.messages.has(id),
  );
  return game.messages.get(id) as unknown as ChatCard<T>;
}
