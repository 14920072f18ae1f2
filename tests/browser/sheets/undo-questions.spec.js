import { button, call, lastCard, numbers, openTab, rowOf, seatParty, windowOf } from "../support/party.js";
import { importSkills, SIX_ESP_SKILL } from "../support/skill-list.js";
import { expect, test } from "../support/table.js";

async function buyAndPractise(table, ...dice) {
  await importSkills(table, SIX_ESP_SKILL);
  await call(table, "P1", "Maglosh", "learn", "Riddles");
  await table.dice(...dice);
  for (const _die of dice) await call(table, "P1", "Maglosh", "rollSkill", "Riddles");
}

test("undoing a purchase first names the gains that go with it, and then strikes them out", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  await buyAndPractise(table, 48, 48, 48);
  const sheet = await openTab(table, "P1", "History");
  const undo = button(rowOf(sheet, "Learned Riddles"), "Undo");
  await undo.click();
  const question = windowOf(p1, "Undo");
  await expect(question).toContainText("Riddles 20 → 21, Riddles 21 → 22, Riddles 22 → 23");
  await button(question, "No").click();
  expect(await numbers(table)).toMatchObject({ Riddles: 23, esp: 4 });

  await undo.click();
  await button(question, "Yes").click();
  await expect(sheet.locator(".lok-history s")).toHaveText([/23/, /22/, /21/, /Learned Riddles/]);
  expect(await numbers(table)).toMatchObject({ esp: 10 });
});

test("a gain that arrives while the question is open is asked about too", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  await buyAndPractise(table, 48);
  await button(rowOf(await openTab(table, "P1", "History"), "Learned Riddles"), "Undo").click();
  await table.dice(48);
  await call(table, "GM", "Maglosh", "rollSkill", "Riddles");
  await button(windowOf(p1, "Undo"), "Yes").click();
  await expect(windowOf(p1, "Undo")).toContainText("Riddles 21 → 22");
  expect(await numbers(table)).toMatchObject({ Riddles: 22 });
});

test("undoing an award that is already spent asks first, on its card and in History", async ({ table }) => {
  const [gm] = await seatParty(table, "GM", "P1");
  await table.say("GM", "/lok award 3 csp");
  await call(table, "P1", "Maglosh", "buyBonus", "Dodge");
  const question = windowOf(gm, "Undo");
  await button(lastCard(table, "GM"), "Undo for everyone").click();
  await expect(question).toContainText("Maglosh has spent that, and would be left with −3 CSP");
  await button(question, "No").click();
  expect(await numbers(table)).toMatchObject({ csp: 0 });
  await button(rowOf(await openTab(table, "GM", "History"), "+3 CSP"), "Undo").click();
  await button(question, "Yes").click();
  await expect.poll(() => numbers(table)).toMatchObject({ csp: -3 });
});

test("a wound that has since been healed is undone with no question, and so is the rest", async ({ table }) => {
  const [gm] = await seatParty(table, "GM", "P1");
  await table.say("GM", "/lok damage 6 @Maglosh");
  await table.say("GM", "/lok rest");
  for (const index of [0, 1]) {
    await button(table.cards("GM").nth(index), "Undo for everyone").click();
    expect(await numbers(table)).toMatchObject({ hp: 10 });
    await expect(table.cards("GM").nth(index)).toContainText("undone");
  }
  await expect(windowOf(gm, "Undo")).toHaveCount(0);
});
