import { fillAndTab } from "../support/fields.js";
import { readHistory } from "../support/history.js";
import { call, lastEntryId, numbers, openSheet, seatParty, setSetting } from "../support/party.js";
import { expect, test } from "../support/table.js";

/** Opens Maglosh's sheet for editing, and gives the field that holds a skill's level. */
async function levelField(table, user, skill) {
  const sheet = await openSheet(table, user);
  await sheet.getByRole("switch", { name: "Edit" }).check();
  return sheet.getByRole("textbox", { name: `Natural level of ${skill}` });
}

/** Types a level, and gives the id of its entry. */
async function type(table, field, text) {
  await fillAndTab(field, text);
  await table.idle();
  return lastEntryId(table);
}

test("undoing a mistyped level leaves its correction standing", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const farming = { name: "Farming", type: "skill", system: { start: 25 } };
  await call(table, "GM", "Maglosh", "createEmbeddedDocuments", "Item", [farming]);
  const field = await levelField(table, "P1", "Farming");
  const mistake = await type(table, field, "85");
  const correction = await type(table, field, "58");

  await call(table, "GM", "Maglosh", "undo", mistake);
  await expect(field).toHaveValue("58");
  expect(await readHistory(table)).toEqual(["Farming 85 → 58", "~Farming 25 → 85~", "+10 ESP"]);
  await call(table, "GM", "Maglosh", "undo", correction);
  await expect(field).toHaveValue("25");
});

test("a level typed on a slow line is not added to those that the GM types meanwhile", async ({ table, page }) => {
  await seatParty(table, "GM", "P1");
  await levelField(table, "GM", "Cook");
  await levelField(table, "P1", "Cook");
  await table.control("latency", 400, "P1");
  const before = await table.control("requests");
  await page.evaluate(async () => {
    const enter = ({ document, Event }, value) => {
      const field = document.querySelector('[aria-label="Natural level of Cook"]');
      Object.assign(field, { value }).dispatchEvent(new Event("change", { bubbles: true }));
    };
    enter(frames.P1, "70");
    enter(frames.GM, "65");
    await new Promise((resolve) => frames.GM.Hooks.once("lok.entry", resolve));
    enter(frames.GM, "70");
  });
  await table.idle();

  expect(await table.control("requests")).toBe(before + 3);
  for (const user of ["GM", "P1"]) expect(await numbers(table, "Maglosh", user)).toMatchObject({ Cook: 70 });
});

test("a gain after a typed level counts, and undoing one before it moves nothing", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await table.dice(48, 48);
  await call(table, "P1", "Maglosh", "rollSkill", "Cook");
  const earlyGain = await lastEntryId(table);
  const typed = await type(table, await levelField(table, "P1", "Cook"), "70");
  await call(table, "P1", "Maglosh", "rollSkill", "Cook");

  await call(table, "GM", "Maglosh", "undo", earlyGain);
  expect(await numbers(table)).toMatchObject({ Cook: 71 });
  await call(table, "GM", "Maglosh", "undo", typed);
  expect(await numbers(table)).toMatchObject({ Cook: 61 });
});

test("setLevel types a total, by the sheet's rules", async ({ table }) => {
  await seatParty(table, "GM", "P1", "P2");
  const setLevel = (user, ...args) => call(table, user, "Maglosh", "setLevel", ...args);
  expect(await setLevel("P1", "Cook", 45)).toBeUndefined();
  expect(await setLevel("P1", "sword", 4)).toBeUndefined();
  const sight = { name: "Night Sight", type: "specialSkill" };
  await call(table, "GM", "Maglosh", "createEmbeddedDocuments", "Item", [sight]);
  await setSetting(table, "spending", "gm");
  expect(await setLevel("GM", "Horse Riding", 110)).toBeUndefined();

  const before = await table.control("requests");
  expect(await setLevel("GM", "Cook", 45), "the level that it has").toBeUndefined();
  expect(await setLevel("GM", "Cook", 99)).toMatch(/^Cook: .*maximum.* 98/);
  expect(await setLevel("GM", "Cook", -5)).toMatch(/^Cook: .*[-−]5/);
  for (const value of ["", "lots", null, 2.5]) expect(await setLevel("GM", "Cook", value)).toMatch(/number/);
  expect(await setLevel("GM", "Juggling", 20)).toContain("Juggling");
  expect(await setLevel("GM", "Night Sight", 20)).toMatch(/Night Sight.*no level/);
  expect(await setLevel("P1", "Cook", 50)).toMatch(/only .*GM/i);
  expect(await setLevel("P2", "Cook", 50)).toMatch(/own/);
  expect(await table.control("requests")).toBe(before);

  expect(await numbers(table)).toMatchObject({ Cook: 45, Sword: 4, "Horse Riding": 110 });
  expect(await readHistory(table)).toEqual(["Horse Riding 80 → 110", "Sword +2 → +4", "Cook 60 → 45", "+10 ESP"]);
});
