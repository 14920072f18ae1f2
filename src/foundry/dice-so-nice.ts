// The module Dice So Nice hides a roll's own message until its dice land. Everything else that shows the result is ours
// to hold back. No write ever waits here.

/** It sometimes never reports that its dice have landed. */
const TIMEOUT_MS = 5000;

declare global {
  interface ReadyGame {
    dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> };
  }
}

/** What is held back, by a message's id or an actor's UUID. */
const holds = new Map<string, Promise<unknown>>();

export function withTimeLimit(work: Promise<unknown>, limit = TIMEOUT_MS): Promise<unknown> {
  return Promise.race([work.catch(() => undefined), new Promise((resolve) => setTimeout(resolve, limit))]);
}

/** Holds a subject back until this is over, and any earlier hold on it too. Resolves when both are. */
export async function holdBack(subject: string, until: Promise<unknown>): Promise<void> {
  const all = Promise.all([holds.get(subject), until]);
  holds.set(subject, all);
  await all;
  if (holds.get(subject) === all) holds.delete(subject);
}

/** Whether dice are rolling for a message or an actor or, with neither, for anything. */
export function areDiceRolling(subject?: string): boolean {
  return subject === undefined ? holds.size > 0 : holds.has(subject);
}

export async function diceLanded(subject: string): Promise<void> {
  while (holds.has(subject)) await holds.get(subject);
}
