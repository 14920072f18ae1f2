import { AxeBuilder } from "@axe-core/playwright";
import axe from "axe-core";
import { call, openSheet, seatParty, setSetting } from "../support/party.js";
import { keepPicture, screens } from "../support/screens.js";
import { expect, test } from "../support/table.js";

/** Our elements that are wider than the room that they have. */
function overflowing(root) {
  const boxes = [...root.querySelectorAll(".lok-view, .lok-scroll, .lok-header")];
  return boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent.trim().slice(0, 40));
}

/** Axe runs in the seat's own page, and is loaded there once: scanning across frames takes many times longer. */
async function violationsIn(screen) {
  const frame = await (await screen.elementHandle()).ownerFrame();
  if (await frame.evaluate(() => !window.axe)) await frame.evaluate(axe.source);
  return screen.evaluate(async (root) => {
    const ours = root.matches(".lok") ? root : root.querySelectorAll(".lok");
    const { violations, passes } = await window.axe.run(ours, { resultTypes: ["violations"] });
    if (!passes.some(({ id }) => id === "color-contrast")) return ["no text was checked for contrast"];
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
}

for (const theme of ["light", "dark"]) {
  test(`no screen has an axe violation or overflows in the ${theme} theme`, async ({ table }) => {
    test.slow();
    const seen = [];
    for await (const [name, screen] of screens(table, theme)) {
      await table.idle();
      await keepPicture(`${theme}-${name}`, screen);
      expect.soft(await violationsIn(screen), name).toEqual([]);
      expect.soft(await screen.evaluate(overflowing), name).toEqual([]);
      seen.push(name);
    }
    expect(seen).toHaveLength(32);
  });
}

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
