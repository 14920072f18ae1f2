import {
  addActor,
  button,
  call,
  combat,
  GOBLIN,
  lastCard,
  numbers,
  openSheet,
  seatParty,
  setSetting,
  setUpFight,
  skillButton,
  windowOf,
} from "../support/party.js";
import { expect, test } from "../support/table.js";

/**
 * The HTML of a user's screen, without what differs between any two rolls: the earlier cards and the last card's id.
 */
function screenOf(seat) {
  return seat.evaluate(() => {
    const screen = new DOMParser().parseFromString(document.body.outerHTML, "text/html");
    const cards = [...screen.querySelectorAll("[data-message-id]")];
    delete cards.pop().dataset.messageId;
    for (const card of cards) card.remove();
    // Each click brings the sheet to the front, which changes its z-index.
    return screen.body.innerHTML.replace(/z-index: \d+/, "");
  });
}

const withoutIds = (text) => text.replaceAll(/\b[a-zA-Z0-9]{16}\b/g, "ID").replaceAll(/\b\d{13}\b/g, "TIME");

test("the GM sees a success by 2 where the player sees one by 17, until Reveal", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await table.dice(78);
  await table.say("P1", "/lok roll Cook +40 oatmeal");
  const card = lastCard(table, "GM");
  await card.getByRole("textbox", { name: "Hidden modifier" }).fill("-2o");
  await card.getByRole("textbox", { name: "Hidden modifier" }).press("Enter");
  expect((await table.notices("GM")).join()).toContain("is not a number");
  await card.getByRole("textbox", { name: "Hidden modifier" }).fill("-10");
  await card.getByRole("textbox", { name: "Hidden modifier" }).press("Enter");
  await button(card, "−10").click();
  await table.reload("GM");
  await expect(lastCard(table, "GM")).toContainText("Truly: Success by 2, target 80");
  await expect(lastCard(table, "P1")).toContainText(/Success\s+by 17/);
  await expect(lastCard(table, "P1")).not.toContainText(/Truly|hidden|GM/i);

  await setSetting(table, "apparentMargins", true);
  await expect(lastCard(table, "P1")).toContainText("by 17 before the GM's modifiers");
  await button(lastCard(table, "GM"), "Reveal").click();
  await expect(lastCard(table, "P1")).toContainText(/The GM reveals.*target 80.*Success\s+by 2\s/s);
});

test("a player's screen is the same for all 100 results of a blind roll, and nothing changes until it is applied", async ({
  table,
}) => {
  await seatParty(table, "GM", "P1");
  await openSheet(table, "P1");
  await table.dice(...Array.from({ length: 100 }, (_, index) => index + 1));
  const screens = await table.as("P1", async () => {
    const seen = [];
    for (let roll = 0; roll < 100; roll++) {
      await game.actors.getName("Maglosh").rollSkill("Horse Riding", { messageMode: "blind" });
      await parent.playground.idle();
      const screen = document.body.cloneNode(true);
      const cards = [...screen.querySelectorAll("#chat [data-message-id]")];
      for (const older of cards.slice(0, -1)) older.remove();
      seen.push(screen.innerHTML);
    }
    return seen;
  });
  expect(new Set(screens.map(withoutIds)).size).toBe(1);
  expect(await numbers(table)).toMatchObject({ "Horse Riding": 80, esp: 10, sp: 10, open: 0 });
  await button(lastCard(table, "GM"), "Apply").click();
  await table.idle();
  expect(await numbers(table)).toMatchObject({ sp: 8 });
});

test("a reveal and a defense keep their roll's audience", async ({ table }) => {
  const [gm] = await seatParty(table, "GM", "P1", "P2");
  await table.dice(42, 12, 9);
  await table.say("P1", "/lok roll Cook --gm");
  await button(lastCard(table, "GM"), "Reveal").click();
  await expect(lastCard(table, "P1")).toContainText("The GM reveals");
  await table.say("P1", "/lok roll Sword --gm");
  await button(lastCard(table, "GM"), "Defend").click();
  await skillButton(windowOf(gm, "Defend against"), "Dodge").click();
  await expect(lastCard(table, "P1")).toContainText("The strike is higher");
  await expect(table.seat("P2").locator("#chat")).not.toContainText(/reveals|Cook|Sword|strike/);
});

test("players see what an NPC rolled, but not its level", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await addActor(table, GOBLIN);
  await table.dice(30);
  await call(table, "GM", "Goblin", "rollSkill", "Sneak", { modifiers: [{ label: "dark", value: 5 }] });
  await expect(lastCard(table, "GM")).toContainText(/target 52.*by 22.*47/s);
  await button(lastCard(table, "GM"), "Reveal").click();
  await expect(table.cards("P1").locator("lok-card")).toHaveText([
    /Sneak\s+30\s+Success\s*$/,
    /Sneak\s+30\s+Success\s*$/,
  ]);
});

test("a number that only an NPC is asked to roll against is not shown to players", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await addActor(table, GOBLIN);
  await table.say("GM", "/lok ask 35 @Goblin");
  await expect(lastCard(table, "GM")).toContainText("Roll against 35");
  await expect(lastCard(table, "P1").locator("lok-card")).toHaveText("Roll Goblin waiting");
  await table.say("GM", "/lok ask 35 @Goblin @Maglosh");
  await expect(lastCard(table, "P1")).toContainText("Roll against 35");
});

test("a hidden token or combatant is not named to others, and a disguised NPC goes by its token", async ({ table }) => {
  await seatParty(table, "GM", "P1", "P2");
  const { sceneId, tokenId } = await table.control("placeToken", await addActor(table, GOBLIN), { linked: true });
  const changeToken = (change) =>
    table.run("GM", ([scene, token, data]) => game.scenes.get(scene).tokens.get(token).update(data), [
      sceneId,
      tokenId,
      change,
    ]);
  await setUpFight(table, [["Bryn", { hidden: true }]]);
  await changeToken({ name: "Old Beggar", hidden: true });
  await call(table, "GM", "Goblin", "rollSkill", "Sneak");
  await call(table, "GM", "Bryn", "rollCombat", "Bow");
  await expect(lastCard(table, "P2")).toContainText("Bryn · Bow");
  await table.say("GM", "/lok ask 40 @Goblin @Bryn @Maglosh");
  await table.say("GM", "/lok ask Sneak @Goblin");
  await table.say("GM", "/lok common Cook 25");
  await expect(lastCard(table, "P1")).toContainText("Maglosh succeeds");
  await expect(table.seat("P1").locator("#chat")).not.toContainText(/Goblin|Beggar|Bryn|Sneak/);

  await changeToken({ hidden: false });
  await call(table, "GM", "Goblin", "rollSkill", "Sneak");
  await expect(lastCard(table, "P1")).toContainText("Old Beggar · Sneak");
  await expect(lastCard(table, "P1")).not.toContainText("Goblin");
});

test("a blind roll leaves the same screen whatever it shows, and counts once when the GM applies it", async ({
  table,
}) => {
  const [, , p1] = await seatParty(table, "GM", "Assistant", "P1");
  await p1.getByRole("combobox", { name: "Message mode" }).selectOption("blind");
  const sheet = await openSheet(table, "P1");
  const untouched = await numbers(table);

  const screens = [];
  for (const die of [3, 48, 71, 97]) {
    await table.dice(die);
    await skillButton(sheet, "Cook").click();
    await expect(table.cards("P1")).toHaveCount(screens.length + 1);
    await table.idle();
    screens.push(await screenOf(p1));
  }
  for (const screen of screens.slice(1)) expect(screen.split("<")).toEqual(screens[0].split("<"));
  expect(await numbers(table)).toEqual(untouched);

  await expect(button(table.cards("GM"), "Apply")).toHaveCount(3);
  await table.control("latency", 40);
  await table.page.evaluate(() => {
    for (const { document } of [frames.GM, frames.Assistant]) {
      for (const apply of document.querySelectorAll('[data-click="apply"]')) apply.click();
    }
  });
  await table.idle();
  expect(await numbers(table)).toMatchObject({ Cook: 62, sp: 8, esp: 10 });
  await expect(button(table.cards("GM"), "Apply")).toHaveCount(0);
});

test("a request for a blind roll is blind although the player's own mode is public", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  await expect(p1.getByRole("combobox", { name: "Message mode" })).toHaveValue("public");
  await table.say("GM", "/lok ask Cook --blind");
  await table.dice(48);
  await button(lastCard(table, "P1"), "Roll").click();

  await expect(lastCard(table, "GM")).toContainText("Success by 12");
  await table.idle();
  expect(await table.as("P1", () => game.messages.contents.at(-1).blind)).toBe(true);
  await expect(p1.locator("#chat")).not.toContainText(/Success|48|84/);
  expect(await numbers(table)).toMatchObject({ Cook: 60 });
});

test("players see neither the name nor the CSP of a hidden goblin that rolls a natural 20", async ({ table }) => {
  const [gm, p1] = await seatParty(table, "GM", "P1");
  await setSetting(table, "npcLearning", true);
  await addActor(table, GOBLIN);
  const [, goblin] = await setUpFight(table, ["Maglosh", ["Goblin", { linked: false, hidden: true }]]);
  await table.dice(20, 11, 12, 80);
  await call(table, "GM", goblin.actorUuid, "rollCombat", "Knife", { messageMode: "gm" });
  await call(table, "P1", "Maglosh", "rollCombat", "Sword");
  await combat(table, "nextRound");

  expect(await numbers(table, goblin.actorUuid)).toMatchObject({ csp: 2 });
  await expect(gm.locator("#chat .lok-change")).toHaveText(["+1 CSP", "+1 CSP"]);
  await expect(lastCard(table, "P1")).toContainText("Maglosh");
  expect(await p1.locator("#sidebar").innerHTML()).not.toMatch(/Goblin|Knife|\+1 CSP/);
});

test("a revealed blind roll reaches the player who made it, and no other", async ({ table }) => {
  await seatParty(table, "GM", "P1", "P2");
  await table.dice(42);
  await table.say("P1", "/lok roll Cook --blind");
  await button(lastCard(table, "GM"), "Reveal").click();
  await expect(lastCard(table, "P1")).toContainText(/The GM reveals.*Success\s+by 18/s);
  await expect(table.seat("P2").locator("#chat")).not.toContainText("reveals");
});

test("a hidden modifier in a note, a misspelt one, or one in the board's open field is refused", async ({ table }) => {
  const [gm] = await seatParty(table, "GM", "P1");
  await table.say("GM", "/lok ask Cook # at the gate hidden -20");
  await table.say("GM", "/lok ask Cook -10 cart hiden -20");
  await table.say("GM", "/lok party");
  const board = windowOf(gm, "Party board");
  await board.getByLabel("Skill").fill("Cook");
  await board.getByLabel("Modifiers").fill("hidden -20");
  await button(board, "Ask everyone").click();
  await table.idle();
  await expect(table.cards("P1")).toHaveCount(0);
  expect(await table.notices("GM")).toHaveLength(3);
  await table.say("GM", "/lok ask Cook # a hidden door");
  await expect(lastCard(table, "P1")).toContainText("a hidden door");
});

test("History shows a private roll's die to its maker and the GM, and not to an observer", async ({ table }) => {
  await seatParty(table, "GM", "P1", "P2");
  await table.dice(48, 39);
  await table.say("P1", "/lok roll Cook --gm");
  await table.say("P1", "/lok roll Cook");
  const dice = {};
  for (const user of ["GM", "P1", "P2"]) {
    const sheet = await openSheet(table, user);
    await button(sheet, "History").click();
    await expect(sheet).toContainText("Cook 60 → 61");
    dice[user] = (await sheet.innerText()).match(/rolled \d+/g);
  }
  expect(dice).toEqual({ GM: ["rolled 39", "rolled 48"], P1: ["rolled 39", "rolled 48"], P2: ["rolled 39"] });
});
