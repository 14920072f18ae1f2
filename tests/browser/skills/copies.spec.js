// A gain belongs to one copy of a skill.
import { addActor, call, GOBLIN, lastEntryId, numbers, seatParty, setSetting } from "../support/party.js";
import { expect, test } from "../support/table.js";
import { updateToken } from "../support/tokens.js";

const LIST = `Name,Type,Group,Cost,Start,Requires
Swimming,percentage,,2,25,
Fencing,group,,3,,
Parry,combat,,2,0,Fencing`;

async function seatWithList(table) {
  await seatParty(table, "GM", "P1");
  await table.as("GM", (list) => game.lok.importSkills(list), LIST);
}

async function learnAndGainThree(table, actor) {
  expect(await call(table, "GM", actor, "learn", "Swimming")).toBeUndefined();
  await table.dice(48, 48, 48);
  for (let roll = 0; roll < 3; roll++) await call(table, "GM", actor, "rollSkill", "Swimming");
  expect(await numbers(table, actor)).toMatchObject({ Swimming: 28 });
}

/** The level of each Swimming that an actor has. */
function swimmingOf(table, actor) {
  return table.as(
    "GM",
    (who) =>
      (game.actors.getName(who) ?? fromUuidSync(who)).items
        .filter(({ name }) => name === "Swimming")
        .map(({ system }) => system.natural),
    actor,
  );
}

test("a skill that is deleted and added again starts afresh, even if the deletion's entry is lost", async ({
  table,
}) => {
  await seatWithList(table);
  await learnAndGainThree(table, "Maglosh");
  const lastGain = await lastEntryId(table);
  await table.control("fault", "P1", "lose", { documentName: "Actor" });
  await table.run("P1", () => game.user.character.skill("Swimming").delete());
  expect(await lastEntryId(table), "the deletion has no entry").toBe(lastGain);

  const swimming = { name: "Swimming", type: "skill", system: { start: 25 } };
  await call(table, "P1", "Maglosh", "createEmbeddedDocuments", "Item", [swimming]);
  expect(await swimmingOf(table, "Maglosh")).toEqual([25]);
});

test("an unlinked token keeps its own skill and level when its base actor learns the same one", async ({ table }) => {
  await seatWithList(table);
  await setSetting(table, "npcLearning", true);
  const goblin = await addActor(table, GOBLIN);
  const swimmer = await table.control("placeToken", goblin, { linked: false });
  const other = await table.control("placeToken", goblin, { linked: false });
  await learnAndGainThree(table, swimmer.actorUuid);

  await call(table, "GM", "Goblin", "learn", "Swimming");
  await table.reload("GM");
  expect(await swimmingOf(table, swimmer.actorUuid)).toEqual([28]);
  expect(await swimmingOf(table, other.actorUuid)).toEqual([25]);
  expect(await swimmingOf(table, "Goblin")).toEqual([25]);
});

test("a token that was linked while its base actor learned its skill has one copy once unlinked", async ({ table }) => {
  await seatWithList(table);
  await setSetting(table, "npcLearning", true);
  const token = await table.control("placeToken", await addActor(table, GOBLIN), { linked: false });
  const { actorUuid } = token;
  await learnAndGainThree(table, actorUuid);

  await updateToken(table, token, { actorLink: true });
  await call(table, "GM", "Goblin", "learn", "Swimming");
  await updateToken(table, token, { actorLink: false });
  expect(await swimmingOf(table, actorUuid)).toEqual([28]);
  expect(await swimmingOf(table, "Goblin")).toEqual([25]);
});

test("a token that learns a skill on a slow line while its base actor does has one copy, paid once", async ({
  table,
  page,
}) => {
  await seatWithList(table);
  const { actorUuid } = await table.control("placeToken", await addActor(table, GOBLIN, "P1"), { linked: false });
  await call(table, "GM", "Goblin", "award", "esp", 5);
  await table.control("latency", 300, "P1");
  await page.evaluate(async (uuid) => {
    const { GM, P1 } = frames;
    const sent = new Promise((resolve) => P1.Hooks.once("preCreateItem", resolve));
    const learning = P1.fromUuidSync(uuid).learn("Swimming");
    await sent;
    await Promise.all([GM.game.actors.getName("Goblin").learn("Swimming"), learning]);
  }, actorUuid);
  await table.idle();
  expect(await swimmingOf(table, actorUuid)).toEqual([25]);
  expect(await numbers(table, actorUuid)).toMatchObject({ esp: 3 });
});

test("a token gets the copy that it paid for, although its base actor's arrives first", async ({ table, page }) => {
  await seatWithList(table);
  const { actorUuid } = await table.control("placeToken", await addActor(table, GOBLIN, "P1"), { linked: false });
  await call(table, "GM", "Goblin", "award", "esp", 5);
  await table.control("latency", 500, "P1");
  await page.evaluate(async (uuid) => {
    const { GM, P1 } = frames;
    const paying = new Promise((resolve) => P1.Hooks.once("preUpdateActor", resolve));
    const learning = P1.fromUuidSync(uuid).learn("Swimming");
    await paying;
    await Promise.all([GM.game.actors.getName("Goblin").learn("Swimming"), learning]);
  }, actorUuid);
  await table.idle();
  await table.run("GM", () => game.actors.getName("Goblin").skill("Swimming").delete());
  expect(await swimmingOf(table, actorUuid)).toEqual([25]);
  expect(await numbers(table, actorUuid)).toMatchObject({ esp: 3 });
});

test("a token's purchase whose Item was lost can still be finished after its base actor learns the skill", async ({
  table,
}) => {
  await seatWithList(table);
  const { actorUuid } = await table.control("placeToken", await addActor(table, GOBLIN, "P1"), { linked: false });
  await call(table, "GM", "Goblin", "award", "esp", 5);
  await table.control("fault", "P1", "lose", { documentName: "Item" });
  expect(await call(table, "P1", actorUuid, "learn", "Swimming")).toContain("connection was lost");
  await call(table, "GM", "Goblin", "learn", "Swimming");

  expect(await call(table, "P1", actorUuid, "learn", "Swimming")).toBeUndefined();
  await table.run("GM", () => game.actors.getName("Goblin").skill("Swimming").delete());
  expect(await swimmingOf(table, actorUuid)).toEqual([25]);
  expect(await numbers(table, actorUuid)).toMatchObject({ esp: 3 });
});

test("deleting a group does not make it refundable while a later skill needs it", async ({ table }) => {
  await seatWithList(table);
  await call(table, "P1", "Maglosh", "learn", "Fencing");
  const purchase = await lastEntryId(table);
  await call(table, "P1", "Maglosh", "learn", "Parry");
  const refusal = await call(table, "P1", "Maglosh", "undo", purchase);
  expect(refusal).toContain("Undo Parry first");

  await table.run("P1", () => game.user.character.skill("Fencing").delete());
  for (const user of ["P1", "GM"]) expect(await call(table, user, "Maglosh", "undo", purchase)).toBe(refusal);
  expect(await numbers(table)).toMatchObject({ esp: 5, Parry: 0 });
});
