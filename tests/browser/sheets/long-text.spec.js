import { fillAndTab, openSkill } from "../support/fields.js";
import { gear, giveItems } from "../support/fight.js";
import { button, call, lastNotice, openTab, seatParty, windowOf } from "../support/party.js";
import { expect, test } from "../support/table.js";

const LONG = "x".repeat(100_000);

test("no field of a sheet stores 100,000 characters, and each text's refusal names its limit", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  await giveItems(table, "Maglosh", gear("Rope"));
  const before = await table.control("world");
  const actorSheet = async () => {
    const sheet = await openTab(table, "P1", "Gear");
    await sheet.getByRole("switch", { name: "Edit" }).check();
    return sheet;
  };
  const gearSheet = async () => {
    const id = await table.as(
      "P1",
      async () => (await game.user.character.items.getName("Rope").sheet.render(true)).id,
    );
    return p1.locator(`[id="${id}"]`);
  };
  const limits = [];
  for (const open of [actorSheet, gearSheet, () => openSkill(table, "P1", "Cook")]) {
    const sheet = await open();
    await table.idle();
    for (const field of await sheet.locator("[data-change]:is([type=text], textarea):enabled").all()) {
      await field.evaluate((input, value) => {
        Object.assign(input, { value }).dispatchEvent(new Event("change", { bubbles: true }));
      }, LONG);
      const notice = await lastNotice(table, "P1");
      expect(notice.length).toBeLessThan(300);
      limits.push(`${await field.getAttribute("data-change")} ${/at most ([\d,]+)/.exec(notice)?.[1]}`);
    }
  }
  expect(limits).toEqual(
    expect.arrayContaining(["name 200", "race 200", "text 200", "reward 2000", "description 10,000"]),
  );
  expect(await call(table, "P1", "Maglosh", "learn", `Language (${LONG})`)).toContain("at most 200");
  const paste = (text) => game.lok.importActors(text).catch(({ message }) => message);
  expect(await table.as("GM", paste, `Bob: HP 10\nRace: ${LONG}`)).toContain("at most 200");
  expect(await table.control("world")).toEqual(before);
});

test("a description that has grown past its limit is not lost", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  const text = "Stew. ".repeat(2000).trim();
  await fillAndTab((await openSkill(table, "P1", "Cook")).getByLabel("Description"), text);
  const unsaved = windowOf(p1, "Not saved");
  await button(unsaved, "Save it").click();
  expect(await lastNotice(table, "P1")).toContain("at most 10,000");
  await expect(unsaved.getByRole("textbox")).toHaveValue(text);
});
