// Faults in the bookkeeping itself: effects that get saved, rounds counted twice or not at all, and the dice's edges.
import {
  button,
  call,
  combat,
  lastCard,
  numbers,
  openSheet,
  seatParty,
  setUpFight,
  skillButton,
} from "./support/party.js";
import { expect, test } from "./support/table.js";

function cook(table) {
  return table.as("GM", () => {
    const { system, _source } = game.actors.find((actor) => actor.type === "character").skill("Cook");
    return { stored: _source.system.start, natural: system.natural, level: system.level };
  });
}

async function blessCook(table) {
  const sheet = await openSheet(table, "P1");
  await button(sheet, "Effects").click();
  await sheet.getByRole("combobox", { name: "Skill" }).selectOption("cook");
  await sheet.getByRole("textbox", { name: "Amount" }).fill("+20");
  await button(sheet, "Add effect").click();
  await expect.poll(() => cook(table)).toEqual({ stored: 60, natural: 60, level: 80 });
  return sheet;
}

const checks = (table) =>
  table.as("GM", () =>
    game.actors
      .getName("Maglosh")
      .system.history.filter(({ cause }) => cause === "round")
      .map(({ round, die }) => [round, die]),
  );

async function strike(table, ...dice) {
  await table.dice(...dice);
  await call(table, "P1", "Maglosh", "rollCombat", "Sword");
}

test("a gain made under a +20 effect leaves 61 when the effect ends, and not 81", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const sheet = await blessCook(table);
  await button(sheet, "Skills").click();
  await table.dice(48);
  await skillButton(sheet, "Cook").click();
  await expect(skillButton(sheet, "Cook").locator("b")).toHaveText("81");

  await table.as("P1", async () => {
    await game.actors.getName("Maglosh").effects.contents[0].delete();
  });
  await expect(skillButton(sheet, "Cook").locator("b")).toHaveText("61");
  expect(await cook(table)).toEqual({ stored: 60, natural: 61, level: 61 });
});

test("ten edits of the name, notes and SP never save an effect into a level", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const sheet = await blessCook(table);
  await button(sheet, "Biography").click();
  const editor = sheet.locator("prose-mirror");
  for (let edit = 1; edit <= 10; edit++) {
    for (const [name, value] of [
      ["Name", `Maglosh ${edit}`],
      ["SP", String(10 - edit)],
    ]) {
      await sheet.getByRole("textbox", { name, exact: true }).fill(value);
      await table.page.keyboard.press("Tab");
    }
    await button(editor, "Edit").click();
    await editor.getByRole("textbox").fill(`Note ${edit}`);
    await button(editor, "Save").click();
    await table.idle();
  }
  expect(await numbers(table, "Maglosh 10")).toMatchObject({ sp: 0, Cook: 60 });
  await expect(editor).toContainText("Note 10");
  expect(await cook(table)).toEqual({ stored: 60, natural: 60, level: 80 });
  await button(sheet, "Skills").click();
  await expect(skillButton(sheet, "Cook")).toHaveText(/natural 60\s+80/);
});

test("a round has one check, whether it pays or not, however often it is fought and rewound", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await setUpFight(table, ["Maglosh"]);
  for (const die of [25, 26]) {
    await strike(table, 12, die);
    await strike(table, 1);
    await strike(table, 19);
    await combat(table, "nextRound");
    await combat(table, "previousRound");
    await strike(table, 12);
    await combat(table, "nextRound");
  }
  expect(await checks(table)).toEqual([
    [1, 25],
    [2, 26],
  ]);
  expect(await numbers(table)).toMatchObject({ csp: 1 });
  await expect(table.cards("P1").filter({ hasText: "1 CSP on 25 or less" })).toHaveCount(2);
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
  await strike(table, 12);
  await press("Begin Combat");
  await table.dice(71);
  await call(table, "P1", "Maglosh", "rollSkill", "Fire Magic");
  await press("Next Round");
  expect(await checks(table)).toEqual([]);

  await strike(table, 12, 11);
  await press("Next Round");
  expect(await checks(table)).toEqual([[2, 11]]);

  await strike(table, 12, 12);
  await press("Remove Maglosh");
  expect(await checks(table)).toEqual([
    [2, 11],
    [3, 12],
  ]);
  await press("End Combat");

  await setUpFight(table, ["Maglosh", "Wolf"]);
  await strike(table, 12, 13);
  await press("End Combat");
  expect(await checks(table)).toEqual([
    [2, 11],
    [3, 12],
    [1, 13],
  ]);
  expect(await numbers(table)).toMatchObject({ csp: 3 });
});

test("of 06, 70, 10, 00 and 07 only 07 teaches Cook 60, and 00 is a critical failure", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  for (const [die, text, level, sp] of [
    [6, "06 ⇄ 60, not above 60", 60, 10],
    [70, "70 ⇄ 07, not above 60", 60, 10],
    [10, "10 ⇄ 01, not above 60", 60, 10],
    [100, /0\s*0\s+Critical failure/, 60, 8],
    [7, "07 ⇄ 70, above 60", 61, 8],
  ]) {
    await table.dice(die);
    await call(table, "P1", "Maglosh", "rollSkill", "Cook");
    await expect(lastCard(table, "P1")).toContainText(text);
    expect(await numbers(table)).toMatchObject({ Cook: level, sp });
  }
});
