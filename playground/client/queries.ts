import type { QueryAnswer, ServerEvent } from "../common/protocol.ts";
import { CONFIG } from "./globals.ts";
import { callServer } from "./socket.ts";

/** Rejects if the user is away, the handler throws, or the time runs out. With no limit it may never settle. */
export async function sendQuery(userId: string, name: string, data: unknown, timeout?: number): Promise<unknown> {
  if (!Object.hasOwn(CONFIG.queries, name)) throw new Error(`The query "${name}" is not registered.`);
  const { result, error } = await new Promise<QueryAnswer>((resolve) => {
    if (timeout) setTimeout(() => resolve({ error: "The query timed out." }), timeout);
    void callServer<QueryAnswer>({ type: "query", userId, name, data, timeout }).then(resolve);
  });
  if (error !== undefined) throw new Error(error);
  return result;
}

/** Sources disagree on whether a handler is told who asks. Here it is not. */
export function receiveQuery({ queryId, name, data, timeout }: Extract<ServerEvent, { type: "query" }>): void {
  const answer = (given: QueryAnswer): void => void callServer({ ...given, type: "answer", queryId });
  void Promise.resolve()
    .then(() => CONFIG.queries[name]?.(data, { timeout }))
    .then(
      (result) => answer({ result }),
      (error: Error) => answer({ error: error.message }),
    );
}
