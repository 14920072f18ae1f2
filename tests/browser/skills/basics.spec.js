import {
  addActor,
  button,
  call,
  lastNotice,
  numbers,
  openTab,
  seatParty,
  setSetting,
  spoilNext,
} from "../support/party.js";
import { importList } from "../support/skill-list.js";
import { expect, test } from "../support/table.js";

const TAKE = "Add them, free";

test("a player takes the missing Basic Combat Skills in one click, for nothing", async ({ table }) => {
  await seatParty(table, "GM", "P1", "P2");
  await setSetting(table, "spending", "gm");
  const observed = await openTab(table, "P2", "Combat");
  await expect(observed).toContainText("Defenses");
  await expect(button(observed, TAKE)).toHaveCount(0);

  const sheet = await openTab(table, "P1", "Combat");
  await expect(sheet).toContainText("still lacks: Club, Knife, Punch, Take Cover, Throwing.");
  await table.control("latency", 40);
  await button(sheet, TAKE).click();
  await button(sheet, TAKE).press("Enter");
  await expect(button(sheet, TAKE)).toHaveCount(0, { timeout: 20_000 });
  await table.idle();
  expect(await numbers(table)).toMatchObject({ esp: 10, Dodge: 1, Punch: 0, "Take Cover": null, Throwing: 25 });
  expect(await table.as("GM", () => game.actors.getName("Maglosh").items.size)).toBe(9);
  expect(await table.notices("P1")).toEqual([]);
  expect(await call(table, "P1", "Maglosh", "learn", "Swimming", { isBasic: true })).toContain("GM");
});

test("the offer follows the table's own list, and a second click makes up for a lost write", async ({ table }) => {
  await table.open("GM", "P1");
  await addActor(table, { name: "Wren", type: "character" }, "P1");
  await importList(
    table,
    `Name,Type,Group,Cost,Start,Requires,Use
Butt,combat,Basic Combat Skills,2,0,Duck,strike
Duck,combat,Basic Combat Skills,2,1,,defense
Roll Clear,combat,Basic Combat Skills,2,0,Duck 4,defense
Pike,combat,Drill,2,0,,strike`,
  );
  const sheet = await openTab(table, "P1", "Combat", "Wren");
  await expect(sheet).toContainText("still lacks: Butt, Duck.");
  await spoilNext(table, "P1", "refuse", "Item");
  await button(sheet, TAKE).click();
  await expect.poll(() => lastNotice(table, "P1")).toContain("Not saved");
  await button(sheet, TAKE).click();
  await expect(button(sheet, TAKE)).toHaveCount(0);
  const wren = await table.as("GM", () => {
    const { items, system } = game.actors.getName("Wren");
    return [items.map(({ name }) => name).sort(), system.history.length];
  });
  expect(wren).toEqual([["Butt", "Duck"], 2]);
});
