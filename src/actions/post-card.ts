import type { CardSystems, CardType } from "../data/card-data.ts";
import { joinList, t } from "../foundry/i18n.ts";
import { save } from "../foundry/send.ts";
import { keepUnsaved } from "../foundry/unsaved.ts";
import type { Audience } from "../foundry/v14.ts";
import { PartlySaved, waitForWrites, type Write } from "../foundry/writes.ts";
import type { NewEntry } from "../ledger/entry.ts";
import type { ChatCard } from "../world/cards.ts";
import { describeChanges } from "../world/describe-changes.ts";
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

/**
 * Posts a card beside the writes that it shows. If the card is lost, the user can post it again, with the same id and
 * dice, rather than repeat the action.
 */
export async function postCardWith<T extends CardType>(
  writes: readonly Write[],
  type: T,
  system: CardSystems[T],
  options: PostOptions,
): Promise<ChatCard<T>> {
  const { id = foundry.utils.randomID() } = options;
  const send = (): Promise<ChatCard<T>> => postCard(type, system, { ...options, id });
  const card = { what: t("LOK.Unsaved.Card"), sending: send(), remedy: t("LOK.Unsaved.PressPost") };
  try {
    await waitForWrites([...writes, card]);
  } catch (error) {
    if (error instanceof PartlySaved && !game.messages.has(id)) {
      keepUnsaved({ id, message: error.message, resend: { label: t("LOK.Unsaved.Post"), send } });
    }
    throw error;
  }
  return card.sending;
}

/** The write of an entry that a card proposes. If it is lost, the card offers Apply. */
export function entryWrite(actor: Actor.Implementation, entry: NewEntry, sending: Promise<unknown>): Write {
  const changes = joinList(describeChanges(actor, entry)) || t("LOK.Round.Outside");
  const what = t("LOK.Unsaved.Entry", { changes, name: referenceTo(actor).name });
  return { what, sending, remedy: t("LOK.Unsaved.PressApply") };
}
