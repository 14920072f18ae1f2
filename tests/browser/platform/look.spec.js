import { AxeBuilder } from "@axe-core/playwright";

import { call, openSheet, seatParty, setSetting } from "../support/party.js";

import { expect, test } from "../support/table.js";

/** Turns our stylesheet off, and reports which elements outside `.lok` change style, and whether any inside it does. */
function restyled(seat) {
  return seat.evaluate(() => {
    // These are the values before layout, so a box that only grows with the card inside it has not changed.
    const styleOf = (element) => [...element.computedStyleMap()].map(([, values]) => [...values].join()).join();
    const elements = [document.documentElement, ...document.querySelectorAll("body, body *:not(.lok *)")];
    const { sheet } = document.querySelector("#system-styles");
    const styled = elements.map(styleOf);
    sheet.disabled = true;
    const changed = elements.filter((element, index) => styleOf(element) !== styled[index]);
    sheet.disabled = false;
    const outside = changed.filter((element) => !element.closest(".lok"));
    return {
      outside: outside.map((element) => element.cloneNode().outerHTML),
      inside: changed.length > outside.length,
    };
  });
}

test("in light and dark our text is legible, and our stylesheet changes nothing outside .lok", async ({
  table,
  page,
}) => {
  test.slow();
  const [gm] = await seatParty(table, "GM");
  await setSetting(table, "rewardPopup", false);
  await table.dice(3, 48, 91, 97);
  for (let rolls = 0; rolls < 4; rolls++) await call(table, "GM", "Maglosh", "rollSkill", "Horse Riding");
  await table.say("GM", "Just talk");
  await openSheet(table, "GM");

  for (const theme of ["light", "dark"]) {
    await table.as(
      "GM",
      async (name) => {
        await game.settings.set("playground", "theme", name);
      },
      theme,
    );
    const axe = new AxeBuilder({ page }).include(['iframe[name="GM"]', ".lok"]).withRules(["color-contrast"]);
    const { violations, passes } = await axe.analyze();
    expect(
      violations.flatMap(({ nodes }) => nodes.map(({ html }) => html)),
      theme,
    ).toEqual([]);
    expect(passes[0].nodes.length, "texts measured").toBeGreaterThan(20);
    expect(await restyled(gm), theme).toEqual({ outside: [], inside: true });
  }
});
