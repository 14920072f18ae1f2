import { Refusal, showRefusals } from "./refusal.ts";

const TIMEOUT_MS = 30_000;

let writesInFlight = 0;

/** Whether this tab is waiting for a write whose outcome it will judge and report by itself. */
export function isSaving(): boolean {
  return writesInFlight > 0;
}

/** Sends something to the server, and gives up if the connection drops: Foundry would leave it pending for ever. */
export function sendToServer<T>(send: () => Promise<T>, timeout = TIMEOUT_MS): Promise<T> {
  const { socket } = game;
  if (!socket.connected) return Promise.reject(new Refusal("LOK.Refusal.Offline"));
  return new Promise<T>((resolve, reject) => {
    const sent = send();
    const timer = setTimeout(giveUp, timeout);
    socket.on("disconnect", giveUp);
    sent.finally(stopWatching).then(resolve, reject);

    function stopWatching(): void {
      clearTimeout(timer);
      socket.off("disconnect", giveUp);
    }
    function giveUp(): void {
      stopWatching();
      reject(new Refusal("LOK.Refusal.ConnectionLost"));
    }
  });
}

/**
 * Sends a write, and judges its success by reading the result back. The promise alone is no guide:
 * a refused write may resolve, and a write may reject only because someone else has just made the same change.
 */
export async function save(send: () => Promise<unknown>, isSaved: () => boolean, timeout?: number): Promise<void> {
  let failure: unknown;
  writesInFlight++;
  await sendToServer(send, timeout).catch((error: unknown) => (failure = error));
  writesInFlight--;
  if (isSaved()) return;
  throw failure instanceof Refusal ? failure : Object.assign(new Refusal("LOK.Refusal.NotSaved"), { cause: failure });
}

/** Waits for every write, even after one fails, and then reports the first failure. */
export async function waitForAll(writes: readonly (Promise<unknown> | undefined)[]): Promise<void> {
  const results = await Promise.allSettled(writes.filter((pending) => pending !== undefined));
  const failed = results.find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}

/** Runs an action now if the connection is up, and otherwise when it comes back. */
export function whenConnected(action: () => Promise<unknown>): void {
  if (game.socket.connected) void showRefusals(action);
  else game.socket.once("connect", () => void showRefusals(action));
}
