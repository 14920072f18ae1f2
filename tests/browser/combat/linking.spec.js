import { strike } from "../support/combat.js";
import { addActor, button, call, combat, GOBLIN, lastCard, numbers, setSetting, setUpFight } from "../support/party.js";
import { expect, test } from "../support/table.js";
import { updateToken } from "../support/tokens.js";

test("a token's checks stay its own when it is linked for a round and unlinked again", async ({ table }) => {
  await table.open("GM");
  await setSetting(table, "npcLearning", true);
  await addActor(table, GOBLIN);
  const [token] = await setUpFight(table, [["Goblin", { linked: false }]]);
  const { actorUuid } = token;
  for (let round = 0; round < 3; round++) {
    await strike(table, "GM", actorUuid, "Knife", 11, 10);
    await combat(table, "nextRound");
  }
  expect(await numbers(table, actorUuid)).toMatchObject({ csp: 3 });

  await updateToken(table, token, { actorLink: true });
  await combat(table, "nextRound");
  await updateToken(table, token, { actorLink: false });
  await combat(table, "nextRound");
  expect(await numbers(table, "Goblin")).toMatchObject({ csp: 0 });
  expect(await numbers(table, actorUuid)).toMatchObject({ csp: 3 });
});

test("a token's card is off while the token is linked, and works again once it is unlinked", async ({ table }) => {
  await table.open("GM");
  const token = await table.control("placeToken", await addActor(table, GOBLIN), { linked: false });
  const { actorUuid } = token;
  await table.dice(97);
  await call(table, "GM", actorUuid, "rollSkill", "Sneak", { messageMode: "blind" });
  const apply = button(lastCard(table, "GM"), "Apply");

  await updateToken(table, token, { actorLink: true });
  await expect(apply).toHaveCount(0);
  await updateToken(table, token, { actorLink: false });
  await apply.click();
  await expect.poll(() => numbers(table, actorUuid)).toMatchObject({ sp: 8 });
});
