import axe from "axe-core";
import { screens } from "../support/screens.js";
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

/** Set LOK_SCREENSHOTS to a folder to keep a picture of each screen. */
async function keepPicture(name, screen) {
  const folder = process.env.LOK_SCREENSHOTS;
  if (!folder) return;
  const parts = name.includes("cards") ? await screen.locator("[data-message-id]").all() : [screen];
  for (const [index, part] of parts.entries())
    await part.screenshot({ path: `${folder}/${name}-${String(index).padStart(2, "0")}.png` });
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
    expect(seen).toHaveLength(22);
  });
}
