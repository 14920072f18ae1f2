import type { CardSystems, CardType } from "../data/card-data.ts";
import { t } from "../foundry/i18n.ts";
import { save } from "../foundry/send.ts";
import type { Audience } from "../foundry/v14.ts";
import type { ChatCard } from "../world/cards.ts";
import { isHiddenFromPlayers, referenceTo } from "../world/naming.ts";

export interface PostOptions {
  /** Chosen in advance, when an entry or another client must name the same card. */
  id?: string;
  audience: Audience;
  speaker?: Actor.Implementation | undefined;
  roll?: Roll;
}

export async function postCard<T extends CardType>(
  type: T,
  system: CardSystems[T],
  options: PostOptions,
): Promise<ChatCard<T>> {
  const { id = foundry.utils.randomID(), audience, speaker, roll } = options;
  // Users who may not read a private roll still see a placeholder with its speaker, which may be a secret.
  const isSecret = speaker && (speaker.type === "npc" || isHiddenFromPlayers(speaker));
  const anonymous = !speaker || (isSecret && audience.whisper.length > 0);
  const data = {
    _id: id,
    type,
    system,
    ...audience,
    // Shown wherever the card itself is not drawn. It holds no number, because every client receives it.
    content: foundry.utils.escapeHTML(t(`LOK.Card.Fallback.${type}`)),
    ...(anonymous
      ? {}
      : {
          speaker: ChatMessage.getSpeaker({ actor: speaker, token: speaker.token, alias: referenceTo(speaker).name }),
        }),
    ...(roll ? { rolls: [roll], sound: CONFIG.sounds.dice } : {}),
  };
  await save(
    () => ChatMessage.create(data as unknown as ChatMessage.CreateData, { keepId: true }),
    () => game.messages.has(id),
  );
  return game.messages.get(id) as unknown as ChatCard<T>;
}
