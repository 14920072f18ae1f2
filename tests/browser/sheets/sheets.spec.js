import {
  addActor,
  button,
  call,
  GOBLIN,
  lastCard,
  numbers,
  openSheet,
  seatParty,
  setSetting,
  skillButton,
  windowOf,
} from "../support/party.js";
import { expect, test } from "../support/table.js";

async function enter(table, field, text) {
  await field.fill(text);
  await field.press("Tab");
  await table.idle();
}

/** Types each bad value, and expects a reason and the old value back. */
async function expectRefused(table, user, field, texts) {
  const old = await field.inputValue();
  for (const text of texts) {
    const before = (await table.notices(user)).length;
    await enter(table, field, text);
    expect(await table.notices(user), text).toHaveLength(before + 1);
    await expect(field).toHaveValue(old);
  }
}

test("typed numbers become entries, and a bad one is refused with a reason", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const sheet = await openSheet(table, "P1");
  await sheet.getByRole("switch", { name: "Edit" }).check();
  const field = (name) => sheet.getByRole("textbox", { name, exact: true });
  const before = await table.control("requests");
  await expectRefused(table, "P1", field("HP"), ["", "ten", "1.5"]);
  await expectRefused(table, "P1", field("Maximum SP"), ["=-1"]);
  await expectRefused(table, "P1", field("ESP"), ["1e3", "-11"]);
  await expectRefused(table, "P1", field("Natural level of Cook"), ["", "6o", "99"]);
  await expectRefused(table, "P1", field("Name"), ["  "]);
  expect(await table.control("requests")).toBe(before);
  expect(await table.notices("P1")).toContain("HP: “ten” is not a number. Write plain digits, such as 45.");

  await enter(table, field("SP"), "=−1");
  await enter(table, field("SP"), "－2");
  for (const change of ["-5", "-5", "+3"]) await enter(table, field("HP"), change);
  await enter(table, field("CP"), "5");
  await table.control("latency", 200);
  for (const change of ["+5", "+2"]) {
    await field("CP").fill(change);
    await field("CP").press("Enter");
  }
  await table.idle();
  await table.control("latency", 0);
  await enter(table, field("Natural level of Cook"), "70%");
  expect(await numbers(table)).toMatchObject({ hp: 3, sp: -3, cp: 12, Cook: 70 });

  await button(sheet, "History").click();
  await expect(sheet.locator(".lok-history li").first()).toContainText(/Cook 60 → 70.*Typed on the sheet.*P1/s);
  await sheet.getByLabel("Show the history of").selectOption({ label: "Cook" });
  await expect(sheet.locator(".lok-history li")).toHaveCount(1);
  await expect(sheet.getByRole("figure")).toContainText("Cook: from 60 to 70");

  await setSetting(table, "spending", "gm");
  await expect(field("ESP")).toHaveCount(0);
});

test("the item sheet takes a blank for no maximum or no price, and refuses the rest", async ({ table }) => {
  const [gm] = await table.open("GM");
  await table.run("GM", async () =>
    (await Item.create({ name: "Swim", type: "skill", system: { start: 20, max: 90, cost: 4 } })).sheet.render({
      force: true,
    }),
  );
  const field = (name) => windowOf(gm, "Swim").getByLabel(name, { exact: true });
  await expectRefused(table, "GM", field("Starts at"), ["", "x", "91"]);
  await expectRefused(table, "GM", field("Maximum"), ["lots", "19"]);
  await expectRefused(table, "GM", field("Cost"), ["-2", "2.5"]);
  await expectRefused(table, "GM", field("Parts"), ["Diving"]);
  for (const [name, text] of [
    ["Maximum", ""],
    ["Cost", ""],
    ["Parts", "Diving -10"],
    ["Requires", "cook 50; Flaoting"],
    ["Name", "Swimming"],
  ]) {
    await enter(table, field(name), text);
  }
  expect(await table.as("GM", () => game.items.getName("Swimming").toObject().system)).toMatchObject({
    key: "swim",
    max: null,
    cost: null,
    parts: [{ label: "Diving", value: -10 }],
    requires: [{ key: "cook", level: 50 }, { key: "flaoting" }],
  });
  expect((await table.notices("GM")).at(-1)).toContain("“Flaoting” is not in the skill list");
});

test("a bad number in the settings is refused, and the old value stays", async ({ table }) => {
  await table.open("GM");
  const kept = await table.as("GM", async () => {
    const tries = [
      ["commonKnowledge", 2.5],
      ["awardDeed", -1],
      ["awardSession", "lots"],
      ["initiative", "1d"],
      ["modifierPresets", "Easy"],
    ];
    const results = [];
    for (const [key, value] of tries) {
      const old = game.settings.get("land-of-karn", key);
      const refused = await game.settings.set("land-of-karn", key, value).then(
        () => false,
        () => true,
      );
      results.push(refused && game.settings.get("land-of-karn", key) === old);
    }
    return results;
  });
  expect(kept).toEqual([true, true, true, true, true]);
});

test("an effect raises a level past its maximum and is never saved into it", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const sheet = await openSheet(table, "P1");
  await button(sheet, "Effects").click();
  for (const [name, skill, amount] of [
    ["Ladle", "Cook", "+40"],
    ["Blessing", "All percentage skills", "10"],
  ]) {
    await sheet.getByLabel("New effect").fill(name);
    await sheet.getByRole("combobox").selectOption({ label: skill });
    await sheet.getByLabel("Amount").fill(amount);
    await button(sheet, "Add effect").click();
    await table.idle();
  }
  await button(sheet, "Skills").click();
  await expect(skillButton(sheet, "Cook")).toHaveText(/natural 60\s+110/);
  await table.dice(17);
  await skillButton(sheet, "Cook").click();
  await expect(lastCard(table, "P1")).toContainText(/110\s+→ 95.*71, above 60.*Cook 60 → 61/s);

  await button(sheet, "Effects").click();
  await sheet.getByRole("switch", { name: "Ladle" }).uncheck();
  await table.idle();
  const levels = await table.as("GM", () => game.actors.getName("Maglosh").items.map(({ system }) => system.level));
  expect(levels).toEqual([71, 90, 2, 1]);
});

test("skills can be searched and sorted, and a deleted one comes back at its listed level", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  await table.run("GM", () =>
    game.actors
      .getName("Maglosh")
      .createEmbeddedDocuments("Item", [{ name: "Weaving", type: "skill", system: { start: 70, group: "Household" } }]),
  );
  await table.dice(48);
  await call(table, "P1", "Maglosh", "rollSkill", "Cook");
  const sheet = await openSheet(table, "P1");
  const names = sheet.locator(".lok-roll > span");
  await expect(names).toHaveText(["Cook", "Weaving", "Horse Riding"]);
  await sheet.getByLabel("Sort skills").selectOption("level");
  await expect(names).toHaveText(["Weaving", "Cook", "Horse Riding"]);
  await sheet.getByRole("searchbox").pressSequentially("COO");
  await expect(names).toHaveText(["Cook"]);

  await expect(button(sheet, "Delete Cook")).toHaveCount(0);
  await sheet.getByRole("switch", { name: "Edit" }).check();
  await button(sheet, "Delete Cook").click();
  await p1.locator("[data-action=yes]").click();
  await expect(sheet).toContainText("No skill matches");
  await table.run("GM", () =>
    game.actors
      .getName("Maglosh")
      .createEmbeddedDocuments("Item", [{ name: "Cook", type: "skill", system: { start: 25 } }]),
  );
  expect(await numbers(table)).toMatchObject({ Cook: 25 });
});

test("a biography is saved, an observer can only look, and a limited view shows no numbers", async ({ table }) => {
  await seatParty(table, "GM", "P1", "P2");
  await addActor(table, { ...GOBLIN, ownership: { default: 1 } });
  const sheet = await openSheet(table, "P1");
  await button(sheet, "Biography").click();
  await button(sheet.locator("prose-mirror"), "Edit").click();
  await sheet.getByRole("textbox", { name: "Text editor" }).fill("Born in a kitchen.");
  await call(table, "GM", "Maglosh", "award", "esp", 1);
  await button(sheet, "Save").click();
  await table.idle();

  const observed = await openSheet(table, "P2");
  await expect(observed.getByRole("textbox", { name: "HP" })).toBeDisabled();
  await expect(observed.getByRole("button", { name: /modifiers|Learn/ })).toHaveCount(0);
  await button(observed, "Biography").click();
  await expect(observed).toContainText("Born in a kitchen.");
  expect(await call(table, "P2", "Maglosh", "rollSkill", "Cook")).toBe("You do not own Maglosh.");

  await expect(await openSheet(table, "P1", "Goblin")).not.toContainText(/Sneak|47|HP/);
  await expect(await openSheet(table, "GM", "Goblin")).toContainText(/Knife\s+\+3.*Sneak\s+47/s);
});

test("characters' tokens are linked and NPCs' are not, and a bar may go below zero", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await addActor(table, GOBLIN);
  const facts = await table.as("GM", async () => {
    await game.actors.getName("Maglosh").modifyTokenAttribute("sp", -12, true, true);
    await game.actors.getName("Maglosh").modifyTokenAttribute("hp", 4, false, true);
    return [game.actors.map((actor) => actor.prototypeToken.actorLink), CONFIG.Actor.trackableAttributes.npc.bar];
  });
  expect(facts).toEqual([
    [true, false],
    ["hp", "sp"],
  ]);
  expect(await numbers(table)).toMatchObject({ sp: -2, hp: 4 });
});
