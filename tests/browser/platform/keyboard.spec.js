import { button, lastCard, numbers, openSheet, seatParty, skillButton, windowOf } from "../support/party.js";
import { importList } from "../support/skill-list.js";
import { expect, test } from "../support/table.js";

test("a player rolls, chooses a reward and learns a skill by keyboard alone", async ({ table, page: { keyboard } }) => {
  const [, p1] = await seatParty(table, "GM", "P1");
  await importList(table);
  const sheet = await openSheet(table, "P1");
  await sheet.getByRole("textbox", { name: "Name" }).focus();
  const tabTo = async (target, key = "Tab") => {
    for (let presses = 0; presses < 30 && !(await target.evaluate((element) => element.matches(":focus"))); presses++) {
      await keyboard.press(key);
    }
    await expect(target).toBeFocused();
    await expect(target).toHaveCSS("outline-style", "solid");
  };

  await table.dice(48, 48);
  await tabTo(button(sheet, "Roll Cook with modifiers"));
  await keyboard.press("Enter");
  await expect(windowOf(p1, "Maglosh · Cook").getByLabel("Modifier", { exact: true })).toBeFocused();
  await keyboard.type("-10");
  await keyboard.press("Tab");
  await keyboard.type("in a cart");
  await keyboard.press("Enter");
  await expect(lastCard(table, "GM")).toContainText(/−10 in a cart.*Cook 60 → 61/s);
  await expect(button(sheet, "Roll Cook with modifiers")).toBeFocused();

  await tabTo(skillButton(sheet, "Horse Riding"));
  await keyboard.press("Space");
  await expect(button(windowOf(p1, "Maglosh learns"), "+1, to 81")).toBeFocused();
  await tabTo(button(windowOf(p1, "Maglosh learns"), "1 ESP"));
  await keyboard.press("Enter");
  await expect(skillButton(sheet, "Horse Riding")).toBeFocused();

  await tabTo(button(sheet, "Learn skills"), "Shift+Tab");
  await keyboard.press("Enter");
  const picker = windowOf(p1, "Learn skills");
  await expect(picker.getByRole("searchbox")).toBeFocused();
  await keyboard.type("pickl");
  await tabTo(picker.getByRole("checkbox", { name: "Pickling" }));
  await keyboard.press("Space");
  await tabTo(button(picker, "Learn"));
  await keyboard.press("Enter");
  await expect(picker).toHaveCount(0);
  expect(await numbers(table)).toMatchObject({ Cook: 61, Pickling: 20, esp: 9 });
});

test("hotkeys work after a click on a sheet, and rest while the keyboard is on one of its buttons", async ({
  table,
  page: { keyboard },
}) => {
  const [gm] = await seatParty(table, "GM");
  const sheet = await openSheet(table, "GM");
  await button(sheet, "Combat").focus();
  await keyboard.press("p");
  await table.idle();
  await expect(windowOf(gm, "Party")).toHaveCount(0);

  await button(sheet, "History").click();
  await keyboard.press("p");
  await expect(windowOf(gm, "Party")).toBeVisible();
});
