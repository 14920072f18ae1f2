import { settleRounds } from "../actions/rounds.ts";
import { showRefusals } from "../foundry/refusal.ts";

function settle(combat: Combat.Implementation, combatants: Combatant.Implementation[], until: number): void {
  void showRefusals(() => settleRounds(combat.id ?? "", combatants as Combatant.Stored[], until));
}

function settleFinished(combat: Combat.Implementation | null): void {
  if (combat && game.user.isActiveGM) settle(combat, combat.combatants.contents, combat.round);
}

function settleAllFinished(): void {
  for (const combat of game.combats) settleFinished(combat);
}

/** Marks go with what is deleted, so nobody can catch up later: whoever deleted it does not rely on another GM. */
function settlesDeletion(userId: string): boolean {
  const { user, users } = game;
  return user.isActiveGM || (userId === user.id && (user.isGM || !users.activeGM));
}

/** Not Foundry's round events, which skip rewinds and the last round, and need a GM online. Settling is safe to repeat. */
export function registerRoundHooks(): void {
  Hooks.on("updateCombat", settleFinished);
  // A mark can arrive just after its round has ended.
  Hooks.on("updateCombatant", ({ parent }) => settleFinished(parent));
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (settlesDeletion(userId)) settle(combat, combat.combatants.contents, Infinity);
  });
  Hooks.on("deleteCombatant", (combatant, _options, userId) => {
    if (combatant.parent && settlesDeletion(userId)) settle(combatant.parent, [combatant], Infinity);
  });
  Hooks.on("userConnected", settleAllFinished);
  Hooks.once("ready", settleAllFinished);
}
