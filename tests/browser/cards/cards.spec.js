import {
  addActor,
  button,
  call,
  GOBLIN,
  lastCard,
  numbers,
  rollForReward,
  seatParty,
  setSetting,
} from "../support/party.js";
import { expect, test } from "../support/table.js";

async function expectLocked(table, card, reason) {
  await table.reload("GM");
  await expect(card).toContainText("target 80");
  await expect(card).toContainText("Success by 32");
  await expect(card).toContainText(reason);
  const choices = card.locator('[data-click="choose"]');
  await expect(choices).toHaveCount(2);
  const before = await table.control("requests");
  for (const choice of await choices.all()) {
    await expect(choice).toBeDisabled();
    await choice.click({ force: true });
  }
  await table.idle();
  expect(await table.notices("GM")).toEqual([reason, reason]);
  expect(await table.control("requests")).toBe(before);
}

test("a card keeps its numbers when its skill, token or actor is deleted, and says why its buttons are off", async ({
  table,
}) => {
  await seatParty(table, "GM", "P1");
  await rollForReward(table);
  await table.as("GM", async () => {
    await game.actors.getName("Maglosh").skill("Horse Riding").delete();
  });
  await expectLocked(table, lastCard(table, "GM"), "That skill is no longer on the sheet.");
  await table.as("GM", async () => {
    await game.actors.getName("Maglosh").delete();
  });
  await expectLocked(table, lastCard(table, "GM"), "That actor no longer exists.");

  await setSetting(table, "npcLearning", true);
  const id = await addActor(table, { ...GOBLIN, items: [{ name: "Sneak", type: "skill", system: { start: 80 } }] });
  const token = await table.control("placeToken", id, { linked: false });
  await rollForReward(table, "GM", token.actorUuid, "Sneak");
  await table.as("GM", async () => {
    await game.scenes.active.tokens.contents[0].delete();
  });
  await expectLocked(table, lastCard(table, "GM"), "That actor no longer exists.");
  expect(await numbers(table, "Goblin")).toMatchObject({ Sneak: 80, esp: 0, open: 0 });
});

test("a card whose author is deleted keeps its numbers, and the reward is not lost with them", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await rollForReward(table);
  await table.control("leave", "P1");
  await table.as("GM", async () => {
    await game.users.getName("P1").delete();
  });
  await table.reload("GM");

  await expect(lastCard(table, "GM")).toContainText("Success by 32");
  await button(lastCard(table, "GM"), "Reveal").click();
  await expect(lastCard(table, "GM")).toContainText("The GM reveals");
  await button(table.cards("GM").first(), "1 ESP").click();
  await expect.poll(() => numbers(table)).toMatchObject({ esp: 11, open: 0 });
});

test("a card that is drawn in two places works in both, and pays once", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  await rollForReward(table);
  await table.as("P1", async () => {
    const popout = Object.assign(document.createElement("ol"), {
      id: "popout",
      style: "position: absolute; inset: 200px",
    });
    popout.append(await game.messages.contents[0].renderHTML());
    document.body.append(popout);
  });
  const [inLog, poppedOut] = [lastCard(table, "P1"), p1.locator("#popout")];

  await button(poppedOut, "1 ESP").click();
  await expect(inLog).toContainText("+1 ESP");
  await button(inLog, "Choose again").click();
  await expect(button(poppedOut, "1 ESP")).toBeVisible();
  await table.as("P1", () => {
    for (const plusOne of document.querySelectorAll('[data-click="choose"][value="level"]')) plusOne.click();
  });
  for (const card of [inLog, poppedOut]) await expect(card).toContainText("Horse Riding 80 → 81");
  expect(await numbers(table)).toMatchObject({ "Horse Riding": 81, esp: 10, open: 0 });
});

test("seven plain cards, with the GM's tools, fit a log of 900 px", async ({ table }) => {
  await seatParty(table, "GM");
  await table.dice(...Array(7).fill(71));
  for (let count = 0; count < 7; count++) await call(table, "GM", "Maglosh", "rollSkill", "Cook");
  await expect(button(lastCard(table, "GM"), "Reveal")).toBeVisible();
  const [first, last] = [await table.cards("GM").first().boundingBox(), await lastCard(table, "GM").boundingBox()];
  expect(last.y + last.height - first.y).toBeLessThanOrEqual(900);
});
