import type { TranslationKey } from "../rules/translation-key.ts";
import { joinList, t } from "./i18n.ts";
import { Refusal, refusalFrom, showRefusals } from "./refusal.ts";

const TIMEOUT_MS = 30_000;

/** The writes whose outcome this tab will judge and report by itself. */
let writesInFlight = 0;
/** Refusals that came meanwhile, and may be one of those writes' own. */
let held: { text: string; show: () => void }[] = [];

function textOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A write that has ended takes its own refusal away. Once all have, what is left is someone else's, and is shown. */
function endWrite(failure: unknown): void {
  const own = held.find(({ text }) => failure !== undefined && text === textOf(failure));
  if (own) console.warn(own.text);
  held = held.filter((refusal) => refusal !== own);
  if (--writesInFlight === 0) for (const { show } of held.splice(0)) show();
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
  endWrite(failure);
  if (isSaved()) return;
  throw failure instanceof Refusal ? failure : Object.assign(new Refusal("LOK.Refusal.NotSaved"), { cause: failure });
}

/** How the server refuses a write that has lost a race to another one. */
const LOST_RACE = /does not exist|already exists/;

/**
 * Foundry shows every refusal from the server as it stands, even when someone else has just made the same change.
 * While `save` is waiting, such a refusal is held back. If it is its own, `save` reads the result back, and speaks if it must.
 */
export function quietLostRaces(): void {
  CONFIG.ui.notifications = class extends CONFIG.ui.notifications {
    override error(...args: Parameters<Notifications["error"]>): ReturnType<Notifications["error"]> {
      const text = textOf(args[0]);
      if (!writesInFlight || !LOST_RACE.test(text)) return super.error(...args);
      held.push({ text, show: () => super.error(...args) });
      // Foundry's socket code does not use the result.
      return undefined as never;
    }
  };
}

type Notifications = foundry.applications.ui.Notifications;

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

// An action that takes several writes can be half saved. Its message must never invite a repeat of the saved half.

export interface Write {
  /** What the write holds, as part of a list: `the card`. */
  what: string;
  /** Left out for a write that is already saved. */
  sending?: Promise<unknown>;
  /** A sentence on how to make up for this write alone. */
  remedy?: string;
}

/** Thrown when at least one write of an action was not saved. `causes` holds each such write's own refusal. */
export class PartlySaved extends Refusal {
  constructor(
    report: string,
    readonly causes: readonly Refusal[],
  ) {
    super("LOK.Refusal.PartlySaved", { report });
  }
}

export function isConnectionFault(error: unknown): boolean {
  if (error instanceof PartlySaved) return error.causes.some(isConnectionFault);
  return error instanceof Refusal && ["LOK.Refusal.Offline", "LOK.Refusal.ConnectionLost"].includes(error.code);
}

function sentence(key: TranslationKey, writes: readonly Write[]): string {
  const names = writes.map(({ what }) => what);
  return names.length ? t(key, { list: joinList(names, "long") }) : "";
}

/** Waits for every write. If any fails, throws a refusal that says which were saved, and how to make up the rest. */
export async function waitForWrites(writes: readonly Write[]): Promise<void> {
  const failures = await Promise.all(writes.map(({ sending }) => refusalFrom(() => sending)));
  const causes = failures.filter((failure) => failure !== undefined);
  const [first] = causes;
  if (!first) return;
  const ended = (code: TranslationKey | undefined): Write[] =>
    writes.filter((_, index) => failures[index]?.code === code);
  if (ended("LOK.Refusal.Offline").length === writes.length) throw first;

  // A spend that was overtaken was not lost, and nothing makes up for it.
  const failed = writes.filter((_, index) => failures[index] && failures[index].code !== "LOK.Refusal.Overtaken");
  const unanswered = ended("LOK.Refusal.ConnectionLost");
  const otherReasons = causes.filter(
    ({ code }) => code !== "LOK.Refusal.NotSaved" && code !== "LOK.Refusal.ConnectionLost",
  );
  const sentences = [
    sentence("LOK.Unsaved.Saved", ended(undefined)),
    sentence(
      "LOK.Unsaved.NotSaved",
      failed.filter((write) => !unanswered.includes(write)),
    ),
    sentence("LOK.Unsaved.Unanswered", unanswered),
    ...otherReasons.map(({ message }) => message),
    ...failed.map(({ remedy }) => remedy),
  ];
  throw new PartlySaved([...new Set(sentences)].filter(Boolean).join(" "), causes);
}
