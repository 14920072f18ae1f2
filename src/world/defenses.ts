import type { FightFacts } from "../data/card-data.ts";
import { type SkillItem, skillsOf } from "../data/item-types.ts";
import { t } from "../foundry/i18n.ts";
import { judge, sumOf } from "../rules/percentile.ts";
import { lastDefenseOf, type RollCard } from "./cards.ts";
import { selectedActors } from "./tokens.ts";

/** Whom this user could defend with: selected tokens, combatants, and the rest of the scene. With no tokens, characters. */
export function defendersAgainst(strike: RollCard): Actor.Implementation[] {
  const placed = [...(game.combat?.combatants ?? []), ...(canvas?.scene?.tokens ?? [])].map(({ actor }) => actor);
  const present = placed.length ? placed : game.actors.filter((actor) => !game.user.isGM || actor.type === "character");
  const actors = [...selectedActors(), ...present].filter(
    (actor): actor is Actor.Implementation => actor?.isOwner === true && actor.uuid !== strike.system.actor,
  );
  return [...new Map(actors.map((actor) => [actor.uuid, actor])).values()];
}

/** Every skill that an actor can defend with. The one that it used last comes first. */
export function defensesOf(actor: Actor.Implementation): SkillItem[] {
  const last = lastDefenseOf(actor.uuid);
  return skillsOf(actor)
    .filter(({ system }) => system.stored.use === "defense")
    .sort((a, b) => Number(b.key === last) - Number(a.key === last));
}

export type StrikeResult = Pick<NonNullable<FightFacts["strike"]>, "total" | "verdict">;

/** A d20 has a total and a d100 a verdict. A strike or a defense with no roll has neither. */
export function resultOfStrike(card: RollCard): StrikeResult {
  if (card.type === "use") return { total: null, verdict: "" };
  const { die, level, modifiers } = card.system;
  if (card.type === "combat") return { total: die + level + sumOf(modifiers), verdict: "" };
  return { total: null, verdict: judge(die, level, modifiers).verdict };
}

export function describeStrike({ total, verdict }: StrikeResult): string {
  return verdict ? t(`LOK.Verdict.${verdict}`) : String(total ?? "");
}
