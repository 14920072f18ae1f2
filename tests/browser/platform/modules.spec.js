// Each test plays a module, doing what real ones do to a system's windows and cards.
import { button, call, numbers, openSheet, seatParty, skillButton } from "../support/party.js";
import { expect, test } from "../support/table.js";

async function redrawThrice(table) {
  for (const amount of [1, 2, 3]) await call(table, "GM", "Maglosh", "award", "esp", amount);
}

test("what a module adds to a sheet once survives redraws, and the sheet is not drawn twice", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const sheet = await openSheet(table, "P1");
  await sheet.evaluate((element) => {
    const add = (selector, where) =>
      element.querySelector(selector).insertAdjacentHTML(where, '<p class="added">Hi</p>');
    add(".window-content", "afterbegin");
    add(".lok-header", "afterbegin");
    add(".lok-pools", "beforeend");
    add(".lok-skill", "beforeend");
  });
  await redrawThrice(table);
  await expect(sheet.locator(".lok-header")).toHaveCount(1);
  await expect(sheet.locator('[data-pool="esp"]')).toHaveText(/16/);
  await expect(sheet.locator(".added")).toHaveText(["Hi", "Hi", "Hi", "Hi"]);
});

test("what a module adds at every render is there once", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await table.run("P1", () =>
    Hooks.on("renderActorSheetV2", ({ actor }, element) => {
      element.querySelector(".lok-header").insertAdjacentHTML("beforeend", `<p class="added">${actor.system.esp}</p>`);
    }),
  );
  const sheet = await openSheet(table, "P1");
  await redrawThrice(table);
  await expect(sheet.locator(".added")).toHaveText(["16"]);
});

test("a module that rewrites or wraps a part of a sheet multiplies nothing", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const sheet = await openSheet(table, "P1");
  await sheet.evaluate((element) => {
    element.querySelector(".lok-pools").innerHTML += '<p class="added">Hi</p>';
    const tabs = element.querySelector(".lok-tabs");
    tabs.outerHTML = `<section>${tabs.outerHTML}</section>`;
  });
  await redrawThrice(table);
  await expect(sheet.locator('[data-pool="esp"]')).toHaveText([/16/]);
  await expect(sheet.locator(".lok-tabs")).toHaveCount(1);
  await expect(skillButton(sheet, "Cook")).toHaveCount(1);
  await expect(sheet.locator(".added")).toHaveCount(1);
});

test("a module's button does not let Enter save -3 as the HP", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  const sheet = await openSheet(table, "P1");
  await sheet.evaluate((form) => form.querySelector(".window-header").append(document.createElement("button")));
  // The playground refuses unknown fields, where Foundry drops them. This tab has none.
  await button(sheet, "Biography").click();
  const before = await table.control("requests");
  await sheet.getByRole("textbox", { name: "HP", exact: true }).fill("-3");
  await table.page.keyboard.press("Enter");
  await table.idle();
  expect((await numbers(table)).hp).toBe(7);
  expect(await table.control("requests")).toBe(before + 1);
});
