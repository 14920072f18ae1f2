// Writes to HP that are made without seeing each other. Every one counts.
import { button, call, lastCard, lastEntryId, numbers, seatParty } from "../support/party.js";
import { readHistory } from "../support/history.js";
import { expect, test } from "../support/table.js";

test("an undo and a slower wound that crosses it both count", async ({ table, page }) => {
  await seatParty(table, "GM", "P1");
  await table.say("GM", "/lok damage 3 @Maglosh # a trap");
  const trap = await lastEntryId(table);
  await table.control("latency", 100, "P1");
  await page.evaluate(
    (id) => Promise.all([frames.P1.game.user.character.damage(2), frames.GM.game.actors.getName("Maglosh").undo(id)]),
    trap,
  );
  expect(await numbers(table)).toMatchObject({ hp: 8 });
  await expect(lastCard(table, "GM")).toContainText("undone");
  expect((await readHistory(table)).slice(0, 2)).toEqual(["HP 10 → 8", "~HP 10 → 7~"]);
});

/** Rolls 4 damage against Maglosh, and gives the card's id. */
async function rollHit(table) {
  await table.dice(4);
  return table.as("GM", async () => {
    const actor = game.actors.getName("Maglosh");
    await actor.skill("Sword").update({ system: { damage: "1d6" } });
    return (await actor.rollDamage("Sword", { targets: [actor.uuid] })).id;
  });
}

const applyHit = (actor, card, game) => actor.applyDamage(game.messages.get(card));
const takeDamage = (actor, amount) => actor.damage(amount);
const undoEntry = (actor, id) => actor.undo(id);

/** Has a seat act on Maglosh as it sees him now. Gives a function that lets the write reach the server. */
async function holdWrite(page, seat, action, argument) {
  const held = await page.evaluateHandle(
    async ([{ game }, act, value]) => {
      const [actor, gate] = [game.actors.getName("Maglosh"), Promise.withResolvers()];
      const send = actor.update.bind(actor);
      actor.update = (...args) => gate.promise.then(() => send(...args));
      const saved = act(actor, value, game);
      await playground.idle();
      return { release: () => Promise.all([gate.resolve(), saved]).then(() => playground.idle()) };
    },
    [await page.evaluateHandle((name) => frames[name], seat), await page.evaluateHandle(`${action}`), argument],
  );
  return () => held.evaluate(({ release }) => release());
}

async function write(...args) {
  const release = await holdWrite(...args);
  await release();
}

/** The changes to HP that History shows as counting. */
function countedChanges(table) {
  return table.as("GM", () =>
    game.actors
      .getName("Maglosh")
      .system.history.filter((row) => !row.undone)
      .flatMap(({ changes }) => changes.filter(({ type }) => type === "hp").map(({ by }) => by)),
  );
}

test("a hit that two other wounds cross counts once, and is not offered again", async ({ table, page }) => {
  await seatParty(table, "GM", "Assistant", "P1");
  const card = await rollHit(table);
  const fromBeforeTheHit = await holdWrite(page, "Assistant", takeDamage, 1);
  await write(page, "GM", applyHit, card);
  const fromAfterTheHit = await holdWrite(page, "P1", takeDamage, 2);
  await fromBeforeTheHit();
  await write(page, "GM", applyHit, card);
  await fromAfterTheHit();
  expect(await numbers(table)).toMatchObject({ hp: 3 });
  await expect(button(lastCard(table, "GM"), "Apply")).toHaveCount(0);
  await write(page, "GM", applyHit, card);
  expect(await numbers(table)).toMatchObject({ hp: 3 });
});

test("History adds up when two users apply one hit to different HP, and a third write follows the first", async ({
  table,
  page,
}) => {
  await seatParty(table, "GM", "Assistant", "P1");
  const card = await rollHit(table);
  const hitFromFullHealth = await holdWrite(page, "GM", applyHit, card);
  await write(page, "P1", takeDamage, 1);
  const hitAfterTheWound = await holdWrite(page, "Assistant", applyHit, card);
  await hitFromFullHealth();
  const afterTheFirstHit = await holdWrite(page, "P1", takeDamage, 2);
  await hitAfterTheWound();
  await afterTheFirstHit();
  expect(await numbers(table)).toMatchObject({ hp: 3 });
  expect((await countedChanges(table)).toSorted()).toEqual([-1, -2, -4]);
});

test("History adds up when two users undo one entry from different HP, and a third write follows the first", async ({
  table,
  page,
}) => {
  await seatParty(table, "GM", "Assistant", "P1");
  await write(page, "GM", takeDamage, 4);
  const wound = await lastEntryId(table);
  const firstUndo = await holdWrite(page, "GM", undoEntry, wound);
  await write(page, "P1", takeDamage, 1);
  const secondUndo = await holdWrite(page, "Assistant", undoEntry, wound);
  await firstUndo();
  const afterTheFirstUndo = await holdWrite(page, "P1", takeDamage, 2);
  await secondUndo();
  await afterTheFirstUndo();
  expect(await numbers(table)).toMatchObject({ hp: 7 });
  expect(await countedChanges(table)).toEqual([-1, -2]);
});

test("a rest also heals a wound that the same user has only just sent", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await call(table, "GM", "Maglosh", "damage", 1);
  await table.control("latency", 100);
  await table.run("GM", () => Promise.all([game.actors.getName("Maglosh").damage(3), game.lok.command("/lok rest")]));
  expect(await numbers(table)).toMatchObject({ hp: 10 });
});
