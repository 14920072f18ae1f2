import { strict } from "./strict.ts";

type HookListener = (...args: never[]) => unknown;

interface Registration {
  id: number;
  listener: HookListener;
  once: boolean;
}

const registrations = new Map<string, Registration[]>();
let lastId = 0;

/**
 * Runs a callback and carries on if it throws, as Foundry does. The error is reported on the page, so that tests fail.
 */
export function reportErrors<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    reportError(error);
    return undefined;
  }
}

function run(hook: string, args: unknown[], cancellable: boolean): boolean {
  for (const { id, listener, once } of registrations.get(hook) ?? []) {
    if (once) Hooks.off(hook, id);
    if (reportErrors(() => listener(...(args as never[]))) === false && cancellable) return false;
  }
  return true;
}

/** Listeners are never awaited, so an async one cannot cancel anything. */
export const Hooks = strict(
  {
    on(hook: string, listener: HookListener, { once = false } = {}): number {
      registrations.set(hook, [...(registrations.get(hook) ?? []), { id: ++lastId, listener, once }]);
      return lastId;
    },
    once: (hook: string, listener: HookListener): number => Hooks.on(hook, listener, { once: true }),
    off(hook: string, which: number | HookListener): void {
      const kept = registrations.get(hook)?.filter(({ id, listener }) => id !== which && listener !== which);
      registrations.set(hook, kept ?? []);
    },
    call: (hook: string, ...args: unknown[]): boolean => run(hook, args, true),
    callAll: (hook: string, ...args: unknown[]): boolean => run(hook, args, false),
  },
  "Hooks",
);
