import { button, lastCard, openSheet, rollForReward, seatParty } from "../support/party.js";
import { expect, test } from "../support/table.js";

/** Gives Maglosh 300 skills and 3,000 entries, and fills the log with 5,000 copies of its one card. */
function withLongHistory(world) {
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
  const world = JSON.stringify(withLongHistory(await table.control("world")));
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
  // Prove that the counter works: a real walk of the log raises it.
  expect(await table.as("GM", () => game.messages.filter(Boolean).length && window.walks)).toBeGreaterThan(0);
});
