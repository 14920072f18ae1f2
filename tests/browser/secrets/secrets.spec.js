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
  setUpFight,
  skillButton,
  windowOf,
} from "../support/party.js";
import { expect, test } from "../support/table.js";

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

test("played twice with different hidden modifiers, a player's client receives and shows the same", async ({
  table,
}) => {
  const play = async (before, after) => {
    await seatParty(table, "GM", "P1");
    await table.dice(48, 57);
    await table.say("GM", `/lok ask Cook -10 cart ${before}`);
    await button(lastCard(table, "P1"), "Roll").click();
    await table.idle();
    if (after) await button(lastCard(table, "GM"), after).click();
    await table.say("GM", `/lok roll Cook @Maglosh ${before}`);
    const received = JSON.stringify(await table.control("received", "P1"));
    return [withoutIds(received), withoutIds(await table.seat("P1").locator("#chat").innerHTML())];
  };
  const plain = await play("", "");
  expect(plain[0]).toContain("cart");
  expect(await play("hidden -20 curse", "−25")).toEqual(plain);
  await expect(table.cards("GM").nth(1)).toContainText("Truly: Failure by 43, target 5");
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
