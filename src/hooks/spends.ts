import { testLandedSpends } from "../actions/write-ledger.ts";
import { showRefusals } from "../foundry/refusal.ts";

/** A spend can land with no reply: when the connection drops, or the page is reloaded. It is tested once it is seen. */
export function registerSpendHooks(): void {
  const test = (): void => void (game.socket.connected && showRefusals(testLandedSpends));
  Hooks.once("ready", () => {
    test();
    game.socket.on("connect", test);
    Hooks.on("updateActor", test);
  });
}
