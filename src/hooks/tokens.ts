import { completeUpdate } from "../actions/edits/bare-writes.ts";
import { removeInheritedTwins } from "../actions/points/purchased-items.ts";
import { ActorData } from "../data/actor-data.ts";
import type { ActorChanges } from "../data/stored-numbers.ts";
import { showRefusals } from "../foundry/refusal.ts";

export function registerTokenHooks(): void {
  // A macro can write a number straight into a token's delta, which its actor does not hear of.
  Hooks.on("preUpdateToken", ({ actor }, { delta }) => {
    if (delta && actor?.token && actor.system instanceof ActorData) completeUpdate(actor, delta as ActorChanges, false);
  });
  // While a token is linked, its base actor may learn a skill that the token has a copy of. It must not pay for both.
  Hooks.on("updateToken", (token, changes, _options, userId) => {
    const actor = changes.actorLink === false && userId === game.user.id ? token.actor : null;
    if (actor) void showRefusals(() => removeInheritedTwins(actor));
  });
}
