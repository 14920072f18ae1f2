import {
  button,
  call,
  lastCard,
  numbers,
  openSheet,
  rollForReward,
  seatParty,
  setSetting,
  skillButton,
  windowOf,
} from "../support/party.js";
import { expect, test } from "../support/table.js";

test("a choice at 75 or more is answered from the dialog, the card or the sheet", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  const sheet = await openSheet(table, "P1");
  const dialog = windowOf(p1, "Maglosh learns");
  const ride = async () => {
    await table.dice(48);
    await skillButton(sheet, "Horse Riding").click();
    await table.idle();
  };

  await ride();
  await expect(windowOf(table.seat("GM"), "Maglosh learns")).toHaveCount(0);
  await expect(dialog.getByRole("listitem")).toHaveText(["+1, to 81", "1 ESP"]);
  await button(dialog, "+1, to 81").click();
  await expect(dialog).toHaveCount(0);
  await expect(lastCard(table, "GM")).toContainText("Horse Riding 80 → 81");

  await ride();
  await dialog.getByLabel("Ask me after each roll").uncheck();
  await button(dialog, "Later").click();
  await button(lastCard(table, "P1"), "1 ESP").click();
  await expect(lastCard(table, "GM")).toContainText("+1 ESP");

  await ride();
  await expect(dialog).toHaveCount(0);
  await expect(button(sheet, "★ 1 to choose")).toBeVisible();
  await button(sheet, "+1, to 82").click();
  await table.idle();
  expect(await numbers(table)).toMatchObject({ "Horse Riding": 82, esp: 11, open: 0 });

  await button(lastCard(table, "P1"), "Choose again").click();
  await button(lastCard(table, "P1"), "1 ESP").click();
  await table.idle();
  expect(await numbers(table)).toMatchObject({ "Horse Riding": 81, esp: 12, open: 0 });
});

test("of two open rewards at Cook 97 only one can be +1, and the other can still be ESP", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await table.as("GM", async () => {
    await game.actors.getName("Maglosh").skill("Cook").update({ "system.start": 97 });
  });
  await rollForReward(table, "P1", "Maglosh", "Cook", 69);
  await rollForReward(table, "P1", "Maglosh", "Cook", 79);
  await table.as("P1", () => {
    for (const plusOne of document.querySelectorAll('[data-click="choose"][value="level"]')) plusOne.click();
  });
  expect(await numbers(table)).toMatchObject({ Cook: 98, esp: 10, open: 1 });
  expect(await table.notices("P1")).toEqual(["Cook: Already at its maximum of 98"]);

  await expect(button(lastCard(table, "P1"), /^\+1/)).toBeDisabled();
  await button(lastCard(table, "P1"), "1 ESP").click();
  await expect.poll(() => numbers(table)).toMatchObject({ Cook: 98, esp: 11, open: 0 });
});

test("a reward that two people choose at once is one or the other, even after a reload", async ({ table, page }) => {
  await seatParty(table, "GM", "P1");
  await setSetting(table, "rewardPopup", false, "P1");
  await table.dice(48);
  await call(table, "P1", "Maglosh", "rollSkill", "Horse Riding");
  const offer = await table.as("GM", () => game.actors.getName("Maglosh").system.openRewards[0].id);
  await table.control("latency", 100);
  const before = await table.control("requests");
  await page.evaluate(() => {
    frames.P1.document.querySelector('[data-click="choose"][value="level"]').click();
    frames.GM.document.querySelector('[data-click="choose"][value="esp"]').click();
  });
  await table.idle();
  await table.control("latency", 0);
  expect(await table.control("requests")).toBe(before + 2);
  const chosen = await numbers(table);
  expect([
    [81, 10],
    [80, 11],
  ]).toContainEqual([chosen["Horse Riding"], chosen.esp]);

  for (const [user, choice] of [
    ["P1", "level"],
    ["GM", "esp"],
  ]) {
    await table.reload(user);
    await expect(button(lastCard(table, user), /^(\+1, to|1 ESP)/)).toHaveCount(0);
    expect(await call(table, user, "Maglosh", "chooseReward", offer, choice)).toBe("That reward is no longer open.");
    expect(await numbers(table, "Maglosh", user)).toEqual(chosen);
  }
});

test("a player chooses on the GM's card, everyone sees the answer, and an observer gets no button", async ({
  table,
}) => {
  await seatParty(table, "GM", "Assistant", "P1", "P2");
  await setSetting(table, "rewardPopup", false);
  await table.dice(48);
  await call(table, "GM", "Maglosh", "rollSkill", "Horse Riding");
  await expect(lastCard(table, "P2").locator("lok-card")).toContainText("48 ⇄ 84, above 80");
  await expect(lastCard(table, "P2").locator("lok-card button")).toHaveCount(0);

  await button(lastCard(table, "P1"), "+1, to 81").click();
  for (const user of ["GM", "Assistant", "P1", "P2"]) {
    await expect(lastCard(table, user)).toContainText("Horse Riding 80 → 81");
    await expect(button(lastCard(table, user), "1 ESP")).toHaveCount(0);
  }
  await expect(lastCard(table, "P2").locator("lok-card button")).toHaveCount(0);
});

test("3D dice hold back the reward dialog but no write, and not for ever", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  await table.as("P1", () => {
    game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise((resolve) => (window.landDice = resolve)) };
  });
  const dialog = windowOf(p1, "Maglosh learns");
  await table.dice(48, 48);

  await call(table, "P1", "Maglosh", "rollSkill", "Horse Riding");
  expect(await dialog.count()).toBe(0);
  expect(await numbers(table)).toMatchObject({ open: 1 });
  await table.as("P1", () => window.landDice());
  await button(dialog, "Later").click();
  await expect(dialog).toHaveCount(0);

  await call(table, "P1", "Maglosh", "rollSkill", "Horse Riding");
  expect(await numbers(table)).toMatchObject({ open: 2 });
  await expect(dialog).toBeVisible({ timeout: 30_000 });
});
