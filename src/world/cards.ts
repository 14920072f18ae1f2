// Finds our cards. It keeps an index of which card answers which request or shows which check, so nothing scans the
// log.
import type { CardSystems, CardType } from "../data/card-data.ts";
import { entryIdsOf } from "../ledger/entry-ids.ts";
import type { HistoryRow } from "../ledger/entry.ts";
import { actorAt } from "./actors.ts";

export type ChatCard<T extends CardType> = Omit<ChatMessage.Stored, "type" | "system"> & {
  type: T;
  system: CardSystems[T];
};

export function isCard<T extends CardType>(message: unknown, type: T): message is ChatCard<T> {
  return message instanceof ChatMessage && (message.type as string) === type;
}

/** The card of a skill that was used. Any of the three can show a strike or a defense. */
export type RollCard = ChatCard<"combat"> | ChatCard<"percentile"> | ChatCard<"use">;

export function isRollCard(message: unknown): message is RollCard {
  return isCard(message, "combat") || isCard(message, "percentile") || isCard(message, "use");
}

export type BatchCard = ChatCard<"award"> | ChatCard<"batch">;

/** The GM asking for rolls: a request's card, or one side of a contest. */
export type RollRequest = Pick<ChatCard<"request">, "type" | "id" | "system">;

/** Each side is a request of its own. Its id is the card's with a number after it. */
export function sidesOf({ id, system }: Pick<ChatCard<"contest">, "id" | "system">): RollRequest[] {
  return system.sides.map((side, index) => ({ type: "request", id: `${id}-${index}`, system: side }));
}

/** The requests on a message: its own, a contest's sides, or none. */
export function requestsOn(message: unknown): RollRequest[] {
  if (isCard(message, "contest")) return sidesOf(message);
  return isCard(message, "request") ? [message] : [];
}

/** The id of the card that a request is on. */
export function cardIdOf(requestId: string): string {
  return requestId.replace(/-\d+$/, "");
}

const answers = new Map<string, Set<string>>();
/** By the id of a strike's card, those of the damage that was rolled from it. */
const damages = new Map<string, Set<string>>();
const checks = new Map<string, string>();
const rolls = new Set<string>();
const lastDefenses = new Map<string, string>();

function answerKey(requestId: string, actorUuid: string): string {
  return `${requestId} ${actorUuid}`;
}

function indexAnswer(id: string, { id: messageId, system }: RollCard): void {
  const key = answerKey(id, system.actor);
  answers.set(key, (answers.get(key) ?? new Set<string>()).add(messageId));
}

export function indexCard(message: unknown): void {
  if (isCard(message, "percentile") || isCard(message, "combat")) rolls.add(message.id);
  if (isRollCard(message) && message.system.strike) {
    indexAnswer(message.system.strike.id, message);
    lastDefenses.set(message.system.actor, message.system.key);
  }
  if (isCard(message, "percentile") && message.system.request) indexAnswer(message.system.request, message);
  if (isCard(message, "damage") && message.system.follows) {
    const { follows } = message.system;
    damages.set(follows, (damages.get(follows) ?? new Set<string>()).add(message.id));
  }
  if (isCard(message, "round")) {
    for (const { entry } of message.system.rows) if (entry) checks.set(entry.id, message.id);
  }
}

type Dated = Pick<ChatMessage.Stored, "id" | "_stats">;

/** Oldest first, by the server's clock. */
function byAge(a: Dated, b: Dated): number {
  return (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0) || (a.id < b.id ? -1 : 1);
}

/** Whether the log holds an earlier roll of damage for the same strike. */
export function isRepeatedDamage(card: ChatCard<"damage">): boolean {
  const others = Array.from(damages.get(card.system.follows) ?? [], (id) => game.messages.get(id));
  return others.some((other) => other && other.id !== card.id && byAge(other, card) < 0);
}

/** The cards that answer another for one actor, among those still in the log. */
function answersTo(id: string, actorUuid: string): RollCard[] {
  return Array.from(answers.get(answerKey(id, actorUuid)) ?? [], (answerId): unknown => game.messages.get(answerId))
    .filter(isRollCard)
    .sort(byAge);
}

export function firstAnswerTo(id: string, actorUuid: string): RollCard | undefined {
  return answersTo(id, actorUuid)[0];
}

/** The die of the entry that the ledger holds under the id of a roll's own. A rival's roll may have replaced it. */
export function savedDieOf({ system }: ChatCard<"percentile">): number | undefined {
  return actorAt(system.actor)?.system.totals.rows.get(system.entry?.id ?? "")?.die;
}

/** The roll that answers a request for one actor. Of two, it is the one that changed the sheet, or else the first. */
export function answerTo(requestId: string, actorUuid: string): ChatCard<"percentile"> | undefined {
  const cards = answersTo(requestId, actorUuid).filter((card) => card.type === "percentile");
  return cards.find((card) => savedDieOf(card) === card.system.die) ?? cards[0];
}

/** The key of the skill with which an actor last answered a strike. */
export function lastDefenseOf(actorUuid: string): string | undefined {
  return lastDefenses.get(actorUuid);
}

/** What an actor's answer to a request did to its sheet, unless that is undone. It outlives the answer's card. */
export function entryAnswering(requestId: string, { uuid, system }: Actor.Implementation): HistoryRow | undefined {
  // Format 2 gave a critical failure a subject of its own.
  return [requestId, `${requestId} fumble`]
    .map((subject) => entryIdsOf(system.ledger, "roll", uuid, subject).at(-1))
    .map((id) => system.totals.rows.get(id ?? ""))
    .find((row) => row?.undone === false);
}

/** Whether a card in the log already shows a round's check. */
export function isCheckShown(entryId: string): boolean {
  return game.messages.has(checks.get(entryId) ?? "");
}

/** Whether the log holds a roll of ours. */
export function hasAnyoneRolled(): boolean {
  for (const id of rolls) if (game.messages.has(id)) return true;
  return false;
}
