// What the ledger's numbers assume of bars, bare updates and tokens.
import { additiveEffect } from "../../foundry/v14.ts";
import { ALL_SKILLS } from "../../rules/effects.ts";
import { type Checks, expectSame, prepared, SCRATCH_NAME, stored } from "../check.ts";

const HP = "system.hp.value";
const RING = { name: "Ring", type: "gear", system: { quantity: 6, equipped: true } };

export const NUMBER_CHECKS: Checks = {
  async "token-bars"(scratch) {
    const actor = await scratch.actor();
    await Promise.all([-3, -4].map((by) => actor.modifyTokenAttribute("hp", by, true, true)));
    expectSame("HP after -3 and -4, prepared and stored", [prepared(actor, HP), stored(actor, HP)], [3, 3]);
  },

  async "bare-updates"(scratch) {
    const actor = await scratch.actor({ items: [RING] });
    await actor.damage(2);
    await actor.update({ [HP]: 4 } as object);
    await actor.items.contents[0]?.update({ "system.quantity": 2 } as object);
    const quantity = prepared(actor.toObject().items[0], "system.quantity");
    expectSame(
      "HP, the quantity and the entries",
      [prepared(actor, HP), quantity, actor.system.history.length],
      [4, 2, 3],
    );
  },

  async "token-deltas"(scratch) {
    const base = await scratch.actor();
    const [wounded, whole] = await scratch.tokens(base, 2);
    await wounded?.actor?.update({ [HP]: 7 } as object);
    await base.damage(1);
    expectSame(
      "the HP in each token's delta",
      [wounded, whole].map((token) => stored(token, `delta.${HP}`) ?? null),
      [7, null],
    );
    expectSame("each token's HP", [prepared(wounded?.actor, HP), prepared(whole?.actor, HP)], [7, 9]);
  },

  async "suppressed-effects"(scratch) {
    const effects = [additiveEffect(SCRATCH_NAME, ALL_SKILLS, 20)];
    const actor = await scratch.actor({ items: [{ ...RING, effects }] });
    const worn = prepared(actor, ALL_SKILLS);
    await actor.items.contents[0]?.update({ "system.equipped": false } as object);
    expectSame("a ring's bonus, equipped and stowed", [worn, prepared(actor, ALL_SKILLS)], [20, 0]);
  },
};
