// Faults that tell a player too much, or too soon.
import {
  addActor,
  button,
  call,
  combat,
  GOBLIN,
  lastCard,
  numbers,
  openSheet,
  seatParty,
  setSetting,
  setUpFight,
  skillButton,
  windowOf,
} from "./support/party.js";
import { expect, test } from "./support/table.js";

/** Everything on a user's screen but the earlier cards and the last one's id. */
function screenOf(seat) {
  return seat.evaluate(() => {
    const screen = new DOMParser().parseFromString(document.body.outerHTML, "text/html");
    const cards = [...screen.querySelectorAll("[data-message-id]")];
    delete cards.pop().dataset.messageId;
    for (const card of cards) card.remove();
    // Each click raises the sheet.
    return screen.body.innerHTML.replace(/z-index: \d+/, "");
  });
}

test("a blind roll leaves the same screen whatever it shows, and counts once when the GM applies it", async ({
  table,
}) => {
  const [, , p1] = await seatParty(table, "GM", "Assistant", "P1");
  await p1.getByRole("combobox", { name: "Message mode" }).selectOption("blind");
  const sheet = await openSheet(table, "P1");
  const untouched = await numbers(table);

  const screens = [];
  for (const die of [3, 48, 71, 97]) {
    await table.dice(die);
    await skillButton(sheet, "Cook").click();
    await expect(table.cards("P1")).toHaveCount(screens.length + 1);
    await table.idle();
    screens.push(await screenOf(p1));
  }
  for (const screen of screens.slice(1)) expect(screen.split("<")).toEqual(screens[0].split("<"));
  expect(await numbers(table)).toEqual(untouched);

  await expect(button(table.cards("GM"), "Apply")).toHaveCount(3);
  await table.control("latency", 40);
  await table.page.evaluate(() => {
    for (const { document } of [frames.GM, frames.Assistant]) {
      for (const apply of document.querySelectorAll('[data-click="apply"]')) apply.click();
    }
  });
  await table.idle();
  expect(await numbers(table)).toMatchObject({ Cook: 62, sp: 8, esp: 10 });
  await expect(button(table.cards("GM"), "Apply")).toHaveCount(0);
});

test("a request for a blind roll is blind although the player's own mode is public", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  await expect(p1.getByRole("combobox", { name: "Message mode" })).toHaveValue("public");
  await table.say("GM", "/lok ask Cook --blind");
  await table.dice(48);
  await button(lastCard(table, "P1"), "Roll").click();

  await expect(lastCard(table, "GM")).toContainText("Success by 12");
  await table.idle();
  expect(await table.as("P1", () => game.messages.contents.at(-1).blind)).toBe(true);
  await expect(p1.locator("#chat")).not.toContainText(/Success|48|84/);
  expect(await numbers(table)).toMatchObject({ Cook: 60 });
});

test("players see neither the name nor the CSP of a hidden goblin that rolls a natural 20", async ({ table }) => {
  const [gm, p1] = await seatParty(table, "GM", "P1");
  await setSetting(table, "npcLearning", true);
  await addActor(table, GOBLIN);
  const [, goblin] = await setUpFight(table, ["Maglosh", ["Goblin", { linked: false, hidden: true }]]);
  await table.dice(20, 11, 12, 80);
  await call(table, "GM", goblin.actorUuid, "rollCombat", "Knife", { messageMode: "gm" });
  await call(table, "P1", "Maglosh", "rollCombat", "Sword");
  await combat(table, "nextRound");

  expect(await numbers(table, goblin.actorUuid)).toMatchObject({ csp: 2 });
  await expect(gm.locator("#chat .lok-change")).toHaveText(["+1 CSP", "+1 CSP"]);
  await expect(lastCard(table, "P1")).toContainText("Maglosh");
  expect(await p1.locator("#sidebar").innerHTML()).not.toMatch(/Goblin|Knife|\+1 CSP/);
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
