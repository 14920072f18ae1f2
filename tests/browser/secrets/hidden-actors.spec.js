import {
  addActor,
  button,
  call,
  GOBLIN,
  lastCard,
  seatParty,
  setSetting,
  setUpFight,
  skillButton,
  windowOf,
} from "../support/party.js";
import { expect, test } from "../support/table.js";
import { updateToken } from "../support/tokens.js";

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

test("a refusal does not name a hidden NPC, and its old rows stay out of sight once it is deleted", async ({
  table,
}) => {
  const { token } = await hideGoblin(table);
  for (const command of ["ask Cook", "award deed", "recap"]) await table.say("GM", `/lok ${command} @Maglosh @Goblin`);
  expect(await call(table, "P1", token.actorUuid, "rollSkill", "Sneak")).toBe("You do not own someone.");
  await expect(table.cards("GM").filter({ hasText: "Deed" })).toContainText("Goblin (hidden)");
  await table.run("GM", ({ sceneId, tokenId }) => game.scenes.get(sceneId).tokens.get(tokenId).delete(), token);
  await table.reload("P1");
  await expect(table.cards("P1")).toHaveCount(3);
  expect(await pageOf(table, "P1")).not.toContain("Goblin");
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
