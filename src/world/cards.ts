// Finds our cards. It keeps an index of which card answers which request or shows which check, so nothing scans the
// log.
import type { CardSystems, CardType } from "../data/card-data.ts";
import { latestEntryId, requestSubject } from "../ledger/entry-ids.ts";
import type { HistoryRow } from "../ledger/entry.ts";

export type ChatCard<T extends CardType> = Omit<ChatMessage.Stored, "type" | "system"> & {
  type: T;
  system: CardSystems[T];
};

export function isCard<T extends CardType>(message: unknown, type: T): message is ChatCard<T> {
  return message instanceof ChatMessage && (message.type as string) === type;
}

const answers = new Map<string, Set<string>>();
const checks = new Map<string, string>();

function answerKey(requestId: string, actorUuid: string): string {
  return `${requestId} ${actorUuid}`;
}

export function indexCard(message: unknown): void {
  if (isCard(message, "percentile") && message.system.request) {
    const key = answerKey(message.system.request, message.system.actor);
    answers.set(key, (answers.get(key) ?? new Set<string>()).add(message.id));
  } else if (isCard(message, "round")) {
    for (const { entry } of message.system.rows) if (entry) checks.set(entry.id, message.id);
  }
}

/** The first roll that answers a request for one actor, among those still in the log. The server's clock decides. */
export function answerTo(requestId: string, actorUuid: string): ChatCard<"percentile"> | undefined {
  const ids = answers.get(answerKey(requestId, actorUuid)) ?? [];
  return Array.from(ids, (id): unknown => game.messages.get(id))
    .filter((message) => isCard(message, "percentile"))
    .sort((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0) || (a.id < b.id ? -1 : 1))[0];
}

/** What an actor's answer to a request did to its sheet, unless that is undone. It outlives the answer's card. */
export function entryAnswering(requestId: string, { uuid, system }: Actor.Implementation): HistoryRow | undefined {
  return (["roll", "fumble"] as const)
    .map((cause) => latestEntryId(system.ledger, "roll", uuid, requestSubject(requestId, cause)))
    .map((id) => system.totals.rows.get(id ?? ""))
    .find((row) => row?.undone === false);
}

/** Whether a card in the log already shows a round's check. */
export function isCheckShown(entryId: string): boolean {
  return game.messages.has(checks.get(entryId) ?? "");
}
