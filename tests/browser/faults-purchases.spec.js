// Races between a purchase and what follows from it, each set up by hand so that it happens every time.
import { addActor, call, lastEntryId, numbers, seatParty } from "./support/party.js";
import { expect, test } from "./support/table.js";

async function learnAxe(table) {
  await seatParty(table, "GM", "P1");
  await table.as("GM", () => game.lok.importSkills("Name,Type,Cost,Start,Use\nAxe,combat,2,0,strike"));
  await call(table, "GM", "Maglosh", "award", "csp", 4);
  const before = await numbers(table);
  await call(table, "P1", "Maglosh", "learn", "Axe");
  return { before, purchase: await lastEntryId(table) };
}

test("a bonus that crosses the refund of its skill is refunded too", async ({ table, page }) => {
  const { before, purchase } = await learnAxe(table);
  await table.control("latency", 50);
  await page.evaluate(async (id) => {
    const maglosh = (seat) => frames[seat].game.actors.getName("Maglosh");
    await Promise.all([maglosh("P1").buyBonus("Axe"), maglosh("GM").undo(id)]);
  }, purchase);
  await table.idle();
  expect(await numbers(table)).toEqual(before);

  await call(table, "P1", "Maglosh", "learn", "Axe");
  await call(table, "P1", "Maglosh", "buyBonus", "Axe");
  expect(await numbers(table)).toMatchObject({ Axe: 1, esp: 8, csp: 2 });
});

test("no bonus is sold for a refunded skill whose removal was lost", async ({ table }) => {
  const { purchase } = await learnAxe(table);
  await table.control("fault", "GM", "lose", { documentName: "Item" });
  expect(await call(table, "GM", "Maglosh", "undo", purchase)).toContain("The connection was lost");
  expect(await call(table, "P1", "Maglosh", "buyBonus", "Axe")).toBe("That skill is no longer on the sheet.");
  expect(await numbers(table)).toMatchObject({ Axe: 0, esp: 10, csp: 4 });
});

test("a purchase that a slow rival rewrote still comes before the gain that followed it", async ({ table }) => {
  await table.open("GM");
  const entry = (time, cause, change) => ({ order: 3, time, user: "", cause, note: "", changes: [change] });
  const ledger = {
    "l-swim-0": entry(2000, "learn", { type: "learned", key: "swim", name: "Swim", item: "", source: "" }),
    "r-gain": entry(1000, "roll", { type: "level", key: "swim", by: 1, max: null }),
  };
  const items = [{ name: "Swim", type: "skill", system: { start: 40 } }];
  await addActor(table, { name: "Maglosh", type: "character", system: { ledger }, items });
  expect(await numbers(table)).toMatchObject({ Swim: 41 });
});

test("removing a refunded skill does not cancel its next purchase, whose Item was lost", async ({ table }) => {
  const { purchase } = await learnAxe(table);
  await table.as(
    "P1",
    async (id) => {
      const maglosh = game.user.character;
      Hooks.once("deleteItem", () => top.playground.fault("P1", "refuse", { documentName: "Item" }));
      await Promise.allSettled([maglosh.undo(id), maglosh.learn("Axe")]);
    },
    purchase,
  );
  expect(await numbers(table)).not.toHaveProperty("Axe");
  await call(table, "P1", "Maglosh", "learn", "Axe");
  expect(await numbers(table)).toMatchObject({ Axe: 0, esp: 8 });
});

test("a skill that is refunded and then added by hand has none of the old copy's gains", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await table.as("GM", () => game.lok.importSkills("Name,Cost,Start\nRiddles,6,20"));
  await call(table, "P1", "Maglosh", "learn", "Riddles");
  const purchase = await lastEntryId(table);
  await table.dice(48, 48);
  await call(table, "P1", "Maglosh", "rollSkill", "Riddles");
  expect(await numbers(table)).toMatchObject({ Riddles: 21, esp: 4 });

  await call(table, "GM", "Maglosh", "undo", purchase);
  const riddles = { name: "Riddles", type: "skill", system: { start: 35 } };
  await call(table, "GM", "Maglosh", "createEmbeddedDocuments", "Item", [riddles]);
  expect(await numbers(table)).toMatchObject({ Riddles: 35, esp: 10 });
  await call(table, "P1", "Maglosh", "rollSkill", "Riddles");
  expect(await numbers(table)).toMatchObject({ Riddles: 36 });
});
