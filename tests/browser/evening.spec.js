import { button, combat, lastCard, numbers, openSheet, setUpFight, skillButton, windowOf } from "./support/party.js";
import { SKILL_LIST } from "./support/skill-list.js";
import { expect, test } from "./support/table.js";

async function learn(seat, sheet, ...names) {
  await button(sheet, "Learn skills").click();
  const picker = windowOf(seat, "Learn skills");
  for (const name of names) await picker.getByRole("checkbox", { name, exact: true }).check();
  await button(picker, "Learn").click();
  await expect(picker).toHaveCount(0);
}

test("a whole evening, from an empty world to the recap", async ({ table }) => {
  const [gm, p1] = await table.open("GM", "P1");
  const wren = () => numbers(table, "Wren", "P1");

  await test.step("import a list", async () => {
    await button(gm, "Import my skill list").click();
    const importer = windowOf(gm, "Import a skill list");
    await importer.getByRole("textbox").fill(SKILL_LIST);
    await button(importer, "Import").click();
    await expect(importer).toContainText("Imported: 8 new");
    await button(importer, "Close Window").click();
  });

  await table.run("GM", () => Actor.create({ name: "Wren", type: "character" }));
  await table.showTab("GM", "Actors");
  await gm.getByLabel("Owner of Wren").selectOption("P1");
  await table.idle();
  const sheet = await openSheet(table, "P1", "Wren");
  await test.step("make a character", async () => {
    await table.say("GM", "/lok award 11 cp");
    await learn(p1, sheet, "Cook", "Archery", "Longbow");
    expect(await wren()).toMatchObject({ cp: 0, Cook: 25, Longbow: 0 });
    await table.say("GM", "/lok recap");
  });

  await test.step("roll, ask the party and hide a modifier", async () => {
    await table.dice(19, 20);
    await skillButton(sheet, "Cook").click();
    await expect(lastCard(table, "GM")).toContainText("Cook 25 → 26");
    await table.say("GM", "/lok ask Cook");
    await button(lastCard(table, "P1"), "Roll").click();
    await expect(lastCard(table, "P1")).toContainText(/Success\s+by 6/);
    await button(lastCard(table, "GM"), "−10").click();
    await expect(lastCard(table, "GM")).toContainText("Truly: Failure by 4");
  });

  await test.step("fight", async () => {
    await setUpFight(table, ["Wren"]);
    await button(sheet, "Combat").click();
    await table.dice(20, 25);
    await skillButton(sheet, "Longbow").click();
    await table.idle();
    await combat(table, "delete");
    await button(sheet, "Longbow: +1 for 2 CSP").click();
    await expect(skillButton(sheet, "Longbow")).toContainText("+1");
  });

  await test.step("award, learn and undo", async () => {
    await table.say("GM", "/lok award session");
    await learn(p1, sheet, "Swimming");
    await button(sheet, "History").click();
    await button(sheet, "Undo").first().click();
    await table.say("GM", "/lok award 15 esp");
    await button(sheet, "Skills").click();
    await learn(p1, sheet, "Dragon Lore");
  });

  await table.say("GM", "/lok recap");
  await expect(lastCard(table, "P1").getByRole("listitem")).toHaveText(
    "Wren Learned Dragon Lore Cook 25 → 26 Longbow +0 → +1 +40 ESP +2 CSP Spent 40 ESP Spent 2 CSP",
  );
  expect(await wren()).toEqual({
    esp: 0,
    csp: 0,
    cp: 0,
    sp: 10,
    hp: 10,
    open: 0,
    Cook: 26,
    Archery: null,
    Longbow: 1,
    "Dragon Lore": 5,
  });
});

test("a new world greets its GM once, with sample characters and the manual", async ({ table }) => {
  const [gm] = await table.open("GM", "GM~2", "P1");
  await expect(table.cards("P1")).toHaveCount(0);
  for (let presses = 0; presses < 2; presses++) {
    await button(gm, "Add the sample characters").click();
    await table.idle();
  }
  expect(await table.as("GM", () => game.actors.size)).toBe(5);
  await button(gm, "Open the manual").click();
  await expect(windowOf(gm, "manual")).toContainText("Running a game");
  await table.reload("GM");
  await expect(table.cards("GM")).toHaveCount(1);
});
