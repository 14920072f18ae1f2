import { completeUpdate } from "../actions/edits/bare-writes.ts";
import { hideCombatantsWith } from "../actions/follow-tokens.ts";
import { removeInheritedTwins } from "../actions/points/purchased-items.ts";
import { ActorData } from "../data/actor-data.ts";
import type { ActorChanges } from "../data/stored-numbers.ts";
import { showRefusals } from "../foundry/refusal.ts";
import { isInParty } from "../world/actors.ts";
import { isTokenSecret } from "../world/combatants.ts";

function isNpcToken({ actor }: TokenDocument.Implementation): boolean {
  return actor !== null && !isInParty(actor);
}

export function registerTokenHooks(): void {
  // A macro can write a number straight into a token's delta, which its actor does not hear of.
  Hooks.on("preUpdateToken", ({ actor }, { delta }) => {
    if (delta && actor?.token && actor.system instanceof ActorData) completeUpdate(actor, delta as ActorChanges, false);
  });
  Hooks.on("preCreateCombatant", (combatant) => {
    const { token } = combatant;
    if (token && isNpcToken(token) && isTokenSecret(token)) combatant.updateSource({ hidden: true });
  });
  // A token that only turns from hostile to friendly leaves its combatant alone.
  Hooks.on("preUpdateToken", (token, changes, options) => {
    const { hidden = token.hidden, disposition = token.disposition } = changes as Partial<
      Pick<typeof token, "hidden" | "disposition">
    >;
    if (isTokenSecret({ hidden, disposition }) !== isTokenSecret(token)) Object.assign(options, { lokHides: true });
  });
  Hooks.on("updateToken", (token, _changes, options, userId) => {
    const isTouched = "lokHides" in options;
    if (isTouched && userId === game.user.id && game.user.isGM && isNpcToken(token))
      void showRefusals(() => hideCombatantsWith(token));
  });
  // While a token is linked, its base actor may learn a skill that the token has a copy of. It must not pay for both.
  Hooks.on("updateToken", (token, changes, _options, userId) => {
    const actor = changes.actorLink === false && userId === game.user.id ? token.actor : null;
    if (actor) void showRefusals(() => removeInheritedTwins(actor));
  });
}
