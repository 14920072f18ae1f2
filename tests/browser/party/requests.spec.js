import { addActor, button, call, entriesWithCause, numbers, rowOf, seatParty } from "../support/party.js";
import { expect, test } from "../support/table.js";

test("asking takes the GM one line and each player one click, and copes with the absent and the unskilled", async ({
  table,
}) => {
  await seatParty(table, "GM", "P1", "P2");
  await addActor(table, { name: "Cade", type: "character" }, "P1");
  await table.control("leave", "P2");
  await table.say("GM", "/lok ask Cook -10 cart hidden -20");
  const [asked, seen] = ["GM", "P1"].map((user) => table.cards(user).first());
  await expect(rowOf(seen, "Bryn")).toContainText("player away");
  await expect(rowOf(seen, "Cade")).toContainText("lacks the skill");
  await expect(seen.getByRole("button")).toHaveCount(1);

  await table.dice(48, 17, 9);
  await button(seen, "Roll").dblclick();
  await expect(rowOf(seen, "Maglosh")).toHaveText(/^\s*Maglosh\s+Success by 2\s*$/);
  await expect(rowOf(asked, "Maglosh")).toContainText("Truly: Failure by 18, target 30");
  await button(rowOf(asked, "Bryn"), "Roll for them").click();
  await expect(rowOf(seen, "Bryn")).toContainText("Success by 3");
  await asked.getByLabel("Number for Cade to try against").fill("15");
  await button(asked, "Try unlearned").click();
  await expect(rowOf(seen, "Cade")).toContainText("Failure by 4");
  await expect(table.cards("P1")).toHaveCount(4);
  expect([(await numbers(table)).Cook, (await numbers(table, "Bryn")).Cook]).toEqual([61, 31]);

  await table.reload("P1");
  await expect(rowOf(table.cards("P1").first(), "Maglosh")).toContainText("Success by 2");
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

    for (const { id } of [...(await entriesWithCause(table, "roll")), ...(await entriesWithCause(table, "fumble"))]) {
      await call(table, "GM", "Maglosh", "undo", id);
    }
    expect(await numbers(table)).toMatchObject({ Cook: 60, sp: 10 });
  });
}
