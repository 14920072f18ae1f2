import { SYSTEM_ID } from "../../foundry/system.ts";
import { type Checks, expectSame, expectTrue, prepared } from "../check.ts";

export const COMBAT_CHECKS: Checks = {
  async "combat-hooks"(scratch) {
    const { id: actorId } = await scratch.actor();
    const combat = await scratch.combat([{ actorId }, { actorId }]);
    const heard: unknown[] = [];
    const die = (combatant: unknown): unknown => prepared(combatant as object, "flags.world.die");
    scratch.on("updateCombat", (changed: unknown) => {
      if (changed === combat) heard.push(`round ${combat.round}`);
    });
    for (const hook of ["updateCombatant", "deleteCombatant"]) {
      scratch.on(hook, (combatant: Combatant.Stored) => {
        if (combatant.parent === combat) heard.push([hook, die(combatant)]);
      });
    }
    scratch.on("deleteCombat", (deleted: unknown, _options: unknown, userId: string) => {
      if (deleted === combat) heard.push(["deleteCombat", combat.combatants.map(die), userId === game.user.id]);
    });

    const [first, second] = combat.combatants.contents;
    await first?.update({ flags: { world: { die: 1 } } } as Combatant.UpdateData, { diff: false });
    await second?.update({ flags: { world: { die: 2 } } } as Combatant.UpdateData, { diff: false });
    // Not nextRound, which would move the world's clock.
    await combat.update({ round: 1 });
    await first?.delete();
    await combat.delete();

    // Foundry may make updates of its own in between, so each event need only be among those heard.
    const events = new Set(heard.map((event) => JSON.stringify(event)));
    for (const event of [["updateCombatant", 2], "round 1", ["deleteCombatant", 1], ["deleteCombat", [2], true]]) {
      expectTrue(`${JSON.stringify(event)} among ${JSON.stringify(heard)}`, events.has(JSON.stringify(event)));
    }
  },

  async "combat-turn"(scratch) {
    const { id: actorId } = await scratch.actor();
    const combat = await scratch.combat([{ actorId }, { actorId }]);
    await combat.update({ round: 1, turn: 0 });
    const mark = { flags: { [SYSTEM_ID]: { selftest: true } } } as Combatant.UpdateData;
    await Promise.all([combat.update({ turn: 1 }), combat.combatants.contents[0]?.update(mark)]);
    expectSame("the turn, after a mark that was sent before it moved", combat.turn, 1);
  },

  async "combatant-actors"(scratch) {
    const base = await scratch.actor();
    const [token] = await scratch.tokens(base, 1);
    const combat = await scratch.combat([{ actorId: base.id, tokenId: token?.id, sceneId: token?.parent?.id }]);
    expectSame("the combatant's actor", combat.combatants.contents[0]?.actor?.uuid, token?.actor?.uuid);
  },
};
