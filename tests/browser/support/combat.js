import { call } from "./party.js";
import { expect } from "./table.js";

export const roundCards = (table, user) => table.cards(user).filter({ hasText: "1 CSP on 25 or less" });

/** Queues the dice and rolls a combat skill, which must not be refused. */
export async function strike(table, user, actor, skill, ...dice) {
  await table.dice(...dice);
  expect(await call(table, user, actor, "rollCombat", skill)).toBeUndefined();
}
