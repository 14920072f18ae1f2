// Faults of what people type and drop: renamed and doubled skills, bad numbers, names taken for markup, lost edits.
import {
  addActor,
  button,
  call,
  combat,
  lastCard,
  MAGLOSH,
  numbers,
  openSheet,
  seatParty,
  setUpFight,
  skillButton,
  windowOf,
} from "./support/party.js";
import { expect, test } from "./support/table.js";

async function type(field, text) {
  await field.fill(text);
  await field.press("Tab");
}

async function openSkill(table, user, name) {
  const id = await table.as(
    user,
    async (skill) => (await game.user.character.skill(skill).sheet.render(true)).id,
    name,
  );
  return table.seat(user).locator(`[id="${id}"]`);
}

test("effects, prerequisites, macros and old cards still find Cook when it is called Cocinar", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  await table.as("GM", async () => {
    await game.lok.importSkills("Name,Cost,Start,Requires\nBanquets,6,20,Cook 50");
    const changes = [{ key: "system.skillMods.cook", type: "add", value: 20 }];
    await game.actors
      .getName("Maglosh")
      .createEmbeddedDocuments("ActiveEffect", [{ name: "Spice", system: { changes } }]);
  });
  const sheet = await openSheet(table, "P1");
  await skillButton(sheet, "Cook").dragTo(p1.locator('#hotbar [data-slot="1"]'));
  await table.dice(48, 71, 71);
  await call(table, "P1", "Maglosh", "rollSkill", "Cook", { messageMode: "blind" });
  await type((await openSkill(table, "P1", "Cook")).getByRole("textbox", { name: "Name" }), "Cocinar");
  await expect(skillButton(sheet, "Cocinar").locator("b")).toHaveText("80");

  await button(lastCard(table, "GM"), "Apply").click();
  await expect(skillButton(sheet, "Cocinar").locator("b")).toHaveText("81");
  await p1.locator('#hotbar [data-slot="1"]').click();
  await expect(lastCard(table, "P1")).toContainText("Maglosh · Cocinar");
  expect(await call(table, "P1", "Maglosh", "rollSkill", "Cook")).toBeUndefined();
  expect(await call(table, "P1", "Maglosh", "learn", "Banquets")).toBeUndefined();
  expect(await call(table, "P1", "Maglosh", "learn", "Cook")).toBe("Cook: Already known");
  expect(await numbers(table)).toMatchObject({ Cocinar: 61, Banquets: 20, esp: 4 });
});

test("dropping Cook again, twice quickly, changes nothing and says so, but two languages coexist", async ({
  table,
}) => {
  await seatParty(table, "GM", "P1");
  await table.as("GM", () => game.lok.importSkills("Name,Cost,Start\nCook,4,25\nLanguage (any),3,20\nRiddles,2,30"));
  const sheet = await openSheet(table, "P1");
  await table.control("latency", 50);
  const dropTwice = (name) =>
    sheet.evaluate((element, skill) => {
      const pack = game.packs.get("world.lok-skills");
      const uuid = pack.getUuid(pack.index.find((entry) => entry.name === skill)._id);
      for (const _drop of [1, 2]) {
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
        element.querySelector(".lok-scroll").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      }
    }, name);
  const before = await numbers(table);
  await dropTwice("Cook");
  await expect.poll(() => table.notices("P1")).toEqual(["Cook: Already known", "Cook: Already known"]);
  expect(await numbers(table)).toEqual(before);

  await dropTwice("Riddles");
  await expect.poll(() => table.notices("P1")).toContain("Riddles: Already known");
  await table.control("latency", 0);
  for (const name of ["Language (Dwarven)", "Language (Elven)"]) await call(table, "P1", "Maglosh", "learn", name);
  expect(await numbers(table)).toEqual({
    ...before,
    esp: 2,
    Riddles: 30,
    "Language (Dwarven)": 20,
    "Language (Elven)": 20,
  });
  expect(await table.as("GM", () => game.actors.getName("Maglosh").items.size)).toBe(7);
});

test("a mistyped number is refused with a reason and the old value stays, and a blank means what it says", async ({
  table,
}) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  const sword = await openSkill(table, "P1", "Sword");
  const before = await table.control("requests");
  const mistakes = ["two", "2.5", "1e3", "-1", "99999999999"];
  for (const [name, old, texts] of [
    ["Cost", "2", mistakes],
    ["Maximum", "6", mistakes],
    ["Natural level", "2", ["", ...mistakes]],
  ]) {
    for (const text of texts) {
      const told = (await table.notices("P1")).length;
      await type(sword.getByRole("textbox", { name }), text);
      await expect(sword.getByRole("textbox", { name }), [name, text].join(": ")).toHaveValue(old);
      expect(await table.notices("P1")).toHaveLength(told + 1);
    }
  }
  const commands = [
    "award esp",
    "award 2.5 esp",
    "award five esp",
    "award 0 esp",
    "award -3 esp",
    "roll Cook -1O @Maglosh",
  ];
  for (const [index, command] of commands.entries()) {
    await table.say("GM", `/lok ${command}`);
    expect(await table.notices("GM"), command).toHaveLength(index + 1);
  }
  for (const amount of ["", "5x", null, 2.5, Number.NaN]) {
    expect(await call(table, "GM", "Maglosh", "award", "esp", amount)).toMatch(
      /is not a (whole )?number|number is needed|beyond the limit/,
    );
    const modifiers = [{ label: "cart", value: amount }];
    expect(await call(table, "P1", "Maglosh", "rollSkill", "Cook", { modifiers })).toMatch(
      /is not a (whole )?number|number is needed|beyond the limit/,
    );
  }
  expect(await table.control("requests")).toBe(before);

  for (const name of ["Cost", "Maximum"]) await type(sword.getByRole("textbox", { name }), "");
  await table.idle();
  const { cost, max } = await table.as("GM", () => game.actors.getName("Maglosh").skill("Sword").toObject().system);
  expect({ cost, max }).toEqual({ cost: null, max: null });
  expect(await call(table, "P1", "Maglosh", "buyBonus", "Sword")).toBe("Sword: Not for sale");
  await button(sword, "Close Window").click();

  await button(await openSheet(table, "P1"), "Roll Cook with modifiers").click();
  const dialog = p1.locator(".application", { has: p1.locator(".lok-odds") });
  const modifier = dialog.getByRole("textbox", { name: "Modifier" }).first();
  await modifier.fill("ten");
  await button(dialog, "Roll").click();
  await expect(dialog.locator(".lok-odds")).toContainText("ten");
  await expect(table.cards("P1")).toHaveCount(0);
  await modifier.fill("");
  await button(dialog, "Roll").click();
  await expect(lastCard(table, "P1")).toContainText("target 60");
});

test("names, labels and notes are shown as typed, and never run", async ({ table }) => {
  const odd = (word) => `${word} <u>"a'.b"</u> &amp; {{c}}]\``;
  const [name, skill, blade, label, note, reward] = ["Ash", "Brew", "Axe", "cart", "mill", "Pie"].map(odd);
  const [gm, p1] = await table.open("GM", "P1");
  const items = [
    { name: skill, type: "skill", system: { start: 80, reward, group: label, description: note } },
    { name: blade, type: "combatSkill", system: { start: 1, use: "strike" } },
  ];
  await addActor(table, { name, type: "character", items }, "P1");
  await setUpFight(table, [name]);
  const sheet = await openSheet(table, "P1", name);
  await skillButton(sheet, skill).dragTo(p1.locator('#hotbar [data-slot="1"]'));
  await table.dice(12, 10, 48, 3);
  await call(table, "P1", name, "rollCombat", blade, { modifiers: [{ label, value: 1 }] });
  await combat(table, "nextRound");
  await table.say("GM", `/lok award 5 esp # ${note}`);
  await call(table, "P1", name, "rollSkill", skill, { modifiers: [{ label, value: 5 }], note });
  await button(windowOf(p1, `${name} learns`), reward).click();
  await p1.locator('#hotbar [data-slot="1"]').click();
  await expect(table.cards("P1")).toHaveCount(5);
  for (const command of ["recap", "party", "ask Brew"]) await table.say("GM", `/lok ${command}`);
  await table.say("P1", `/lok roll ${odd("Nothing")}`);
  await button(sheet, "History").click();

  const shown = [
    [name, blade, label],
    [name],
    [name, note],
    [name, skill, label, note, reward],
    [skill],
    [name, skill],
    [name, skill],
  ];
  for (const [index, texts] of shown.entries()) {
    for (const text of texts) await expect(table.cards("P1").nth(index)).toContainText(text);
  }
  for (const text of [skill, note, reward]) await expect(sheet.locator(".lok-history")).toContainText(text);
  await expect(sheet.getByRole("textbox", { name: "Name" })).toHaveValue(name);
  await expect(windowOf(gm, "Party board")).toContainText(name);
  for (const seat of [gm, p1]) await expect(seat.locator("u")).toHaveCount(0);
  expect(await numbers(table, name)).toMatchObject({ [skill]: 81, esp: 6, csp: 1 });
  expect(await table.as("P1", () => game.macros.contents[0].command)).toMatch(
    /^await game\.lok\.useSkill\("[\w.]+"\);$/,
  );
});

test("an award that arrives while a player types at row 80 spares the scroll, the focus and the text", async ({
  table,
}) => {
  await table.open("GM", "P1");
  const items = Array.from({ length: 180 }, (_, row) => ({
    name: `Skill ${101 + row}`,
    type: "skill",
    system: { start: 20 },
  }));
  await addActor(table, { ...MAGLOSH, items }, "P1");
  const sheet = await openSheet(table, "P1");
  await sheet.getByRole("switch", { name: "Edit" }).check();
  const field = sheet.getByRole("textbox", { name: "Natural level of Skill 180" });
  await field.fill("");
  await field.pressSequentially("4");
  const scrolled = () => sheet.locator('[data-key="skills"]').evaluate(({ scrollTop }) => scrollTop);
  const top = await scrolled();
  expect(top).toBeGreaterThan(0);

  await call(table, "GM", "Maglosh", "award", "esp", 25);
  await expect(sheet.getByRole("textbox", { name: "ESP" })).toHaveValue("25");
  await expect(field).toBeFocused();
  expect(await scrolled()).toBe(top);
  await table.page.keyboard.type("5");
  await table.page.keyboard.press("Tab");
  await expect.poll(() => numbers(table)).toMatchObject({ "Skill 180": 45, esp: 25 });
});
