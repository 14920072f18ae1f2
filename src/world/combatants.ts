import { SYSTEM_ID } from "../foundry/system.ts";

export interface RoundMark {
  /** The actor's UUID. It is stored because a combatant whose token is deleted gives the base actor instead. */
  actor: string;
  round: number;
  die: number;
  involved: boolean;
}

export function roundMarksOf(combatant: Combatant.Stored): RoundMark[] {
  const flags = combatant.flags as Record<string, { rounds?: Record<string, RoundMark> } | undefined>;
  return Object.values(flags[SYSTEM_ID]?.rounds ?? {});
}

/** The UUIDs of the actors who are marked as having fought in a combat's current round. */
export function fightersThisRound(combat: Combat.Stored): Set<string> {
  const marks = (combat.combatants.contents as Combatant.Stored[]).flatMap((combatant) => {
    const uuid = combatant.actor?.uuid;
    return roundMarksOf(combatant).filter(({ actor }) => actor === uuid);
  });
  return new Set(marks.filter(({ round, involved }) => involved && round === combat.round).map(({ actor }) => actor));
}

export function isHidden(combatant: Combatant.Stored): boolean {
  return combatant.hidden || (combatant.token?.hidden ?? false);
}

/** An actor's combatants, visible ones first, in an order that every client agrees on. */
export function combatantsOf(combat: Combat.Stored, actor: Actor.Implementation): Combatant.Stored[] {
  return (combat.combatants.contents as Combatant.Stored[])
    .filter((combatant) => combatant.actor?.uuid === actor.uuid)
    .sort((a, b) => Number(isHidden(a)) - Number(isHidden(b)) || (a.id < b.id ? -1 : 1));
}

/** The begun combat that an actor is in. If there are several, the one on the tracker. */
export function combatOf(actor: Actor.Implementation): Combat.Stored | undefined {
  const fights = game.combats.filter((combat) => combat.round > 0 && combatantsOf(combat, actor).length > 0);
  return fights.find((combat) => combat === game.combat) ?? fights[0];
}

/** Whether an actor is on a tracker, but in no combat that has begun. */
export function awaitsCombat(actor: Actor.Implementation): boolean {
  return !combatOf(actor) && game.combats.some((combat) => combatantsOf(combat, actor).length > 0);
}
