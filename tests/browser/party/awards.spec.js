import { button, call, lastCard, numbers, seatParty, traffic } from "../support/party.js";
import { importSkills, SIX_ESP_SKILL } from "../support/skill-list.js";
import { expect, test } from "../support/table.js";

test("a party award waits for one round trip, and one click undoes it for everyone", async ({ table }) => {
  await seatParty(table, "GM", "P1", "P2");
  const esp = async () => [(await numbers(table)).esp, (await numbers(table, "Bryn")).esp];
  expect(await traffic(table, () => table.say("GM", "/lok award session"))).toEqual({ requests: 3, trips: 1 });
  expect(await esp()).toEqual([35, 25]);
  await expect(lastCard(table, "P1").getByRole("button")).toHaveCount(0);
  await button(lastCard(table, "GM"), "Undo for everyone").click();
  await table.idle();
  expect(await esp()).toEqual([10, 0]);
  expect(await call(table, "P1", "Maglosh", "award", "esp", 5)).toBe("Only a GM can do that.");
});

test("an award of 25 ESP that crosses a purchase of 6 leaves 29", async ({ table, page }) => {
  await seatParty(table, "GM", "P1");
  await importSkills(table, SIX_ESP_SKILL);
  await table.control("latency", 150);
  await page.evaluate(() => {
    // The award leaves in the same instant as the payment, so neither client has seen the other's.
    const maglosh = (seat) => frames[seat].game.actors.getName("Maglosh");
    frames.P1.Hooks.once("preUpdateActor", () => void maglosh("GM").award("esp", 25));
    void maglosh("P1").learn("Riddles");
  });
  await table.idle();
  for (const user of ["GM", "P1"])
    expect(await numbers(table, "Maglosh", user)).toMatchObject({ esp: 29, Riddles: 20 });
});
