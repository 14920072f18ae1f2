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

for (const [fault, csp] of [
  ["lose-reply", 1],
  ["lose", 0],
]) {
  test(`after removing a fighter meets "${fault}", a reload pays ${csp} CSP`, async ({ table }) => {
    await fight(table);
    await call(table, "P1", "Maglosh", "rollCombat", "Sword");
    await spoilNext(table, "GM", fault, "Combatant");
    await table.run("GM", () => void game.combat.combatants.find(({ name }) => name === "Maglosh").delete());
    await table.reload("GM");
    await table.reload("GM");
    expect(await numbers(table)).toMatchObject({ csp });
    await expect(roundCards(table, "P1")).toHaveCount(csp);
  });
}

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
