import { SYSTEM_ID } from "../foundry/system.ts";

function isOnlyOurFlags(update: object): boolean {
  const { _id, _stats, flags = {}, ...rest } = update as { _id?: string; _stats?: object; flags?: object };
  return Object.keys(rest).length === 0 && Object.keys(flags).join() === SYSTEM_ID;
}

export class LokCombatant extends Combatant {
  /**
   * Foundry adds the sender's current turn to every update, and the server stores it. A round's mark that crosses
   * Next Turn would put the turn back, so a write that holds nothing but marks is sent without it.
   */
  protected static override async _preUpdateOperation(
    ...args: Parameters<(typeof Combatant)["_preUpdateOperation"]>
  ): Promise<boolean | void> {
    const operation = args[1] as { updates: object[]; combatTurn?: number };
    const dropsTurn = operation.combatTurn === undefined && operation.updates.every(isOnlyOurFlags);
    if ((await super._preUpdateOperation(...args)) === false) return false;
    if (dropsTurn) delete operation.combatTurn;
    return undefined;
  }
}
