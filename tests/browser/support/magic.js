// Maglosh as a caster and an archer, and a poison with numbers.
import { gear, giveItems, seatArmedParty } from "./fight.js";
import { call, setSetting, setUpFight } from "./party.js";

const ITEMS = [
  { name: "Fire Bolt", type: "skill", system: { start: 60, use: "spell", mep: 4, damage: "2d6" } },
  { name: "Mend", type: "specialSkill", system: { use: "spell", mep: 3, healing: "1d6" } },
  { name: "Slumber", type: "specialSkill", system: { use: "spell", mep: 2, skill: "cook", inflicts: "Poisoned" } },
  { name: "Bow", type: "combatSkill", system: { start: 1, use: "strike" } },
  gear("Short bow", { damage: "1d6", skill: "bow", ammunition: "Arrows" }),
  gear("Arrows", { quantity: 2, equipped: false }),
  gear("Tonic", { quantity: 2, consumable: true, healing: "1d4" }),
];

export const POISON = {
  id: "poisoned",
  name: "Poisoned",
  icon: "poison",
  percent: -10,
  d20: -1,
  damage: "2",
  rounds: 1,
};

/** Gives the tokens of Maglosh, Bryn and a goblin, in a combat that has begun. */
export async function seatCaster(table, ...others) {
  await seatArmedParty(table, "GM", "P1", "P2", ...others);
  await giveItems(table, "Maglosh", ...ITEMS);
  await call(table, "GM", "Maglosh", "update", { "system.mep": { value: 10, max: 10 } });
  await setSetting(table, "conditions", { list: [POISON] });
  return setUpFight(table, ["Maglosh", "Bryn", ["Goblin", { linked: false }]]);
}

export async function suppliesOf(table) {
  await table.idle();
  return table.as("GM", () => {
    const { system, items } = game.actors.getName("Maglosh");
    const [arrows, tonics] = ["Arrows", "Tonic"].map((name) => items.getName(name).system.quantity);
    return { mep: system.mep.value, arrows, tonics };
  });
}
