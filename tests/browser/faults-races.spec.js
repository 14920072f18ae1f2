// Faults of several clients: work done once on each, racing clicks, permissions, an absent GM and the wrong actor.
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
} from "./support/party.js";
import { expect, test } from "./support/table.js";

const SIX_ESP_SKILL = "Name,Cost,Start\nRiddles,6,20";

const importList = (table) => table.as("GM", (text) => game.lok.importSkills(text), SIX_ESP_SKILL);

function history(table, cause, user = "GM") {
  return table.as(
    user,
    (wanted) => game.actors.getName("Maglosh").system.history.filter((row) => row.cause === wanted),
    cause,
  );
}

test("with both GMs online, a purchase, a strike and its round each happen once", async ({ table }) => {
  await seatParty(table, "GM", "Assistant", "GM~2", "P1");
  await importList(table);
  await setUpFight(table, ["Maglosh"]);
  await call(table, "P1", "Maglosh", "learn", "Riddles");
  await table.dice(12, 25);
  await call(table, "P1", "Maglosh", "rollCombat", "Sword");
  await combat(table, "nextRound");

  for (const user of ["GM", "Assistant", "GM~2", "P1"]) {
    expect(await numbers(table, "Maglosh", user)).toMatchObject({ Riddles: 20, esp: 4, csp: 1 });
    expect(await table.as(user, () => game.actors.getName("Maglosh").items.size)).toBe(5);
    expect(await history(table, "round", user)).toHaveLength(1);
    await expect(table.cards(user)).toHaveText([/Maglosh · Sword/, /Round 1/]);
  }
});

test("five quick clicks on a slow line buy only the bonuses that 5 CSP pay for", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await call(table, "GM", "Maglosh", "award", "csp", 5);
  const sheet = await openSheet(table, "P1");
  await button(sheet, "Combat").click();
  await table.control("latency", 300);
  await button(sheet, /^Sword: \+1/).click({ clickCount: 5 });
  await table.idle();

  expect(await numbers(table)).toMatchObject({ Sword: 4, csp: 1 });
  expect(await history(table, "bonus")).toHaveLength(2);
  expect(await table.notices("P1")).toContainEqual(expect.stringContaining("Needs 2 CSP, you have 1"));
});

test("an award of 25 ESP that crosses a purchase of 6 leaves 29", async ({ table, page }) => {
  await seatParty(table, "GM", "P1");
  await importList(table);
  await table.control("latency", 150);
  await page.evaluate(() => {
    // The award leaves in the same instant as the payment, so neither client has seen the other's.
    const maglosh = (seat) => frames[seat].game.actors.getName("Maglosh");
    frames.P1.Hooks.once("preUpdateActor", () => void maglosh("GM").award("esp", 25));
    void maglosh("P1").learn("Riddles");
  });
  await table.idle();
  for (const user of ["GM", "P1"])
    expect(await numbers(table, "Maglosh", user)).toMatchObject({ esp: 29, Riddles: 20 });
});

test("a reward that two people choose at once is one or the other, even after a reload", async ({ table, page }) => {
  await seatParty(table, "GM", "P1");
  await setSetting(table, "rewardPopup", false, "P1");
  await table.dice(48);
  await call(table, "P1", "Maglosh", "rollSkill", "Horse Riding");
  const offer = await table.as("GM", () => game.actors.getName("Maglosh").system.openRewards[0].id);
  await table.control("latency", 100);
  const before = await table.control("requests");
  await page.evaluate(() => {
    frames.P1.document.querySelector('[data-click="choose"][value="level"]').click();
    frames.GM.document.querySelector('[data-click="choose"][value="esp"]').click();
  });
  await table.idle();
  await table.control("latency", 0);
  expect(await table.control("requests")).toBe(before + 2);
  const chosen = await numbers(table);
  expect([
    [81, 10],
    [80, 11],
  ]).toContainEqual([chosen["Horse Riding"], chosen.esp]);

  for (const [user, choice] of [
    ["P1", "level"],
    ["GM", "esp"],
  ]) {
    await table.reload(user);
    await expect(button(lastCard(table, user), /^(\+1, to|1 ESP)/)).toHaveCount(0);
    expect(await call(table, user, "Maglosh", "chooseReward", offer, choice)).toBe("That reward is no longer open.");
    expect(await numbers(table, "Maglosh", user)).toEqual(chosen);
  }
});

test("a player chooses on the GM's card, everyone sees the answer, and an observer gets no button", async ({
  table,
}) => {
  await seatParty(table, "GM", "Assistant", "P1", "P2");
  await setSetting(table, "rewardPopup", false);
  await table.dice(48);
  await call(table, "GM", "Maglosh", "rollSkill", "Horse Riding");
  await expect(lastCard(table, "P2").locator("lok-card")).toContainText("48 ⇄ 84, above 80");
  await expect(lastCard(table, "P2").locator("lok-card button")).toHaveCount(0);

  await button(lastCard(table, "P1"), "+1, to 81").click();
  for (const user of ["GM", "Assistant", "P1", "P2"]) {
    await expect(lastCard(table, user)).toContainText("Horse Riding 80 → 81");
    await expect(button(lastCard(table, user), "1 ESP")).toHaveCount(0);
  }
  await expect(lastCard(table, "P2").locator("lok-card button")).toHaveCount(0);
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
  await expect.poll(() => history(table, "round")).toHaveLength(1);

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
  expect(await history(table, "round")).toMatchObject([
    { round: 1, die: 25 },
    { round: 2, die: 26 },
  ]);
  expect(await numbers(table)).toMatchObject({ Cook: 61, csp: 1 });
  await expect(table.cards("P1").filter({ hasText: "1 CSP on 25 or less" })).toHaveCount(2);
});

test("a goblin's fumble costs that goblin alone, whichever token is selected", async ({ table }) => {
  const [gm] = await table.open("GM");
  const id = await addActor(table, GOBLIN);
  const a = await table.control("placeToken", id, { linked: false });
  const b = await table.control("placeToken", id, { linked: false });
  await button(gm.locator(`[data-token-id="${b.tokenId}"]`), "Select Goblin").click();
  const sheet = await openSheet(table, "GM", a.actorUuid);
  await table.dice(97);
  await sheet.locator(".lok-roll", { hasText: "Sneak" }).click();
  await expect(lastCard(table, "GM")).toContainText("Critical failure");

  const spOf = async (actor) => (await numbers(table, actor)).sp;
  expect([await spOf(a.actorUuid), await spOf(b.actorUuid), await spOf("Goblin")]).toEqual([8, 10, 10]);
  await button(lastCard(table, "GM"), "Undo").click();
  await table.idle();
  expect([await spOf(a.actorUuid), await spOf(b.actorUuid), await spOf("Goblin")]).toEqual([10, 10, 10]);
});

for (const { rolls, dice, expected } of [
  { rolls: "two gains count once", dice: [48, 48], expected: { Cook: 61, sp: 10 } },
  { rolls: "two critical failures cost once", dice: [97, 98], expected: { Cook: 60, sp: 8 } },
  { rolls: "a gain does not replace a critical failure's entry", dice: [97, 48], expected: { Cook: 61, sp: 8 } },
]) {
  test(`when two people answer one request at once, ${rolls}, and undo restores it all`, async ({ table, page }) => {
    await seatParty(table, "GM", "P1");
    await table.say("GM", "/lok ask Cook");
    await table.control("latency", 100);
    await table.dice(...dice);
    await page.evaluate(() => {
      for (const seat of ["P1", "GM"]) frames[seat].document.querySelector('[data-click="answer"]').click();
    });
    await table.idle();
    await table.control("latency", 0);
    await expect(table.cards("P1")).toHaveCount(3);
    expect(await numbers(table)).toMatchObject(expected);

    for (const { id } of [...(await history(table, "roll")), ...(await history(table, "fumble"))]) {
      await call(table, "GM", "Maglosh", "undo", id);
    }
    expect(await numbers(table)).toMatchObject({ Cook: 60, sp: 10 });
  });
}
