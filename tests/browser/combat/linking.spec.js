import { strike } from "../support/combat.js";
import { addActor, combat, GOBLIN, numbers, setSetting, setUpFight } from "../support/party.js";
import { expect, test } from "../support/table.js";

test("a token's checks stay its own when it is linked for a round and unlinked again", async ({ table }) => {
  await table.open("GM");
  await setSetting(table, "npcLearning", true);
  await addActor(table, GOBLIN);
  const [{ tokenId, actorUuid }] = await setUpFight(table, [["Goblin", { linked: false }]]);
  const link = (actorLink) =>
    table.run("GM", ([id, change]) => game.scenes.active.tokens.get(id).update(change), [tokenId, { actorLink }]);
  for (let round = 0; round < 3; round++) {
    await strike(table, "GM", actorUuid, "Knife", 11, 10);
    await combat(table, "nextRound");
  }
  expect(await numbers(table, actorUuid)).toMatchObject({ csp: 3 });

  await link(true);
  await combat(table, "nextRound");
  await link(false);
  await combat(table, "nextRound");
  expect(await numbers(table, "Goblin")).toMatchObject({ csp: 0 });
  expect(await numbers(table, actorUuid)).toMatchObject({ csp: 3 });
});
