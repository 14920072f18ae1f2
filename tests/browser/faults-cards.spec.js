// Faults of cards that outlive what they name, are drawn twice, or cost more as the log grows.
import {
  addActor,
  button,
  call,
  GOBLIN,
  lastCard,
  numbers,
  openSheet,
  seatParty,
  setSetting,
} from "./support/party.js";
import { expect, test } from "./support/table.js";

async function rollForReward(table, user = "P1", actor = "Maglosh", skill = "Horse Riding", die = 48) {
  await setSetting(table, "rewardPopup", false, user);
  await table.dice(die);
  await call(table, user, actor, "rollSkill", skill);
}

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

/** Gives Maglosh 300 skills and 3,000 entries, and fills the log with 5,000 copies of its one card. */
function aged(world) {
  const [maglosh] = world.actors;
  const idOf = (number) => String(number).padStart(16, "0");
  const [cook] = maglosh.items;
  for (let number = maglosh.items.length; number < 300; number++) {
    maglosh.items.push({
      ...cook,
      _id: idOf(number),
      name: `Skill ${number}`,
      system: { ...cook.system, key: `skill-${number}` },
    });
  }
  for (let number = 0; number < 3000; number++) {
    const changes = [{ type: "level", key: `skill-${4 + (number % 296)}`, by: 1, max: 98 }];
    maglosh.system.ledger[`r-${idOf(number)}`] = {
      order: number + 3,
      time: 0,
      user: "",
      cause: "roll",
      note: "",
      changes,
    };
  }
  const messages = Array.from({ length: 5000 }, (_, number) => ({ ...world.messages[0], _id: idOf(number) }));
  return { ...world, messages };
}

test("in an old world, drawing writes nothing and never walks the log, and a card stays under 2 KB", async ({
  table,
  page,
}) => {
  test.slow();
  await seatParty(table, "GM");
  await rollForReward(table, "GM");
  const world = JSON.stringify(aged(await table.control("world")));
  const before = await table.control("requests");
  await page.evaluate((json) => playground.load(json), world);
  await table.as("GM", () => {
    window.walks = 0;
    // Every way to walk a collection goes through one of these.
    const { messages } = game;
    const inherited = Object.getPrototypeOf(messages);
    for (const member of ["contents", "values", "keys", "entries", Symbol.iterator]) {
      Object.defineProperty(messages, member, {
        get: () => (window.walks++, Reflect.get(inherited, member, messages)),
      });
    }
  });

  const sheet = await openSheet(table, "GM");
  await expect(sheet.locator(".lok-skill")).toHaveCount(298);
  await button(sheet, "History").click();
  await expect(sheet.locator(".lok-history li")).toHaveCount(50);
  await table.as("GM", async () => {
    await game.messages.get("0".repeat(16)).renderHTML();
  });
  expect(await table.control("requests")).toBe(before);

  await table.dice(48);
  const bytes = await table.as("GM", async () => {
    const modifiers = ["cart", "rushed", "good knives"].map((label) => ({ label, value: -10 }));
    const card = await game.actors.getName("Maglosh").rollSkill("Cook", { modifiers });
    return new Blob([JSON.stringify(card.toObject())]).size;
  });
  await expect(lastCard(table, "GM")).toContainText("Cook 60 → 61");
  expect(bytes).toBeLessThan(2000);
  expect(await table.as("GM", () => window.walks)).toBe(0);
  // The count does notice a walk.
  expect(await table.as("GM", () => game.messages.filter(Boolean).length && window.walks)).toBeGreaterThan(0);
});
