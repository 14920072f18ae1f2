import {
  addActor,
  button,
  call,
  combat,
  numbers,
  openSheet,
  setUpFight,
  skillButton,
  windowOf,
} from "../support/party.js";
import { expect, test } from "../support/table.js";

test("names, labels and notes are shown as typed, and never run", async ({ table }) => {
  const odd = (word) => `${word} <u>"a'.b"</u> &amp; {{c}}]\``;
  const [name, skill, blade, label, note, reward] = ["Ash", "Brew", "Axe", "cart", "mill", "Pie"].map(odd);
  const [gm, p1] = await table.open("GM", "P1");
  const items = [
    { name: skill, type: "skill", system: { start: 80, reward, group: label, description: note } },
    { name: blade, type: "combatSkill", system: { start: 1, use: "strike" } },
  ];
  await addActor(table, { name, type: "character", items }, "P1");
  await setUpFight(table, [name]);
  const sheet = await openSheet(table, "P1", name);
  await skillButton(sheet, skill).dragTo(p1.locator('#hotbar [data-slot="1"]'));
  await table.dice(12, 10, 48, 3);
  await call(table, "P1", name, "rollCombat", blade, { modifiers: [{ label, value: 1 }] });
  await combat(table, "nextRound");
  await table.say("GM", `/lok award 5 esp # ${note}`);
  await call(table, "P1", name, "rollSkill", skill, { modifiers: [{ label, value: 5 }], note });
  await button(windowOf(p1, `${name} learns`), reward).click();
  await p1.locator('#hotbar [data-slot="1"]').click();
  await expect(table.cards("P1")).toHaveCount(5);
  for (const command of ["recap", "party", "ask Brew"]) await table.say("GM", `/lok ${command}`);
  await table.say("P1", `/lok roll ${odd("Nothing")}`);
  await button(sheet, "History").click();

  const shown = [
    [name, blade, label],
    [name],
    [name, note],
    [name, skill, label, note, reward],
    [skill],
    [name, skill],
    [name, skill],
  ];
  for (const [index, texts] of shown.entries()) {
    for (const text of texts) await expect(table.cards("P1").nth(index)).toContainText(text);
  }
  for (const text of [skill, note, reward]) await expect(sheet.locator(".lok-history")).toContainText(text);
  await expect(sheet.getByRole("textbox", { name: "Name" })).toHaveValue(name);
  await expect(windowOf(gm, "Party board")).toContainText(name);
  for (const seat of [gm, p1]) await expect(seat.locator("u")).toHaveCount(0);
  expect(await numbers(table, name)).toMatchObject({ [skill]: 81, esp: 6, csp: 1 });
  expect(await table.as("P1", () => game.macros.contents[0].command)).toMatch(
    /^await game\.lok\.useSkill\("[\w.]+"\);$/,
  );
});
