import type { QueryCall, ServerCall, ServerEvent, ServerMessage } from "../common/protocol.ts";
import { seat, ui } from "./globals.ts";
import { reportErrors } from "./hooks.ts";
import { notModelled, strict } from "./strict.ts";

type SocketListener = (reason?: string) => void;

const pending = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
const listeners = { connect: new Map<SocketListener, boolean>(), disconnect: new Map<SocketListener, boolean>() };
let lastId = 0;

function listenersOf(event: string): Map<SocketListener, boolean> {
  if (event !== "connect" && event !== "disconnect") throw notModelled(`socket event "${event}"`);
  return listeners[event];
}

export const socket = strict(
  {
    connected: true,
    on: (event: string, listener: SocketListener): void => void listenersOf(event).set(listener, false),
    once: (event: string, listener: SocketListener): void => void listenersOf(event).set(listener, true),
    off: (event: string, listener: SocketListener): void => void listenersOf(event).delete(listener),
  },
  "game.socket",
);

export function setConnected(connected: boolean): void {
  socket.connected = connected;
  const current = listenersOf(connected ? "connect" : "disconnect");
  for (const [listener, once] of Array.from(current)) {
    if (once) current.delete(listener);
    reportErrors(() => listener(connected ? undefined : "transport close"));
  }
}

/** Sends a read or a write, and resolves with the result of applying the reply. If no reply comes, it never settles. */
export function callServer<Result>(call: ServerCall | QueryCall): Promise<Result> {
  return new Promise((resolve, reject) => {
    pending.set(++lastId, { resolve, reject });
    seat.topPage.send(JSON.stringify({ id: lastId, call }));
  });
}

export function dispatch(message: ServerMessage, apply: (event: ServerEvent) => unknown): void {
  const caller = pending.get(message.replyTo ?? 0);
  pending.delete(message.replyTo ?? 0);
  if (message.type === "refusal") {
    if (caller) ui.notifications.error(message.reason);
    caller?.reject(new Error(message.reason));
  } else {
    const result = reportErrors(() => apply(message));
    caller?.resolve(result);
  }
}
