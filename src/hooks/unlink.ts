import { removeInheritedTwins } from "../actions/points/purchased-items.ts";
import { showRefusals } from "../foundry/refusal.ts";

/** While a token is linked, its base actor may learn a skill that the token has a copy of. It must not pay for both. */
export function registerUnlinkHook(): void {
  Hooks.on("updateToken", (token, changes, _options, userId) => {
    const actor = changes.actorLink === false && userId === game.user.id ? token.actor : null;
    if (actor) void showRefusals(() => removeInheritedTwins(actor));
  });
}
