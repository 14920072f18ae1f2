// What play costs in bytes and round trips, for the benchmark and the tests.
import { addActor, button, call, GOBLIN, lastCard, traffic } from "./party.js";

const latestEntry = (table) =>
  table.as("P1", () => Object.entries(game.actors.getName("Maglosh").system.ledger).at(-1));

/** The size of an id and its entry in the stored ledger. */
export const bytesOf = ([id, entry]) => Buffer.byteLength(`"${id}":${JSON.stringify(entry)},`);

/** Rolls the damage of Maglosh's sword, which comes to 5. */
async function rollDamage(table, targets) {
  await table.run("GM", () => game.actors.getName("Maglosh").skill("Sword").update({ "system.damage": "1d8" }));
  await table.dice(5);
  await call(table, "P1", "Maglosh", "rollDamage", "Sword", { targets });
}

/** Makes one real gain, and gives its id and entry. */
export async function storedGain(table) {
  await table.dice(48);
  await call(table, "P1", "Maglosh", "rollSkill", "Cook");
  return latestEntry(table);
}

/** Likewise for a hit through armour, on an actor who has been hurt before. */
export async function storedHit(table) {
  await call(table, "GM", "Maglosh", "damage", 1);
  await rollDamage(table, []);
  await table.run("P1", () => game.user.character.applyDamage(game.messages.contents.at(-1), { reduction: 2 }));
  return latestEntry(table);
}

/** The GM presses Apply to all on a card with ten unlinked tokens. Gives the requests and their round trips. */
export async function applyToTen(table) {
  const id = await addActor(table, GOBLIN);
  const targets = [];
  while (targets.length < 10) targets.push((await table.control("placeToken", id, { linked: false })).actorUuid);
  await rollDamage(table, targets);
  return traffic(table, () => button(lastCard(table, "GM"), "Apply to all").click());
}
