import { forgetRecapOf } from "../actions/recap.ts";
import { showRefusals } from "../foundry/refusal.ts";

export function registerRecapHook(): void {
  Hooks.on("deleteActor", (actor) => {
    if (game.user.isActiveGM) void showRefusals(() => forgetRecapOf(actor));
  });
}
