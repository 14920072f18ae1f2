import { roundCards, strike } from "../support/combat.js";
import {
  addActor,
  button,
  call,
  combat,
  entriesWithCause,
  GOBLIN,
  numbers,
  seatParty,
  setSetting,
  setUpFight,
} from "../support/party.js";
import { importSkills, SIX_ESP_SKILL } from "../support/skill-list.js";
import { expect, test } from "../support/table.js";

const roundChecks = (table) =>
  table.as("GM", () =>
    game.actors
      .getName("Maglosh")
      .system.history.filter(({ cause }) => cause === "round")
      .map(({ round, die }) => [round, die]),
  );

const swingSword = (table, ...dice) => strike(table, "P1", "Maglosh", "Sword", ...dice);

test("a round has one check, whether it pays or not, however often it is fought and rewound", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await setUpFight(table, ["Maglosh"]);
  for (const die of [25, 26]) {
    await swingSword(table, 12, die);
    await swingSword(table, 1);
    await swingSword(table, 19);
    await combat(table, "nextRound");
    await combat(table, "previousRound");
    await swingSword(table, 12);
    await combat(table, "nextRound");
  }
  expect(await roundChecks(table)).toEqual([
    [1, 25],
    [2, 26],
  ]);
  expect(await numbers(table)).toMatchObject({ csp: 1 });
  await expect(roundCards(table, "P1")).toHaveCount(2);
});

test("every way of leaving a round checks it once, but not Begin Combat or a round of magic", async ({ table }) => {
  const [gm] = await seatParty(table, "GM", "P1");
  await table.as("GM", async () => {
    const magic = { name: "Fire Magic", type: "skill", system: { start: 50 } };
    await game.actors.getName("Maglosh").createEmbeddedDocuments("Item", [magic]);
    await Actor.create({ name: "Wolf", type: "npc" });
  });
  await table.showTab("GM", "Combat");
  const press = async (name) => {
    await button(gm, name).click();
    await table.idle();
  };

  await setUpFight(table, ["Maglosh", "Wolf"], { begin: false });
  await swingSword(table, 12);
  await press("Begin Combat");
  await table.dice(71);
  await call(table, "P1", "Maglosh", "rollSkill", "Fire Magic");
  await press("Next Round");
  expect(await roundChecks(table)).toEqual([]);

  await swingSword(table, 12, 11);
  await press("Next Round");
  expect(await roundChecks(table)).toEqual([[2, 11]]);

  await swingSword(table, 12, 12);
  await press("Remove Maglosh");
  expect(await roundChecks(table)).toEqual([
    [2, 11],
    [3, 12],
  ]);
  await press("End Combat");

  await setUpFight(table, ["Maglosh", "Wolf"]);
  await swingSword(table, 12, 13);
  await press("End Combat");
  expect(await roundChecks(table)).toEqual([
    [2, 11],
    [3, 12],
    [1, 13],
  ]);
  expect(await numbers(table)).toMatchObject({ csp: 3 });
});

test("with both GMs online, a purchase, a strike and its round each happen once", async ({ table }) => {
  await seatParty(table, "GM", "Assistant", "GM~2", "P1");
  await importSkills(table, SIX_ESP_SKILL);
  await setUpFight(table, ["Maglosh"]);
  await call(table, "P1", "Maglosh", "learn", "Riddles");
  await table.dice(12, 25);
  await call(table, "P1", "Maglosh", "rollCombat", "Sword");
  await combat(table, "nextRound");

  for (const user of ["GM", "Assistant", "GM~2", "P1"]) {
    expect(await numbers(table, "Maglosh", user)).toMatchObject({ Riddles: 20, esp: 4, csp: 1 });
    expect(await table.as(user, () => game.actors.getName("Maglosh").items.size)).toBe(5);
    expect(await entriesWithCause(table, "round", user)).toHaveLength(1);
    await expect(table.cards(user)).toHaveText([/Maglosh · Sword/, /Round 1/]);
  }
});

test("a player who ends the round's last turn gets one check and writes nothing to a goblin", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  await setSetting(table, "npcLearning", true);
  await addActor(table, GOBLIN);
  const [goblin] = await setUpFight(table, [["Goblin", { linked: false }], "Maglosh"]);
  await table.dice(9, 10, 12, 20);
  await call(table, "GM", goblin.actorUuid, "rollCombat", "Knife");
  await combat(table, "nextTurn");
  await call(table, "P1", "Maglosh", "rollCombat", "Sword");
  const before = await table.control("requests");
  await table.showTab("P1", "Combat");
  await button(p1, "End Turn").click();
  await expect.poll(() => entriesWithCause(table, "round")).toHaveLength(1);

  expect(await numbers(table)).toMatchObject({ csp: 1 });
  expect(await numbers(table, goblin.actorUuid)).toMatchObject({ csp: 1 });
  const sent = (await table.control("log")).slice(before).filter(({ client }) => client === "P1");
  expect(sent.map(({ documentName }) => documentName)).toEqual(["Combat"]);
  expect(await table.notices("P1")).toEqual([]);
});

test("with no GM online a roll still teaches, and two rounds are checked once each on the GM's return", async ({
  table,
}) => {
  await seatParty(table, "GM", "P1");
  await setUpFight(table, ["Maglosh"]);
  await table.control("leave", "GM");
  await table.dice(48, 12, 25, 12, 26);
  await call(table, "P1", "Maglosh", "rollSkill", "Cook");
  for (const _round of [1, 2]) {
    await call(table, "P1", "Maglosh", "rollCombat", "Sword");
    await combat(table, "nextTurn", "P1");
  }
  expect(await numbers(table, "Maglosh", "P1")).toMatchObject({ Cook: 61 });

  await table.control("join", "GM");
  await table.idle();
  await table.reload("GM");
  expect(await entriesWithCause(table, "round")).toMatchObject([
    { round: 1, die: 25 },
    { round: 2, die: 26 },
  ]);
  expect(await numbers(table)).toMatchObject({ Cook: 61, csp: 1 });
  await expect(roundCards(table, "P1")).toHaveCount(2);
});
