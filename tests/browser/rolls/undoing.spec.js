import { fillAndTab } from "../support/fields.js";
import { readHistory } from "../support/history.js";
import { button, call, lastCard, lastEntryId, numbers, openSheet, rollForReward, seatParty } from "../support/party.js";
import { expect, test } from "../support/table.js";

/** Rolls Cook, and gives the id of the entry. */
async function cook(table, die) {
  await table.dice(die);
  await call(table, "P1", "Maglosh", "rollSkill", "Cook");
  return lastEntryId(table);
}

test("later rows and cards keep their numbers when an early gain is undone", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const first = await cook(table, 48);
  await cook(table, 49);
  await cook(table, 3);
  await call(table, "GM", "Maglosh", "undo", first);
  await table.reload("P1");

  expect(await numbers(table)).toMatchObject({ Cook: 62 });
  expect(await readHistory(table)).toEqual(["Cook 62 → 63", "Cook 61 → 62", "~Cook 60 → 61~", "+10 ESP"]);
  for (const user of ["GM", "P1"]) {
    await expect(table.cards(user)).toContainText(["Cook 60 → 61", "Cook 61 → 62", "Cook 62 → 63"]);
  }
});

test("a later row and card keep their numbers when a typed level is undone", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const sheet = await openSheet(table, "P1");
  await sheet.getByRole("switch", { name: "Edit" }).check();
  await fillAndTab(sheet.getByRole("textbox", { name: "Natural level of Cook" }), "70");
  await table.idle();
  const typed = await lastEntryId(table);
  await cook(table, 48);
  await call(table, "GM", "Maglosh", "undo", typed);

  expect(await numbers(table)).toMatchObject({ Cook: 61 });
  expect(await readHistory(table)).toEqual(["Cook 70 → 71", "~Cook 60 → 70~", "+10 ESP"]);
  await expect(lastCard(table, "P1")).toContainText("Cook 70 → 71");
});

test("a reward cannot be chosen again once its skill is deleted, so its ESP stays", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await rollForReward(table);
  await button(lastCard(table, "P1"), "1 ESP").click();
  await expect(button(lastCard(table, "P1"), "Choose again")).toBeEnabled();
  const answer = await lastEntryId(table);
  await table.run("P1", () => game.user.character.skill("Horse Riding").delete());

  for (const user of ["GM", "P1"]) {
    await expect(button(lastCard(table, user), "Choose again")).toBeDisabled();
    expect(await call(table, user, "Maglosh", "undo", answer)).toBe("That skill is no longer on the sheet.");
  }
  expect(await numbers(table)).toMatchObject({ esp: 11, open: 0 });
});

for (const [healed, after] of [
  [10, 10],
  [9, 9],
  [14, 14],
]) {
  test(`undoing a fumble after a macro has set ${healed} of 10 SP leaves ${after}`, async ({ table }) => {
    await seatParty(table, "GM", "P1");
    const fumble = await cook(table, 97);
    expect(await numbers(table)).toMatchObject({ sp: 8 });
    await call(table, "P1", "Maglosh", "update", { "system.sp.value": healed });
    expect(await call(table, "GM", "Maglosh", "undo", fumble)).toBeUndefined();
    expect(await numbers(table)).toMatchObject({ sp: after });
  });
}
