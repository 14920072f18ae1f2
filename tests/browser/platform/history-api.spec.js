// What macros and modules read of the ledger.
import { strike } from "../support/combat.js";
import { fillAndTab } from "../support/fields.js";
import { call, combat, openSheet, seatParty, setSetting, setUpFight } from "../support/party.js";
import { openWorld, WORLD_V1 } from "../support/saved-worlds.js";
import { expect, test } from "../support/table.js";

const level = (key, by, max) => ({ type: "level", key, by, max });
const OFFER = { type: "offer", key: "horse-riding", esp: true, special: "A new trick" };

test("an old world's history and open rewards hold every stored field and value", async ({ table }) => {
  await openWorld(table, WORLD_V1, "GM");
  for (const { name, system } of WORLD_V1.actors) {
    const rows = Object.entries(system.ledger).map(([id, entry]) => ({ ...entry, id, undone: id in system.undone }));
    expect(await table.as("GM", (who) => game.actors.getName(who).system.history, name)).toMatchObject(rows);
  }
  expect(await table.as("GM", () => game.actors.getName("Maglosh").system.openRewards)).toMatchObject([
    { ...OFFER, id: "r-tmEhs3M4rF6p0P5d" },
  ]);
});

test("every kind of entry reaches the history and the lok.entry hook", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await setSetting(table, "rewardPopup", false);
  const user = await table.as("GM", async () => {
    window.heard = [];
    Hooks.on("lok.entry", ({ name }, entry) => window.heard.push({ name, entry }));
    await game.lok.importSkills("Name,Cost,Start\nRiddles,6,20");
    await game.actors.getName("Maglosh").skill("Horse Riding").update({ "system.reward": "A new trick" });
    return game.user.id;
  });
  const read = (field) => table.as("GM", (name) => game.actors.getName("Maglosh").system[name], field);
  const act = async (...args) => expect(await call(table, "GM", "Maglosh", ...args)).toBeUndefined();

  await table.dice(48, 97, 3, 49, 49, 49);
  for (const skill of ["Cook", "Cook", ...Array(4).fill("Horse Riding")]) await act("rollSkill", skill);
  const offers = await read("openRewards");
  expect(offers).toMatchObject((await read("history")).slice(-3).map(({ id }) => ({ ...OFFER, id })));
  for (const [index, choice] of ["level", "esp", "special"].entries()) {
    await act("chooseReward", offers[index].id, choice);
  }
  await act("award", "cp", 2, "Creation");
  await act("buyBonus", "Sword");
  await act("learn", "Riddles");
  const item = await table.as("GM", async () => (await game.actors.getName("Maglosh").skill("Riddles").delete()).id);
  const sheet = await openSheet(table, "GM");
  await sheet.getByRole("switch", { name: "Edit" }).check();
  for (const [name, text] of Object.entries({ "Natural level of Cook": "70", ESP: "20" })) {
    await fillAndTab(sheet.getByRole("textbox", { name, exact: true }), text);
    await table.idle();
  }
  await setUpFight(table, ["Maglosh"]);
  await strike(table, "GM", "Maglosh", "Sword", 20, 25);
  await combat(table, "nextRound");

  const source = expect.stringMatching(/^Compendium\./);
  const riddles = { key: "riddles", name: "Riddles" };
  const expected = [
    { cause: "edit", changes: [{ type: "field", key: "horse-riding", field: "reward", was: "", now: "A new trick" }] },
    { cause: "roll", die: 48, changes: [level("cook", 1, 98)] },
    { cause: "fumble", note: "Cook", die: 97, changes: [{ type: "sp", by: -2 }] },
    { cause: "critical", die: 3, changes: [level("horse-riding", 1, null), { type: "esp", by: 1 }] },
    ...offers.map(() => ({ cause: "roll", die: 49, changes: [OFFER] })),
    { cause: "answer", changes: [level("horse-riding", 1, null)] },
    { cause: "answer", note: "Horse Riding", changes: [{ type: "esp", by: 1 }] },
    { cause: "answer", changes: [{ type: "special", key: "horse-riding", text: "A new trick" }] },
    { cause: "award", note: "Creation", changes: [{ type: "cp", by: 2 }] },
    { cause: "bonus", changes: [{ type: "cp", by: -2 }, level("sword", 1, 6)] },
    {
      cause: "learn",
      changes: [
        { type: "learned", ...riddles, item, source },
        { type: "esp", by: -6 },
      ],
    },
    { cause: "forget", changes: [{ type: "forgotten", ...riddles }] },
    { cause: "adjust", changes: [level("cook", 9, null)] },
    { cause: "adjust", changes: [{ type: "esp", by: 14 }] },
    { cause: "natural20", note: "Sword", changes: [{ type: "csp", by: 1 }] },
    { cause: "round", die: 25, round: 1, changes: [{ type: "csp", by: 1 }] },
  ].map((entry, index) => ({ note: "", order: index + 2, time: expect.any(Number), user, ...entry }));

  const history = (await read("history")).slice(1);
  expect(history).toMatchObject(expected.map((entry) => ({ ...entry, id: expect.any(String), undone: false })));
  expect(await table.as("GM", () => window.heard)).toMatchObject(
    expected.map((entry, index) => ({ name: "Maglosh", entry: { ...entry, id: history[index].id } })),
  );
});
