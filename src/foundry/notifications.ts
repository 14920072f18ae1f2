import { isSaving } from "./send.ts";

/** How the server refuses a write that has lost a race to another one. */
const LOST_RACE = /does not exist|already exists/;

/**
 * Foundry shows every refusal from the server as it stands, even when someone else has just made the same change.
 * While `save` is waiting, such a refusal is only logged: `save` reads the result back, and speaks if it must.
 */
export function quietLostRaces(): void {
  CONFIG.ui.notifications = class extends CONFIG.ui.notifications {
    override error(...args: Parameters<Notifications["error"]>): ReturnType<Notifications["error"]> {
      const [message] = args;
      if (!isSaving() || !LOST_RACE.test(message instanceof Error ? message.message : message))
        return super.error(...args);
      console.warn(message);
      // Foundry's socket code, the only caller that gets here, does not use the result.
      return undefined as never;
    }
  };
}

type Notifications = foundry.applications.ui.Notifications;
