import { addActor, call, GOBLIN, lastCard, lastEntryId, seatParty, spoilNext } from "../support/party.js";
import { importSkills, SIX_ESP_SKILL } from "../support/skill-list.js";
import { expect, test } from "../support/table.js";

const remembered = (table) => table.as("GM", () => Object.keys(game.settings.get("land-of-karn", "lastRecap")).length);

test("a recap names a skill that was refunded", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await importSkills(table, SIX_ESP_SKILL);
  await call(table, "P1", "Maglosh", "learn", "Riddles");
  await table.say("GM", "/lok recap");
  await call(table, "P1", "Maglosh", "undo", await lastEntryId(table));
  await table.say("GM", "/lok recap");
  await expect(lastCard(table, "P1")).toContainText(/Refunded Riddles\s+Refunded 6 ESP/);
  await table.say("GM", "/lok recap");
  await expect(lastCard(table, "P1")).toContainText("Nothing new");
});

for (const isWriteLost of [false, true]) {
  test(`an actor that is deleted and added again starts afresh${isWriteLost ? ", even if the recap was not told" : ""}`, async ({
    table,
  }) => {
    await seatParty(table, "GM", "P1");
    const source = await table.as("GM", () => game.actors.getName("Maglosh").toObject());
    await table.say("GM", "/lok award 225 esp");
    await table.say("GM", "/lok recap");
    if (isWriteLost) await spoilNext(table, "GM", "refuse", "Setting");
    await table.run("GM", () => game.actors.getName("Maglosh").delete());
    expect(await remembered(table)).toBe(isWriteLost ? 1 : 0);
    await table.run("GM", (data) => Actor.create(data, { keepId: true }), source);
    await table.say("GM", "/lok award 10 esp");
    await table.say("GM", "/lok recap");
    await expect(lastCard(table, "P1").getByRole("listitem")).toHaveText([/Maglosh\s+\+10 ESP\s*$/]);
  });
}

test("a character with many changes is folded", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await table.run("GM", () => {
    const keys = Array.from({ length: 300 }, (_, index) => `lore-${index}`);
    const items = keys.map((key) => ({ name: key, type: "skill", system: { start: 10 } }));
    const changes = keys.map((key) => ({ type: "level", key, by: 1, max: null }));
    const ledger = { "r-old": { order: 1, time: 0, user: "", cause: "roll", note: "", changes } };
    const sage = Actor.create({ name: "Sage", type: "character", items, ownership: { default: 3 } });
    return sage.then((actor) => actor.update({ system: { ledger } }));
  });
  await table.say("GM", "/lok recap");
  const card = lastCard(table, "P1");
  await expect(card).toContainText("lore-299 10 → 11");
  expect((await card.boundingBox()).height).toBeLessThan(200);
  await card.getByText("300 changes").click();
  await expect(card.getByText("lore-0 10 → 11")).toBeVisible();
});

test("a recap of an NPC tells its gain, but not its level", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await addActor(table, GOBLIN);
  await call(table, "GM", "Goblin", "setLevel", "Sneak", 66);
  await table.say("GM", "/lok recap @Goblin");
  await expect(lastCard(table, "P1").getByRole("listitem")).toHaveText("Goblin Sneak +19");
});
