// Format 2 stored HP beside their entries. Its worlds play on with every number as it was.
import { hpOf } from "../support/fight.js";
import { readHistory } from "../support/history.js";
import { call, lastEntryId, openTab, rowOf } from "../support/party.js";
import { openWorld, tokenActorUuid, WORLD_V2 } from "../support/saved-worlds.js";
import { expect, test } from "../support/table.js";

const brennaIn = (world) => world.actors.find(({ name }) => name === "Brenna").system;
const idOf = ({ ledger }, note) =>
  Object.keys(ledger).find((id) => ledger[id].note === note && ledger[id].cause === "damage");

test("an old wound is undone beneath a new one, and no row is reworded", async ({ table }) => {
  await openWorld(table, WORLD_V2, "GM");
  const before = await readHistory(table, "Brenna");
  await call(table, "GM", "Brenna", "damage", 2);
  // From 52 she fell for 9, was healed for 3 and was hit for 4. With no fall, the healing does nothing.
  await call(table, "GM", "Brenna", "undo", idOf(brennaIn(WORLD_V2), "A fall"));
  expect(await hpOf(table, "Brenna")).toEqual([46]);
  const struck = before.map((row) => (row === "HP 52 → 43" ? `~${row}~` : row));
  expect(await readHistory(table, "Brenna")).toEqual(["HP 42 → 40", ...struck]);
});

test("an old row that did not count still says so, and undoing it gives nothing back", async ({ table }) => {
  const world = structuredClone(WORLD_V2);
  const brenna = brennaIn(world);
  const fall = brenna.ledger[idOf(brenna, "A fall")];
  const [before] = Object.values(fall.writes.hp);
  brenna.ledger.lost = { ...fall, note: "A lost hit", writes: { hp: { lost0000: before } } };
  await openWorld(table, world, "GM");
  await call(table, "GM", "Brenna", "damage", 2);
  await expect(rowOf(await openTab(table, "GM", "History", "Brenna"), "did not count")).toContainText("A lost hit");
  await call(table, "GM", "Brenna", "undo", "lost");
  expect(await hpOf(table, "Brenna")).toEqual([40]);
});

test("an old token keeps its own HP, SP and points whatever is done to its base actor", async ({ table }) => {
  const world = structuredClone(WORLD_V2);
  world.scenes[0].tokens.find(({ name }) => name === "Goblin A").delta.system.hp = { value: 4 };
  await openWorld(table, world, "GM");
  const [own, other] = ["Goblin A", "Goblin B"].map((name) => tokenActorUuid(world, name));
  await call(table, "GM", "Goblin", "update", { system: { hp: { value: 9 }, sp: { value: 3 } } });
  await call(table, "GM", "Goblin", "award", "csp", 5);
  const read = (uuid) =>
    table.as(
      "GM",
      (who) => ["hp.value", "sp.value", "csp"].map((path) => foundry.utils.getProperty(fromUuidSync(who).system, path)),
      uuid,
    );
  expect([await read(own), await read(other)]).toEqual([
    [4, 8, 5],
    [9, 3, 1],
  ]);
  await call(table, "GM", own, "damage", 1);
  expect(await hpOf(table, own)).toEqual([3]);
  await call(table, "GM", own, "undo", await lastEntryId(table, own));
  expect(await hpOf(table, own)).toEqual([4]);
});
