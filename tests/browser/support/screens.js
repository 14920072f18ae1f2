// Every window and card of the system, full and empty, with names of awkward length.
import { fillAndTab } from "./fields.js";
import { ARMED_GOBLIN, target } from "./fight.js";
import { addActor, call, combat, openSheet, setUpFight, skillButton, spoilNext, windowOf as titled } from "./party.js";
import { said } from "./pseudo-language.js";
import { SKILL_LIST } from "./skill-list.js";

const LONG = "Bartholomew Aldous Featherstonehaugh-Cholmondeley the Younger";
const LONG_SKILL = "Lore (the Supercalifragilisticexpialidocious Dynasties of Old Karn)";

/** What a user types or names below, and so is shown as it is in every language. */
export const TYPED = [
  LONG,
  LONG_SKILL,
  ...SKILL_LIST.split(/[,\n]/).filter((cell) => /^[A-Z]/.test(cell)),
  ..."GM|P1|Newcomer|Rusty knife|Enchanted ladle|A forgotten name|A fine parry|Bad|lots|Hue|Guard|Cat|Yowling".split(
    "|",
  ),
  ..."difficult|kitchen|recipe|oatmeal|in a gale|high ground|dusk|dry leaves|a rockfall|the inn".split("|"),
  "which king built the bridge?",
];

// The screens are also visited in a pseudo-language, so a label is always looked for through `said`.
const button = (within, name) => within.getByRole("button", { name: said(name) });
const windowOf = (seat, title) => titled(seat, said(title, { partly: true }));

async function fillWorld(table) {
  const [gm] = await table.open("GM", "P1");
  await button(gm, "Add the sample characters").click();
  await table.idle();
  await table.as("GM", async () => {
    await game.settings.set("land-of-karn", "rewardPopup", false);
    for (const actor of game.actors) await actor.update({ ownership: { [game.users.getName("P1").id]: 3 } });
    const changes = [{ key: "system.skillMods.cook", type: "add", value: 20, phase: "initial" }];
    await game.actors
      .getName("Maglosh")
      .createEmbeddedDocuments("ActiveEffect", [{ name: "Enchanted ladle", system: { changes } }]);
  });
  await addActor(
    table,
    {
      name: LONG,
      type: "character",
      items: [{ name: LONG_SKILL, type: "skill", system: { start: 77, reward: "A forgotten name" } }],
    },
    "P1",
  );
  await addActor(table, { name: "Newcomer", type: "character" });
  await addActor(table, ARMED_GOBLIN);
  const tokens = await setUpFight(table, ["Maglosh", "Hild Ironside", ["Goblin", { linked: false }]]);
  const lines = [
    ["/lok roll Cook -25 difficult +10 kitchen +10 recipe @Maglosh", 27],
    ["/lok roll Cook +40 oatmeal hidden -20 @Maglosh", 78],
    ["/lok roll Cook @Maglosh", 3],
    ["/lok roll Cook @Maglosh", 97],
    ["/lok roll Cook -60 in a gale @Maglosh --blind", 49],
    ["/lok roll Horse Riding @Maglosh", 48],
    ["/lok roll Lore @Bartholomew # which king built the bridge?", 49],
    ["/lok roll Weather Sense @Maglosh"],
    ["/lok roll Sword +1 high ground @Maglosh", 20, 12],
    ["/lok fought @Hild", 61],
    ["/lok award session"],
    ["/lok ask Notice -10 dusk hidden -5"],
    ["/lok who Notice"],
    ["/lok recap"],
    ["/lok"],
  ];
  for (const [line, ...dice] of lines) {
    await table.dice(...dice);
    await table.as("GM", (text) => game.lok.command(text), line);
  }
  await table.dice(31, 14);
  await button(gm, "Roll for them").first().click();
  await button(gm, "Reveal").nth(1).click();
  await button(gm, "Defend").click();
  await skillButton(windowOf(gm, "Defend against"), "Dodge").first().click();
  await combat(table, "nextRound");
  await call(table, "GM", "Maglosh", "award", "csp", 1, "A fine parry");
  await fightAndContest(table, gm, tokens);
}

async function fightAndContest(table, gm, [, hild, goblin]) {
  await target(table, "GM", goblin, hild);
  await table.dice(14, 70, 5, 6);
  await call(table, "GM", "Maglosh", "rollCombat", "Sword");
  await target(table, "GM");
  await button(gm, "Defend").nth(1).click();
  await button(gm, "Roll damage").last().click();
  await button(table.cards("GM").last(), "Apply").first().click();
  await table.dice(6, 3, 4, 6);
  for (const line of [
    "damage 4d6 @Maglosh @Tessaly @Goblin # a rockfall",
    "pay 12 silver @Maglosh # the inn",
    "contest Notice @Hild @Maglosh vs Sneak -10 dry leaves @Goblin",
  ]) {
    await table.as("GM", (text) => game.lok.command(`/lok ${text}`), line);
  }
  await table.dice(33, 71);
  await button(gm, "Roll for the NPCs").click();
  await button(gm, "Roll for them").last().click();
}

async function* sheetScreens(table, gm) {
  const sheet = await openSheet(table, "GM");
  for (const tab of ["Skills", "Combat", "Gear", "History", "Effects", "Biography"]) {
    await button(sheet, tab).click();
    yield [`sheet-${tab.toLowerCase()}`, sheet];
  }
  await button(sheet, "History").click();
  await sheet.getByLabel(said("Show the history of")).selectOption({ label: "Cook" });
  yield ["sheet-growth", sheet];
  await button(sheet, "Skills").click();
  await button(sheet, "Roll Cook with modifiers").click();
  await button(gm, "+20 Easy").click();
  yield ["roll-dialog", windowOf(gm, "Maglosh · Cook")];
  await gm.page().keyboard.press("Escape");
  await button(sheet, "Learn skills").click();
  await windowOf(gm, "Learn skills").locator("[type=checkbox]:enabled").first().check();
  yield ["picker", windowOf(gm, "Learn skills")];
  await button(windowOf(gm, "Learn skills"), "Close Window").click();
  await sheet.getByRole("switch", { name: said("Edit") }).check();
  yield ["sheet-editing", sheet];
  await button(sheet, "Edit Cook").click();
  yield ["item-sheet", windowOf(gm, "skill: Cook")];
  await button(windowOf(gm, "skill: Cook"), "Close Window").click();
  await button(sheet, "Edit the list").click();
  yield ["attributes", windowOf(gm, "Attributes")];
  await gm.page().keyboard.press("Escape");
  await button(sheet, "Gear").click();
  await button(sheet, "Roll damage: Long sword").click({ modifiers: ["Shift"] });
  yield ["damage-dialog", windowOf(gm, "Maglosh · Damage")];
  await gm.page().keyboard.press("Escape");
  await sheet.locator("[data-click=openGear]").first().click();
  yield ["gear-sheet", windowOf(gm, "Gear:")];
  for (const [name, actor] of [
    ["sheet-long", LONG],
    ["sheet-empty", "Newcomer"],
    ["sheet-npc", "Goblin"],
  ]) {
    yield [name, await openSheet(table, "GM", actor)];
  }
}

async function* toolScreens(table, gm) {
  await table.say("GM", "/lok party");
  await windowOf(gm, "Party board").getByLabel(said("Skill")).fill("Notice");
  yield ["party-board", windowOf(gm, "Party board")];
  await table.say("GM", "/lok import");
  const importer = windowOf(gm, "Import a skill list");
  for (const [name, text] of [
    ["import-empty", ""],
    ["import", SKILL_LIST],
    ["import-faults", "Name,Start,Hue\nBad,lots\nBad,2"],
  ]) {
    await importer.getByRole("textbox").fill(text);
    yield [name, importer];
  }
  await importer.getByRole("textbox").fill("Name,Cost,Max\nCook,7,80");
  await button(importer, "Import").click();
  await button(importer, "Review and update").click();
  yield ["owned-skills", windowOf(gm, "Update owned skills")];
  await table.say("GM", "/lok npcs");
  await windowOf(gm, "Paste NPCs")
    .getByRole("textbox")
    .fill("Guard: HP 30, Horse Riding 45, Sword +2\nCat: Yowling 90");
  yield ["npcs", windowOf(gm, "Paste NPCs")];
  await button(gm, "Defend").first().click();
  yield ["defend", windowOf(gm, "Defend against")];
  await table.as("GM", () => game.settings.set("land-of-karn", "rewardPopup", true));
  await table.dice(59);
  await call(table, "GM", "Maglosh", "rollSkill", "Horse Riding");
  yield ["reward", windowOf(gm, "Maglosh learns")];
}

async function* otherScreens(table, gm) {
  const sheet = await openSheet(table, "GM");
  await button(sheet, "Print this sheet").click();
  await windowOf(gm, "Print: Maglosh").frameLocator("iframe").getByText("Horse Riding").first().waitFor();
  yield ["print", windowOf(gm, "Print: Maglosh")];
  await button(windowOf(gm, "Print: Maglosh"), "Close Window").click();
  await spoilNext(table, "GM", "refuse", "Actor");
  await fillAndTab(sheet.getByRole("textbox", { name: said("Name") }), "Newcomer");
  yield ["unsaved", windowOf(gm, "Not saved")];
  await button(windowOf(gm, "Not saved"), "Discard").click();
  await table.run("GM", () => game.actors.getName("Newcomer").update({ ownership: { default: 1 } }));
  yield ["sheet-limited", await openSheet(table, "P1", "Newcomer")];
  await closeWindows(table, "P1");
  await closeWindows(table);
  for (const tab of ["Actors", "Combat"]) {
    await table.showTab("GM", tab);
    yield [`sidebar-${tab.toLowerCase()}`, gm.getByRole("tabpanel", { name: tab })];
  }
  await table.showTab("GM", "Chat");
}

function closeWindows(table, user = "GM") {
  return table.as(user, async () => {
    for (const app of foundry.applications.instances.values()) if (app.element.matches(".lok")) await app.close();
  });
}

/** Yields `[name, locator]` for each screen while it is on show. */
export async function* screens(table, theme) {
  await fillWorld(table);
  const gm = table.seat("GM");
  await table.as("GM", (name) => game.settings.set("playground", "theme", name), theme);
  for (const group of [sheetScreens, toolScreens, otherScreens]) {
    yield* group(table, gm);
    await closeWindows(table);
  }
  for (const user of ["GM", "P1"]) yield [`cards-${user}`, table.seat(user).locator("#chat")];
}

/** Set LOK_SCREENSHOTS to a folder to keep a picture of each screen. */
export async function keepPicture(name, screen) {
  const folder = process.env.LOK_SCREENSHOTS;
  if (!folder) return;
  const parts = name.includes("cards") ? await screen.locator("[data-message-id]").all() : [screen];
  for (const [index, part] of parts.entries())
    await part.screenshot({ path: `${folder}/${name}-${String(index).padStart(2, "0")}.png` });
}
