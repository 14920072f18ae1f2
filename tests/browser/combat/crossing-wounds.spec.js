// HP are a stored value, so of two writes in one instant only the later stands.
import { button, call, lastCard, lastEntryId, numbers, openTab, rowOf, seatParty } from "../support/party.js";
import { expect, test } from "../support/table.js";

test("History says so when a slower change replaces an undo", async ({ table, page }) => {
  await seatParty(table, "GM", "P1");
  await table.say("GM", "/lok damage 3 @Maglosh # a trap");
  const trap = await lastEntryId(table);
  await table.control("latency", 100, "P1");
  await page.evaluate(
    (id) => Promise.all([frames.P1.game.user.character.damage(2), frames.GM.game.actors.getName("Maglosh").undo(id)]),
    trap,
  );
  expect(await numbers(table)).toMatchObject({ hp: 5 });
  const warning = "still counts: another change replaced its undo";
  await expect(lastCard(table, "GM")).toContainText(warning);
  await expect(rowOf(await openTab(table, "P1", "History"), "a trap")).toContainText(warning);
});

test("a hit that was overwritten, applied again and then brought back is not offered a third time", async ({
  table,
  page,
}) => {
  await seatParty(table, "GM", "Assistant", "P1");
  await table.dice(4);
  await table.run("GM", async () => {
    const actor = game.actors.getName("Maglosh");
    await actor.skill("Sword").update({ system: { damage: "1d6" } });
    await actor.rollDamage("Sword", { targets: [actor.uuid] });
  });
  await page.evaluate(async () => {
    const maglosh = (seat) => frames[seat].game.actors.getName("Maglosh");
    const apply = () => maglosh("GM").applyDamage(frames.GM.game.messages.contents.at(-1));
    /** Works out some damage from what a seat sees now. Gives a function that lets the write reach the server. */
    const delayDamage = async (seat, amount) => {
      const [actor, gate] = [maglosh(seat), Promise.withResolvers()];
      const send = actor.update.bind(actor);
      actor.update = (...args) => gate.promise.then(() => send(...args));
      const saved = actor.damage(amount);
      await playground.idle();
      return () => Promise.all([gate.resolve(), saved]).then(() => playground.idle());
    };
    const fromBeforeTheHit = await delayDamage("Assistant", 1);
    await apply();
    await playground.idle();
    const fromAfterTheHit = await delayDamage("P1", 2);
    await fromBeforeTheHit();
    await apply();
    await fromAfterTheHit();
  });
  expect(await numbers(table)).toMatchObject({ hp: 4 });
  await expect(button(lastCard(table, "GM"), "Apply")).toHaveCount(0);
  await table.run("GM", () => game.actors.getName("Maglosh").applyDamage(game.messages.contents.at(-1)));
  expect(await numbers(table)).toMatchObject({ hp: 4 });
});

test("a rest also heals a wound that the same user has only just sent", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await call(table, "GM", "Maglosh", "damage", 1);
  await table.control("latency", 100);
  await table.run("GM", () => Promise.all([game.actors.getName("Maglosh").damage(3), game.lok.command("/lok rest")]));
  expect(await numbers(table)).toMatchObject({ hp: 10 });
});
