import { fillAndTab, openSkill } from "../support/fields.js";
import { button, call, lastCard, numbers, openSheet, seatParty, skillButton } from "../support/party.js";
import { expect, test } from "../support/table.js";

test("effects, prerequisites, macros and old cards still find Cook when it is called Cocinar", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  await table.as("GM", async () => {
    await game.lok.importSkills("Name,Cost,Start,Requires\nBanquets,6,20,Cook 50");
    const changes = [{ key: "system.skillMods.cook", type: "add", value: 20 }];
    await game.actors
      .getName("Maglosh")
      .createEmbeddedDocuments("ActiveEffect", [{ name: "Spice", system: { changes } }]);
  });
  const sheet = await openSheet(table, "P1");
  await skillButton(sheet, "Cook").dragTo(p1.locator('#hotbar [data-slot="1"]'));
  await table.dice(48, 71, 71);
  await call(table, "P1", "Maglosh", "rollSkill", "Cook", { messageMode: "blind" });
  await fillAndTab((await openSkill(table, "P1", "Cook")).getByRole("textbox", { name: "Name" }), "Cocinar");
  await expect(skillButton(sheet, "Cocinar").locator("b")).toHaveText("80");

  await button(lastCard(table, "GM"), "Apply").click();
  await expect(skillButton(sheet, "Cocinar").locator("b")).toHaveText("81");
  await p1.locator('#hotbar [data-slot="1"]').click();
  await expect(lastCard(table, "P1")).toContainText("Maglosh · Cocinar");
  expect(await call(table, "P1", "Maglosh", "rollSkill", "Cook")).toBeUndefined();
  expect(await call(table, "P1", "Maglosh", "learn", "Banquets")).toBeUndefined();
  expect(await call(table, "P1", "Maglosh", "learn", "Cook")).toBe("Cook: Already known");
  expect(await numbers(table)).toMatchObject({ Cocinar: 61, Banquets: 20, esp: 4 });
});
