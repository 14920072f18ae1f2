import { fillAndTab } from "../support/fields.js";
import { readHistory } from "../support/history.js";
import { button, call, lastCard, openSheet, openTab, seatParty, spoilNext, windowOf } from "../support/party.js";
import { expect, test } from "../support/table.js";

const biographyOf = (table) => table.as("GM", () => game.actors.getName("Maglosh").system.biography);

async function typeBiography(table, user, text) {
  const sheet = await openTab(table, user, "Biography");
  await button(sheet.locator("prose-mirror"), "Edit").click();
  await sheet.getByRole("textbox", { name: "Text editor" }).fill(text);
  return sheet;
}

test("a refused name goes back to the old one, with a reason and the typed text to hand", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  const name = (await openSheet(table, "P1")).getByRole("textbox", { name: "Name" });
  await spoilNext(table, "P1", "refuse", "Actor");
  await fillAndTab(name, "Maglosh the Bold");
  await expect(name).toHaveValue("Maglosh");
  const unsaved = windowOf(p1, "Not saved");
  await expect(unsaved).toContainText("The server did not save that");
  await expect(unsaved.getByRole("textbox")).toHaveValue("Maglosh the Bold");
  await button(unsaved, "Save it").click();
  await expect(name).toHaveValue("Maglosh the Bold");
});

test("text that is typed again and saved is no longer listed as not saved", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  const name = (await openSheet(table, "P1")).getByRole("textbox", { name: "Name" });
  await spoilNext(table, "P1", "refuse", "Actor");
  await fillAndTab(name, "Maglosh the Bold");
  await expect(windowOf(p1, "Not saved")).toBeVisible();
  await fillAndTab(name, "Maglosh the Bold");
  await expect(windowOf(p1, "Not saved")).toBeHidden();
});

test("a refused biography does not look saved, and its text is to hand", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  const sheet = await typeBiography(table, "P1", "Born in a kitchen.");
  await spoilNext(table, "P1", "refuse", "Actor");
  await button(sheet, "Save").click();
  await expect(windowOf(p1, "Not saved").getByRole("textbox")).toHaveValue(/Born in a kitchen/);
  await expect(sheet).not.toContainText("Born in a kitchen.");
  await button(windowOf(p1, "Not saved"), "Save it").click();
  await expect(sheet).toContainText("Born in a kitchen.");
});

for (const [answer, kept] of [
  ["No", "The GM's"],
  ["Yes", "The player's"],
]) {
  test(`the second of two who edit one biography is warned, and can answer ${answer}`, async ({ table }) => {
    const [, p1] = await seatParty(table, "GM", "P1");
    const second = await typeBiography(table, "P1", "The player's");
    await button(await typeBiography(table, "GM", "The GM's"), "Save").click();
    await table.idle();
    await button(second, "Save").click();
    await expect(windowOf(p1, "Biography")).toContainText("Someone else has changed");
    expect(await biographyOf(table)).toContain("The GM's");
    await button(windowOf(p1, "Biography"), answer).click();
    await expect(second.locator("prose-mirror")).toContainText(kept);
    await expect.poll(() => biographyOf(table)).toContain(kept);
    await expect(windowOf(p1, "Not saved")).toHaveCount(answer === "No" ? 1 : 0);
  });
}

test("text, a card and a row of History wait in Not saved through a reload, for that user alone", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const sheet = await typeBiography(table, "P1", "Born in a kitchen.");
  await spoilNext(table, "P1", "refuse", "Actor");
  await button(sheet, "Save").click();
  await table.idle();
  await table.dice(48);
  await spoilNext(table, "P1", "lose", "ChatMessage");
  await call(table, "P1", "Maglosh", "rollSkill", "Cook");
  await spoilNext(table, "P1", "refuse", "Actor");
  await table.run("P1", () => game.user.character.skill("Cook").update({ "system.max": 90 }));
  for (const user of ["GM", "P1"]) await table.reload(user);
  await expect(windowOf(table.seat("GM"), "Not saved")).toHaveCount(0);

  const unsaved = windowOf(table.seat("P1"), "Not saved");
  await expect(unsaved.getByRole("textbox")).toHaveValue(/Born in a kitchen/);
  for (const name of ["Save it", "Post the card again", "Save it"]) {
    await button(unsaved, name).first().click();
    await table.idle();
  }
  expect(await biographyOf(table)).toContain("Born in a kitchen.");
  await expect(lastCard(table, "GM")).toContainText(/48.*Cook 60 → 61/s);
  expect((await readHistory(table))[0]).toBe("Cook, Maximum: 98 → 90");
  await expect(unsaved).toHaveCount(0);
  await table.reload("P1");
  await expect(windowOf(table.seat("P1"), "Not saved")).toHaveCount(0);
});

test("Save it asks before it replaces text that is newer", async ({ table }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  const sheet = await typeBiography(table, "P1", "First draft");
  await spoilNext(table, "P1", "refuse", "Actor");
  await button(sheet, "Save").click();
  await table.idle();
  await call(table, "GM", "Maglosh", "update", { "system.biography": "Newer" });
  for (const [answer, stored] of [
    ["No", "Newer"],
    ["Yes", "First draft"],
  ]) {
    await button(windowOf(p1, "Not saved"), "Save it").click();
    await button(windowOf(p1, "Save it"), answer).click();
    await table.idle();
    expect(await biographyOf(table)).toContain(stored);
  }
  await expect(windowOf(p1, "Not saved")).toHaveCount(0);
});
