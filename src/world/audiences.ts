import type { Mention } from "../data/card-data.ts";
import { Refusal } from "../foundry/refusal.ts";
import { type Audience, audienceOfMode, isMessageMode } from "../foundry/v14.ts";
import { actorAt, playersOf } from "./actors.ts";
import type { RollCard, RollRequest } from "./cards.ts";
import { chosen } from "./moment.ts";
import { isHiddenFromPlayers } from "./naming.ts";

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

export function audienceFor(mode: string = chosen("mode")): Audience {
  if (!isMessageMode(mode)) throw new Refusal("LOK.Refusal.BadMode", { mode });
  return audienceOfMode(mode);
}

/** The users who could read a message, and its author, as the audience of a card that follows from it. */
export function audienceOf({ whisper, author }: Pick<ChatMessage.Stored, "whisper" | "author">): Audience {
  if (!whisper.length) return EVERYONE;
  return { whisper: [...new Set([...whisper, author?.id ?? null])].filter((id) => id !== null), blind: false };
}

/** The audience of a card that lists actors. If all are hidden, a public card would give them away by being there. */
export function audienceOfList(rows: readonly Mention[], usual = EVERYONE): Audience {
  if (usual.whisper.length || rows.some(({ hidden }) => !hidden)) return usual;
  return gmsAndOwners(rows.flatMap(({ actor }) => actorAt(actor) ?? []));
}

/** Who sees a roll, in a message mode. `follows` is the request or the strike that it answers. */
export function audienceOfRoll(
  actor: Actor.Implementation | undefined,
  mode: string,
  follows?: RollRequest | RollCard,
): Audience {
  const chosen = audienceFor(mode);
  if (chosen.blind) return chosen;
  if (chosen.whisper.length) {
    // The GM may roll for an absent player, who should still be able to read the answer.
    return actor && follows?.type === "request" ? gmsAndOwners([actor]) : chosen;
  }
  // A public card would tell the players that a hidden actor is there.
  if (actor && isHiddenFromPlayers(actor)) return gmsAndOwners([actor]);
  // A defense or damage tells of the strike, so it goes to those who could see the strike.
  if (!follows || follows.type === "request") return chosen;
  return follows.blind ? onlyGMs() : audienceOf(follows);
}
