import { roundCards } from "../support/combat.js";
import {
  addActor,
  call,
  combat,
  GOBLIN,
  lastNotice,
  numbers,
  seatParty,
  setUpFight,
  spoilNext,
} from "../support/party.js";
import { expect, test } from "../support/table.js";

async function fight(table) {
  const seats = await seatParty(table, "GM", "P1");
  await addActor(table, GOBLIN);
  await setUpFight(table, ["Maglosh", "Goblin"]);
  await table.dice(12, 10);
  return seats;
}

test("a refused round mark points to the fist", async ({ table }) => {
  await fight(table);
  await spoilNext(table, "P1", "refuse", "Combatant");
  expect(await call(table, "P1", "Maglosh", "rollCombat", "Sword")).toBe(
    "Saved: the card. Not saved: that Maglosh fought this round. The GM can mark the round with the fist in the combat tracker.",
  );
});

for (const documentName of ["ChatMessage", "Actor"]) {
  test(`a round whose ${documentName} write is refused is made up once, at the next turn`, async ({ table }) => {
    await fight(table);
    await call(table, "P1", "Maglosh", "rollCombat", "Sword");
    await spoilNext(table, "GM", "refuse", documentName);
    await combat(table, "nextRound");
    expect(await lastNotice(table, "GM")).toContain("will be made up");
    await combat(table, "nextTurn");
    await table.reload("GM");
    await expect(roundCards(table, "P1")).toHaveCount(1);
    expect(await numbers(table)).toMatchObject({ csp: 1 });
  });
}

/** The GM removes Maglosh from the fight, and their page closes before the server can answer. */
async function removeAndReload(table, page) {
  await table.control("latency", 200, "GM");
  await page.evaluate(async () => {
    const sent = playground.requests;
    void frames.GM.game.combat.combatants.find(({ name }) => name === "Maglosh").delete();
    while (playground.requests === sent) await new Promise((resolve) => setTimeout(resolve));
    playground.leave("GM");
  });
  await table.idle();
  await table.control("latency", 0);
  await table.control("join", "GM");
  await table.idle();
}

test("a GM who reloads just after removing a fighter still pays its check, once", async ({ table, page }) => {
  await fight(table);
  await call(table, "P1", "Maglosh", "rollCombat", "Sword");
  await removeAndReload(table, page);
  expect(await table.as("GM", () => game.combat.combatants.size)).toBe(1);
  expect(await numbers(table)).toMatchObject({ csp: 1 });
  await table.reload("GM");
  expect(await numbers(table)).toMatchObject({ csp: 1 });
  await expect(roundCards(table, "P1")).toHaveCount(1);
});

test("if that removal never reached the server, the check waits for the end of the round", async ({ table, page }) => {
  await fight(table);
  await call(table, "P1", "Maglosh", "rollCombat", "Sword");
  await spoilNext(table, "GM", "lose", "Combatant");
  await removeAndReload(table, page);
  expect(await numbers(table)).toMatchObject({ csp: 0 });
  await combat(table, "nextRound");
  expect(await numbers(table)).toMatchObject({ csp: 1 });
  await expect(roundCards(table, "P1")).toHaveCount(1);
});

test("a strike that crosses End Combat is checked, with no message", async ({ table, page }) => {
  await fight(table);
  await table.control("latency", 150, "P1");
  await page.evaluate(() =>
    Promise.all([frames.P1.game.user.character.rollCombat("Sword"), frames.GM.game.combat.delete()]).then(() => {}),
  );
  await table.idle();
  expect(await table.notices("P1")).toEqual([]);
  expect(await numbers(table)).toMatchObject({ csp: 1 });
});
