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
import { selectToken, updateToken } from "../support/tokens.js";

const pageOf = (table, user) => table.seat(user).locator("body").innerHTML();

/** Seats the party with one unlinked goblin, whose token is hidden. */
async function hideGoblin(table) {
  const seats = await seatParty(table, "GM", "P1", "P2");
  await setSetting(table, "npcLearning", true);
  const smell = { name: "Smell Fear", type: "specialSkill" };
  const cook = { name: "Cook", type: "skill", system: { start: 70 } };
  const id = await addActor(table, { ...GOBLIN, items: [...GOBLIN.items, smell, cook] });
  const token = await table.control("placeToken", id, { linked: false });
  await updateToken(table, token, { hidden: true });
  return { seats, token };
}

test("a player's page never holds a hidden NPC's name, whatever the GM does with it", async ({ table }) => {
  const { token } = await hideGoblin(table);
  const commands = [
    "roll Sneak",
    "roll Knife",
    "roll Smell Fear",
    "roll 40",
    "ask Sneak",
    "ask Cook @Maglosh",
    "who Sneak",
    "common Cook",
    "common Cook @Maglosh",
    "award 3 csp",
    "award deed @Maglosh",
    "fought",
    "fought @Maglosh",
    "recap",
    "recap @Maglosh",
  ];
  for (const command of commands) await table.say("GM", `/lok ${command} @Goblin`);
  await skillButton(await openSheet(table, "GM", "Goblin"), "Sneak").click();
  await table.run("GM", () => game.actors.getName("Goblin").sheet.close());
  for (const name of ["Roll", "Roll", "Reveal"]) {
    await button(table.cards("GM"), name).last().click();
    await table.idle();
  }
  expect((await table.notices("GM")).join()).toBe("");
  expect(await call(table, "P1", token.actorUuid, "rollSkill", "Sneak")).toBe("You do not own someone.");
  await expect(table.cards("P1").filter({ hasText: "Deed" })).toContainText("Maglosh");
  await expect(table.cards("GM").filter({ hasText: "Deed" })).toContainText("Goblin");
  expect(await pageOf(table, "P1")).not.toMatch(/Goblin|Sneak|Knife|Smell/);

  await table.run("GM", ({ sceneId, tokenId }) => game.scenes.get(sceneId).tokens.get(tokenId).delete(), token);
  await table.reload("P1");
  expect(await pageOf(table, "P1")).not.toMatch(/Goblin|Sneak|Knife|Smell/);
});

test("an NPC that is hidden on another scene is not named either", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const actorId = await addActor(table, GOBLIN);
  await table.run(
    "GM",
    (id) => Scene.create({ name: "Cave", tokens: [{ name: "Goblin", actorId: id, hidden: true }] }),
    actorId,
  );
  await table.say("GM", "/lok roll Sneak @Goblin");
  await expect(lastCard(table, "GM")).toContainText("Goblin · Sneak");
  expect(await pageOf(table, "P1")).not.toContain("Goblin");
});

test("a defense does not name the hidden NPC that struck", async ({ table }) => {
  const {
    seats: [gm],
    token,
  } = await hideGoblin(table);
  await setUpFight(table, [["Maglosh", { hidden: true }]]);
  await call(table, "GM", token.actorUuid, "rollCombat", "Knife");
  await button(lastCard(table, "GM"), "Defend").click();
  await skillButton(windowOf(gm, "Defend against"), "Dodge").first().click();
  await expect(lastCard(table, "P1")).toContainText("against someone's strike");
  await expect(lastCard(table, "GM")).toContainText("against Goblin's strike");
  expect(await pageOf(table, "P1")).not.toContain("Goblin");
});

test("a name or a macro of a base NPC acts for its only token, or for the selected one", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const id = await addActor(table, GOBLIN);
  const first = await table.control("placeToken", id, { linked: false });
  const spOf = (...actors) => Promise.all(actors.map(async (actor) => (await numbers(table, actor)).sp));
  await table.dice(99, 99, 99);
  await table.say("GM", "/lok roll Sneak @Goblin");
  expect(await spOf("Goblin", first.actorUuid)).toEqual([10, 8]);

  const second = await table.control("placeToken", id, { linked: false });
  await selectToken(table, "GM", second);
  await table.say("GM", "/lok roll Sneak @Goblin");
  await table.run("GM", () => game.lok.useSkill(game.actors.getName("Goblin").skill("Sneak").uuid));
  expect(await spOf("Goblin", first.actorUuid, second.actorUuid)).toEqual([10, 8, 6]);
});
