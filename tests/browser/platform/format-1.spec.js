// Play goes on in a world that the first release saved.
import { roundCards } from "../support/combat.js";
import { readHistory } from "../support/history.js";
import { button, call, combat, lastEntryId, numbers } from "../support/party.js";
import { openWorld, tokenActorUuid, WORLD_V1 } from "../support/saved-worlds.js";
import { expect, test } from "../support/table.js";

const storedMaglosh = ({ actors }) => actors.find(({ name }) => name === "Maglosh");

/** The id of Maglosh's old entry that has this cause, and a change to this skill. */
function oldEntry(cause, key) {
  const matches = ([, entry]) => entry.cause === cause && entry.changes.some((change) => change.key === key);
  return Object.entries(storedMaglosh(WORLD_V1).system.ledger).find(matches)[0];
}

function deleteSkill(table, actor, skill) {
  return table.run("GM", ([who, name]) => (game.actors.getName(who) ?? fromUuidSync(who)).skill(name).delete(), [
    actor,
    skill,
  ]);
}

function addSkill(table, actor, name, start) {
  return call(table, "GM", actor, "createEmbeddedDocuments", "Item", [{ name, type: "skill", system: { start } }]);
}

test.beforeEach(({ table }) => openWorld(table, WORLD_V1, "GM", "P1"));

// Whatever a test has done, every old entry and every old card is stored as it was.
test.afterEach(async ({ table }) => {
  const world = await table.control("world");
  const { ledger } = storedMaglosh(world).system;
  for (const [id, entry] of Object.entries(storedMaglosh(WORLD_V1).system.ledger)) expect(ledger[id]).toEqual(entry);
  expect(world.messages.slice(0, WORLD_V1.messages.length)).toEqual(WORLD_V1.messages);
});

test("opening an old world as a GM and a player, with its sheets, writes nothing", async ({ table }) => {
  const before = await table.control("requests");
  for (const user of ["GM", "P1"]) {
    await table.reload(user);
    expect(await readHistory(table, "Maglosh", user)).toContain("Language (Dwarven) 20 → 35");
  }
  expect(await table.control("requests")).toBe(before);
  expect(await table.control("world")).toEqual(WORLD_V1);
});

test("an old actor has every attribute at 40, and no MEP, armour or coins", async ({ table }) => {
  const opened = await table.as("P1", () => {
    const actor = game.actors.getName("Maglosh");
    const { mep, armour, silver, away } = actor.system;
    return {
      mep,
      armour,
      silver,
      away,
      levels: ["INT", "RES", "ALT", "CHR", "BTY", "END"].map((name) => actor.attribute(name).level),
    };
  });
  expect(opened).toEqual({ mep: { value: 0, max: 0 }, armour: 0, silver: 0, away: false, levels: Array(6).fill(40) });
  expect(storedMaglosh(await table.control("world"))).toEqual(storedMaglosh(WORLD_V1));
});

test("an old open reward is answered once, and an old answer can be chosen again", async ({ table }) => {
  const [{ id }] = await table.as("P1", () => game.user.character.system.openRewards);
  await button(table.cards("P1"), "+1, to 83").click();
  await expect(table.cards("GM").filter({ hasText: "Horse Riding 82 → 83" })).toHaveCount(1);
  expect(await call(table, "P1", "Maglosh", "chooseReward", id, "esp")).toBe("That reward is no longer open.");
  expect(await numbers(table)).toMatchObject({ "Horse Riding": 83, esp: 24, open: 0 });

  expect(await call(table, "P1", "Maglosh", "undo", oldEntry("answer", "horse-riding"))).toBeUndefined();
  expect(await numbers(table)).toMatchObject({ "Horse Riding": 82, esp: 24, open: 1 });
  await button(table.cards("P1"), "1 ESP").click();
  await expect.poll(() => numbers(table)).toMatchObject({ "Horse Riding": 82, esp: 25, open: 0 });
});

test("an old blind card is applied once, and can then be undone", async ({ table }) => {
  await button(table.cards("GM"), "Apply").click();
  await expect(button(table.cards("GM"), "Apply")).toHaveCount(0);
  await table.reload("GM");
  await expect(button(table.cards("GM"), "Apply")).toHaveCount(0);
  expect(await numbers(table)).toMatchObject({ Cook: 62 });
  expect((await readHistory(table))[0]).toBe("Cook 61 → 62");

  await call(table, "GM", "Maglosh", "undo", await lastEntryId(table));
  expect(await numbers(table)).toMatchObject({ Cook: 61 });
});

test("an old purchase is undone, after the old bonus that needs it, and can be bought afresh", async ({ table }) => {
  const undo = (cause) => call(table, "P1", "Maglosh", "undo", oldEntry(cause, "axe"));
  expect(await undo("learn")).toBe("A bonus to Axe was bought later. Undo that first.");
  expect(await undo("bonus")).toBeUndefined();
  expect(await numbers(table)).toMatchObject({ Axe: 0, csp: 7, cp: 0 });
  expect(await undo("learn")).toBeUndefined();
  expect(await numbers(table)).not.toHaveProperty("Axe");
  expect(await numbers(table)).toMatchObject({ csp: 7, cp: 2 });

  await call(table, "P1", "Maglosh", "learn", "Axe");
  expect(await numbers(table)).toMatchObject({ Axe: 0, csp: 7, cp: 0, esp: 24 });
});

test("an old round is settled once, and the one that was settled before is not paid again", async ({ table }) => {
  for (const move of ["nextRound", "previousRound", "previousRound", "nextRound", "nextRound"]) {
    await combat(table, move);
  }
  await table.reload("GM");
  await combat(table, "delete");

  // Bryn's stored die for round 2 is 12. The others fought in round 1.
  const actors = ["Bryn", "Maglosh", tokenActorUuid(WORLD_V1, "Goblin B")];
  const csp = [];
  for (const actor of actors) csp.push((await numbers(table, actor)).csp);
  expect(csp).toEqual([1, 5, 1]);
  await expect(roundCards(table, "GM")).toContainText(["Round 1", "Round 2"]);
  await expect(roundCards(table, "GM")).toHaveCount(2);
});

for (const lost of [false, true]) {
  test(`an old skill that is deleted and added again has none of its old gains${lost ? ", even if the deletion's entry is lost" : ""}`, async ({
    table,
  }) => {
    for (const [actor, name] of [
      ["Maglosh", "Cook"],
      ["Maglosh", "Horse Riding"],
      [tokenActorUuid(WORLD_V1, "Goblin B"), "Sneak"],
    ]) {
      if (lost) await table.control("fault", "GM", "lose", { documentName: "Actor" });
      await deleteSkill(table, actor, name);
      await addSkill(table, actor, name, 25);
      expect(await numbers(table, actor)).toMatchObject({ [name]: 25 });
    }
    await table.reload("GM");
    expect(await numbers(table)).toMatchObject({ Cook: 25, "Horse Riding": 25, open: 0, esp: 24 });
    await expect(button(table.cards("GM"), "Apply"), "the old Cook's blind gain").toBeDisabled();
  });
}

test("an old skill that is deleted and bought again starts at its listed level", async ({ table }) => {
  await deleteSkill(table, "Maglosh", "Language (Dwarven)");
  expect(await call(table, "P1", "Maglosh", "learn", "Language (Dwarven)")).toBeUndefined();
  expect(await numbers(table)).toMatchObject({ "Language (Dwarven)": 20, esp: 21 });
});

test("an old actor that has played on keeps its old and new levels when it is duplicated", async ({ table }) => {
  await table.dice(48, 48);
  await call(table, "P1", "Maglosh", "rollSkill", "Cook");
  await deleteSkill(table, "Maglosh", "Horse Riding");
  await addSkill(table, "Maglosh", "Horse Riding", 25);
  await call(table, "P1", "Maglosh", "rollSkill", "Horse Riding");
  await call(table, "GM", "Maglosh", "clone", { name: "Copy" }, { save: true });

  const levels = { Cook: 62, "Horse Riding": 26, Sword: 3, Axe: 1, "Language (Dwarven)": 35 };
  expect(await numbers(table, "Copy")).toMatchObject(levels);
  expect(await numbers(table, "Copy")).toEqual(await numbers(table));
});

test("old rows and cards keep their numbers when an old gain is undone", async ({ table }) => {
  await call(table, "GM", "Maglosh", "undo", oldEntry("critical", "horse-riding"));
  expect(await numbers(table)).toMatchObject({ "Horse Riding": 81, esp: 23 });
  expect(await readHistory(table)).toEqual(
    expect.arrayContaining(["~Horse Riding 80 → 81, +1 ESP~", "Horse Riding 81 → 82"]),
  );
  await expect(table.cards("P1").filter({ hasText: "Horse Riding 81 → 82" })).toHaveCount(1);
});
