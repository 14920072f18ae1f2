import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { button, lastCard, numbers, setSetting, windowOf } from "../support/party.js";
import { expect, test } from "../support/table.js";

const FOLDER = "/games/land%20of%20karn/";
/** All that the least of hosts knows. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves the built demo from a sub-folder, and nothing else. A file that is missing is an error on the page. */
async function serveDemo() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const path = pathname.slice(FOLDER.length) || "index.html";
    const file = join(process.env.LOK_DIST || "dist", "demo", path);
    const body = pathname.startsWith(FOLDER) && (await readFile(file).catch(() => false));
    if (!body) return response.writeHead(404).end();
    return response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, server };
}

test("from a sub-folder of a plain web host, the first page opens the sheet and offers three things to try", async ({
  table,
  page,
}) => {
  const { url, server } = await serveDemo();
  page.on("close", () => server.close());
  table.url = url;
  const [gm, p1] = await table.openDemo();
  await expect(windowOf(p1, "Character: Maglosh")).toBeInViewport({ ratio: 1 });
  const portraits = await gm.locator(".token > img").evaluateAll((all) => Promise.all(all.map((img) => img.decode())));
  expect(portraits).toHaveLength(7);
  const { violations } = await new AxeBuilder({ page }).options({ iframes: false }).analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);

  await table.showTab("P1", "Actors");
  await button(page, /^Learn from a roll/).dblclick();
  await button(windowOf(p1, "Maglosh learns"), "+1, to 81").click();
  await expect(lastCard(table, "P1")).toContainText("Horse Riding 80 → 81");
  await expect(table.cards("P1")).toHaveCount(1);

  await button(page, /^Ask the party/).click();
  await expect(lastCard(table, "GM")).toContainText(/Notice.*Hidden: −10/s);
  await expect(button(lastCard(table, "P1"), "Roll")).toBeVisible();

  await table.control("leave", "GM");
  await button(page, /^Fend off a goblin/).click();
  await expect(lastCard(table, "P1")).toContainText(/Goblin A.*Knife/s);
  await expect(button(lastCard(table, "P1"), /^Defend/)).toBeVisible();

  await button(p1, "Learn skills").click();
  await expect(windowOf(p1, "Learn skills")).toContainText("Swimming");
  await table.openDemo();
  await expect(windowOf(table.seat("P1"), "Character: Maglosh")).toBeVisible();
  expect(await numbers(table)).toMatchObject({ "Horse Riding": 81 });
});

/** Whether the middle of a card's first line is on the screen, with nothing over it. */
async function isInSight(card) {
  const heading = card.locator("h4");
  await expect(heading).toBeInViewport({ ratio: 1 });
  return heading.evaluate((element) => {
    const { left, top, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + 4, top + height / 2));
  });
}

for (const { width, height, seats } of [
  { width: 375, height: 667, seats: ["P1"] },
  { width: 1024, height: 700, seats: ["P1", "GM"] },
]) {
  test(`at ${width} × ${height}, each thing to try shows its card, and so does a reload`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    await table.openDemo();
    await setSetting(table, "rewardPopup", false, "P1");
    for (const thing of [/^Ask the party/, /^Learn from a roll/, "reload", /^Fend off a goblin/]) {
      await (thing === "reload" ? table.openDemo() : button(page, thing).click());
      await table.idle();
      if (thing === "reload") await page.locator("[aria-label=P1]").scrollIntoViewIfNeeded();
      for (const seat of seats) await expect.poll(() => isInSight(lastCard(table, seat)), `${thing}`).toBe(true);
    }
  });
}

test("a second tab takes the world over, and the first says so and overwrites nothing", async ({ table, page }) => {
  await table.openDemo();
  await table.say("P1", "From the first tab");
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  const second = await page.context().newPage();
  await second.goto(table.url);
  await expect(page.getByRole("alert")).toContainText("open in another tab");
  await second.frame({ name: "P1" }).evaluate(() => ChatMessage.create({ content: "From the second tab" }));
  await second.goto("about:blank");

  await Promise.all([page.waitForEvent("load"), button(page, "Play here instead").click()]);
  await table.idle();
  await expect(table.cards("P1")).toContainText(["From the first tab", "From the second tab"]);
});
