// Who may be named to whom, and by what name. Every card and message that names an actor asks here.
import type { ActorReference, Mention } from "../data/card-data.ts";
import { t } from "../foundry/i18n.ts";
import { actorAt } from "./actors.ts";
import type { RollCard } from "./cards.ts";
import { combatantsOf, isHidden } from "./combatants.ts";
import { tokensOf } from "./tokens.ts";

function isTokenHidden(token: TokenDocument.Implementation): boolean {
  return token.hidden || (!token.actorLink && token.actor !== null && isHiddenFromPlayers(token.actor));
}

/** Whether others are not meant to know that an actor is there: a hidden combatant, or an NPC whose tokens are hidden. */
export function isHiddenFromPlayers(actor: Actor.Implementation): boolean {
  const combatants = game.combats.contents.flatMap((combat) => combatantsOf(combat, actor));
  if (combatants.length) return combatants.every(isHidden);
  if (actor.hasPlayerOwner) return false;
  if (actor.token) return actor.token.hidden;
  const tokens = tokensOf(actor);
  return tokens.length > 0 && tokens.every(isTokenHidden);
}

/** An NPC goes by its token's name, which may be a disguise. A base actor whose tokens differ goes by its own. */
function publicNameOf(actor: Actor.Implementation): string {
  if (actor.token || actor.type !== "npc") return actor.token?.name ?? actor.name;
  const tokens = tokensOf(actor);
  const visible = tokens.filter((token) => !isTokenHidden(token));
  const candidates = visible.length ? visible : tokens;
  const [first] = candidates;
  const agree = candidates.every(({ name }) => name === first?.name);
  return (agree ? first : candidates.find(({ actorLink }) => actorLink))?.name ?? actor.name;
}

/** How a card refers to the actor that it is about. */
export function referenceTo(actor: Actor.Implementation): ActorReference {
  return { actor: actor.uuid, name: publicNameOf(actor) };
}

/** How a card refers to an actor that some of its readers may not know of. */
export function mentionOf(actor: Actor.Implementation): Mention {
  return { ...referenceTo(actor), hidden: isHiddenFromPlayers(actor) };
}

/** Whether this user may read a name: that of their own actor, or of one that was not hidden then and is not now. */
export function mayBeNamed({ actor: uuid, hidden }: Mention): boolean {
  if (game.user.isGM) return true;
  const actor = actorAt(uuid);
  return actor ? actor.isOwner || !(hidden || isHiddenFromPlayers(actor)) : !hidden;
}

/** Players read each other's levels and health, but not an NPC's. */
export function seesNumbersOf(actor: Actor.Implementation): boolean {
  return actor.type !== "npc" || actor.isOwner;
}

/** For a sentence that cannot leave the actor out. */
export function nameOrSomeone(mention: Mention): string {
  return mayBeNamed(mention) ? mention.name : t("LOK.Card.Someone");
}

/** Who made a strike. One that has since been deleted counts as hidden if its strike was a whisper. */
export function strikerOf({ system: { actor: uuid, name }, whisper }: RollCard): Mention {
  const actor = actorAt(uuid);
  return { actor: uuid, name, hidden: actor ? isHiddenFromPlayers(actor) : whisper.length > 0 };
}
