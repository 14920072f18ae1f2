// Two people spend the same points or coins at once. The one whose write lands second is backed out.
import { readHistory } from "../support/history.js";
import {
  button,
  call,
  lastCard,
  lastEntryId,
  numbers,
  openTab,
  rowOf,
  seatParty,
  spoilNext,
} from "../support/party.js";
import { expect, test } from "../support/table.js";

const OVERTAKEN = "not enough left for both";
const silverOf = (table) => table.as("GM", () => game.actors.getName("Maglosh").system.silver);

async function seat(table) {
  await seatParty(table, "GM", "P1");
  await call(table, "GM", "Maglosh", "award", "silver", 10);
  await table.run("GM", () => game.lok.importSkills("Name,Cost\nRiddles,8\nKnots,8"));
}

/** Starts P1's action, and has the GM's land once P1's write has left. Gives what P1 is told. */
async function overtake(table, slow, quick, afterwards = async () => {}) {
  await table.control("latency", 250, "P1");
  const sent = await table.control("requests");
  const told = table
    .seat("P1")
    .evaluate(`(${slow})(game.user.character).then(() => "", ({ message }) => message)`)
    .catch(() => "reloaded");
  await table.page.waitForFunction((before) => playground.requests > before, sent, { polling: 5 });
  await table.seat("GM").evaluate(`(${quick})(game.actors.getName("Maglosh")).then(() => undefined)`);
  await afterwards();
  const message = await told;
  await table.control("latency", 0, "P1");
  await table.idle();
  return message;
}

const pay = (actor) => actor.pay(8);

test("of two who each pay 8 of 10 silver one is refused, and History says why", async ({ table }) => {
  await seat(table);
  expect(await overtake(table, pay, pay)).toContain(OVERTAKEN);
  expect(await silverOf(table)).toBe(2);
  await expect(rowOf(await openTab(table, "P1", "History"), "someone else spent that first")).toContainText(
    "−8 silver",
  );

  await call(table, "GM", "Maglosh", "award", "silver", 8);
  expect(await overtake(table, () => game.lok.command("/lok pay 8 silver"), pay)).not.toContain("Apply");
  await expect(lastCard(table, "GM")).toContainText("someone else spent that first");
  expect(await silverOf(table)).toBe(2);
});

test("of two who buy with the same ESP one is refused, and gets no skill", async ({ table }) => {
  await seat(table);
  expect(
    await overtake(
      table,
      (actor) => actor.learn("Riddles"),
      (actor) => actor.learn("Knots"),
    ),
  ).toContain(OVERTAKEN);
  const { esp, Knots, Riddles } = await numbers(table);
  expect([esp, Knots, Riddles]).toEqual([2, 0, undefined]);
  expect(
    (await table.control("log")).filter(({ client, documentName }) => client === "P1" && documentName === "Item"),
  ).toEqual([]);
});

for (const [mishap, before, afterwards] of [
  ["its reply is lost", (table) => spoilNext(table, "P1", "lose-reply", "Actor")],
  ["the page is reloaded", undefined, (table) => table.control("reload", "P1")],
  ["backing out is lost", undefined, (table) => spoilNext(table, "P1", "lose", "Actor")],
  ["backing out is refused once", undefined, (table) => spoilNext(table, "P1", "refuse", "Actor")],
]) {
  test(`an overtaken payment is backed out although ${String(mishap)}`, async ({ table }) => {
    await seat(table);
    await before?.(table);
    const told = await overtake(table, pay, pay, () => afterwards?.(table));
    expect(await silverOf(table)).toBe(2);
    expect([told, ...(await table.notices("P1"))].join()).toContain("Yours was undone");
  });
}

test("a payment whose backing out is unanswered is never reported as made", async ({ table }) => {
  await seat(table);
  const told = await overtake(table, pay, pay, async () => {
    await spoilNext(table, "P1", "lose-reply", "Actor");
    const sent = await table.control("requests");
    await table.page.waitForFunction((before) => playground.requests > before, sent, { polling: 5 });
    await table.seat("GM").evaluate(() => game.actors.getName("Maglosh").award("silver", 10));
  });
  expect(told).toContain(OVERTAKEN);
  expect(await silverOf(table)).toBe(12);
});

test("a GM's undo of an award that was spent is a true debt, which no reload backs out", async ({ table }) => {
  await seat(table);
  const award = await lastEntryId(table);
  await call(table, "P1", "Maglosh", "pay", 8);
  await call(table, "GM", "Maglosh", "undo", award);
  await table.reload("P1");
  expect(await silverOf(table)).toBe(-8);
});

async function buyWithNoItem(table) {
  await seat(table);
  await spoilNext(table, "P1", "lose", "Item");
  await call(table, "P1", "Maglosh", "learn", "Riddles");
  return table.as("GM", () => game.actors.getName("Maglosh").system.history);
}

test("in a tab that did not see a purchase land, Finish tests it before it makes the skill", async ({ table }) => {
  const { order } = (await buyWithNoItem(table)).at(-1);
  const rival = { format: 3, order, time: 0, user: "", cause: "adjust", note: "", changes: [{ type: "esp", by: -8 }] };
  await call(table, "GM", "Maglosh", "update", { system: { ledger: { rival } } });
  await table.reload("P1");
  await button(await openTab(table, "P1", "History"), "Finish").click();
  expect(await numbers(table)).toMatchObject({ esp: 2 });
  expect((await readHistory(table))[1]).toMatch(/^~Learned Riddles/);
});

test("Finish makes a skill that was paid for before its award was undone, and the debt is a true one", async ({
  table,
}) => {
  const [award] = await buyWithNoItem(table);
  await call(table, "GM", "Maglosh", "undo", award.id);
  await button(await openTab(table, "P1", "History"), "Finish").click();
  expect(await numbers(table)).toMatchObject({ esp: -8, Riddles: 0 });
});
