import { readFileSync } from "node:fs";

const read = (name) => JSON.parse(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8"));

/** Saved by released versions. Never change them: a later format gets a fixture of its own beside them. */
export const WORLD_V1 = read("world-v1.json");
export const WORLD_V2 = read("world-v2.json");
/** Saved by `npm run record`. */
export const WORLD_V3 = read("world-v3.json");

export async function openWorld(table, world, ...users) {
  const seats = await table.open(...users);
  await table.control("load", world);
  return seats;
}

/** The UUID of an unlinked token's actor. */
export function tokenActorUuid({ scenes: [scene] }, name) {
  const { _id, actorId } = scene.tokens.find((token) => token.name === name);
  return `Scene.${scene._id}.Token.${_id}.Actor.${actorId}`;
}
