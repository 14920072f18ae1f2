import { adoptSpends, noteLanding, takeLandedSpends } from "../actions/spends.ts";
import { withActor } from "../actions/write-ledger.ts";
import { showRefusals } from "../foundry/refusal.ts";

function testLandedSpends(): void {
  for (const { actor, id } of game.socket.connected ? takeLandedSpends() : [])
    void showRefusals(() => withActor(actor, (_current, ledger) => ledger.testSpend(id)));
}

/** A spend can land with no reply: when the connection drops, or the page is reloaded. It is tested once it is seen. */
export function registerSpendHooks(): void {
  Hooks.once("ready", () => {
    adoptSpends();
    testLandedSpends();
    game.socket.on("connect", testLandedSpends);
    Hooks.on("updateActor", (actor, { system }) => {
      noteLanding(actor, Object.keys((system as { ledger?: object } | undefined)?.ledger ?? {}));
      testLandedSpends();
    });
  });
}
