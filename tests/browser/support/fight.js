// An armed party and armoured goblins.
import { addActor, BRYN, GOBLIN, MAGLOSH, seatParty } from "./party.js";

export const gear = (name, system = {}) => ({ name, type: "gear", system: { equipped: true, ...system } });

export const LONG_SWORD = gear("Long sword", { damage: "1d8+2", skill: "sword" });

export const ARMED_GOBLIN = {
  ...GOBLIN,
  system: { hp: { value: 37, max: 37 } },
  items: [...GOBLIN.items, gear("Rusty knife", { damage: "1d4", skill: "knife" }), gear("Hide", { armour: 2 })],
};

export function armed(name, items = [LONG_SWORD]) {
  const base = name === "Bryn" ? BRYN : MAGLOSH;
  return { ...base, name, system: { hp: { value: 30, max: 30 } }, items: [...base.items, ...items] };
}

export function giveItems(table, actor, ...items) {
  return table.run("GM", ([who, data]) => game.actors.getName(who).createEmbeddedDocuments("Item", data), [
    actor,
    items,
  ]);
}

/** Seats the party with a sword for Maglosh, and adds the goblins' base actor. */
export async function seatArmedParty(table, ...names) {
  const seats = await seatParty(table, ...names);
  await giveItems(table, "Maglosh", LONG_SWORD);
  await addActor(table, ARMED_GOBLIN);
  return seats;
}

/** The UUID of an unlinked token's own actor. */
export const uuidOf = ({ sceneId, tokenId, actorId }) => `Scene.${sceneId}.Token.${tokenId}.Actor.${actorId}`;

export function hpOf(table, ...actors) {
  return table.as(
    "GM",
    (all) => all.map((who) => (game.actors.getName(who) ?? fromUuidSync(who)).system.hp.value),
    actors,
  );
}

export function target(table, user, ...tokens) {
  return table.control("target", user, ...tokens.map(({ tokenId }) => tokenId));
}

/** Makes the goblin one creature, which play changes with no question. */
export function linkGoblin(table) {
  return table.run("GM", () => game.actors.getName("Goblin").update({ "prototypeToken.actorLink": true }));
}
