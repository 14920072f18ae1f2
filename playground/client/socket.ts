import type { Envelope, Request, ServerEvent } from "../common/protocol.ts";
import { seat } from "./globals.ts";
import { attempt } from "./hooks.ts";
import { notifications } from "./notifications.ts";
import { notModelled, strict } from "./strict.ts";

type Listener = (reason?: string) => void;

const pending = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
const listeners = { connect: new Map<Listener, boolean>(), disconnect: new Map<Listener, boolean>() };
let lastId = 0;

function listenersOf(event: string): Map<Listener, boolean> {
  if (event !== "connect" && event !== "disconnect") throw notModelled(`socket event "${event}"`);
  return listeners[event];
}

export const socket = strict(
  {
    connected: true,
    on: (event: string, listener: Listener): void => void listenersOf(event).set(listener, false),
    once: (event: string, listener: Listener): void => void listenersOf(event).set(listener, true),
    off: (event: string, listener: Listener): void => void listenersOf(event).delete(listener),
  },
  "game.socket",
);

export function setConnected(connected: boolean): void {
  socket.connected = connected;
  const current = listenersOf(connected ? "connect" : "disconnect");
  for (const [listener, once] of Array.from(current)) {
    if (once) current.delete(listener);
    attempt(() => listener(connected ? undefined : "transport close"));
  }
}

/** Resolves with whatever applying the server's answer gave. If no answer comes, it never settles. */
export function ask<Result>(request: Request): Promise<Result> {
  return new Promise((resolve, reject) => {
    pending.set(++lastId, { resolve, reject });
    seat.host.send(JSON.stringify({ id: lastId, request }));
  });
}

export function dispatch(envelope: Envelope, apply: (event: ServerEvent) => unknown): void {
  const asker = pending.get(envelope.replyTo ?? 0);
  pending.delete(envelope.replyTo ?? 0);
  if (envelope.type === "refusal") {
    if (asker) notifications.error(envelope.reason);
    asker?.reject(new Error(envelope.reason));
  } else {
    const result = attempt(() => apply(envelope));
    asker?.resolve(result);
  }
}
