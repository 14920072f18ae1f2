import { call, combat, lastCard, numbers, rowOf, seatParty, setUpFight, windowOf } from "../support/party.js";
import { expect, test } from "../support/table.js";

const giveSkills = (table, name, skills) =>
  table.run("GM", ([who, items]) => game.actors.getName(who).createEmbeddedDocuments("Item", items), [
    name,
    Object.entries(skills).map(([skill, start]) => ({ name: skill, type: "skill", system: { start } })),
  ]);

test("a listed skill's whole name beats the beginning of an owned one, in chat and on the board", async ({ table }) => {
  const [gm] = await seatParty(table, "GM", "P1");
  await table.run("GM", () => game.lok.importSkills("Name,Start\nCart,20"));
  await giveSkills(table, "Maglosh", { "Cart Driving": 40 });
  await table.say("GM", "/lok ask Cart");
  await expect(lastCard(table, "P1").getByRole("heading", { name: /^Roll/ })).toHaveText("Roll Cart");
  await table.say("GM", "/lok ask Cart D");
  await expect(lastCard(table, "P1")).toContainText("Roll Cart Driving");
  await table.say("GM", "/lok party");
  const board = windowOf(gm, "Party board");
  await board.getByLabel("Skill").fill("Cart");
  await expect(board.getByRole("columnheader").nth(1)).toHaveText("Cart");
});

test("who lists each character's members of a family, which cannot itself be asked for", async ({ table }) => {
  await seatParty(table, "GM", "P1", "P2");
  await giveSkills(table, "Maglosh", { "Language (Dwarven)": 30, "Language (Elven)": 55 });
  await table.say("GM", "/lok who Language (any)");
  await expect(rowOf(lastCard(table, "GM"), "Maglosh")).toContainText("Dwarven 30, Elven 55");
  await expect(rowOf(lastCard(table, "GM"), "Bryn")).toContainText("lacks it");
  await table.say("GM", "/lok ask Language (any)");
  expect(await table.notices("GM")).toEqual([expect.stringContaining("needs a subject")]);
});

test("during a fight, a bare fought covers only those who are in it", async ({ table }) => {
  await seatParty(table, "GM", "P1", "P2");
  await setUpFight(table, ["Maglosh"]);
  await table.dice(10, 10, 10);
  await table.say("GM", "/lok fought");
  await table.say("GM", "/lok fought");
  await combat(table, "nextRound");
  expect([(await numbers(table)).csp, (await numbers(table, "Bryn")).csp]).toEqual([1, 0]);
});

test("a name without @ gets advice, and recap takes a name", async ({ table }) => {
  await seatParty(table, "GM", "P1", "P2");
  for (const line of ["award deed Maglosh", "ask Cook Maglosh", "roll Cook maglosh", "who Cook Maglosh"]) {
    await table.say("GM", `/lok ${line}`);
    expect((await table.notices("GM")).at(-1), line).toContain("@Maglosh");
  }
  expect(await table.notices("GM")).toHaveLength(4);
  await table.say("GM", "/lok recap @Maglosh");
  await expect(lastCard(table, "P2").getByRole("listitem")).toHaveText([/Maglosh\s+\+10 ESP/]);
});

test("players are told when downtime begins and ends, and saying it twice changes nothing", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  for (const word of ["on", "on", "off", "off"]) await table.say("GM", `/lok downtime ${word}`);
  expect(await table.notices("P1")).toEqual(["Downtime has begun.", "Downtime is over."]);
  await expect(table.cards("P1")).toHaveText([/Downtime has begun/, /Downtime is over/]);
});

test("downtime with no on or off is refused, and changes nothing", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const before = await table.control("requests");
  await table.say("GM", "/lok downtime");
  expect(await table.notices("GM")).toEqual(["Add on or off. Example: /lok downtime on"]);
  expect(await table.control("requests")).toBe(before);
});

test("a strike before Begin Combat says that it earns no check", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await setUpFight(table, ["Maglosh"], { begin: false });
  await table.say("P1", "/lok roll Sword");
  await combat(table, "startCombat");
  await table.say("P1", "/lok roll Sword");
  await expect(table.cards("P1").first()).toContainText("The combat has not begun");
  await expect(lastCard(table, "P1")).not.toContainText("not begun");
});

test("a note or a label past 2,000 characters is refused, and nothing is stored", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const text = "a".repeat(2001);
  const before = await table.control("requests");
  for (const args of [
    ["award", "esp", 1, text],
    ["rollSkill", "Cook", { note: text }],
    ["rollSkill", "Cook", { modifiers: [{ label: text, value: 1 }] }],
  ]) {
    expect(await call(table, "GM", "Maglosh", ...args)).toContain("at most 2000 characters");
  }
  expect(await table.control("requests")).toBe(before);
  expect(await call(table, "GM", "Maglosh", "award", "esp", 1, text.slice(1))).toBeUndefined();
});
