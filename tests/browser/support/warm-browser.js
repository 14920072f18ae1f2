// Starting a browser process and loading the playground into it takes longer than most tests do. So each test gets a
// new page, in a context and a process that its worker keeps.
import { test as base } from "@playwright/test";
import { servePlayground } from "../../../playground/serve.ts";

export const test = base.extend({
  playgroundUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await servePlayground({ distDir: process.env.LOK_DIST || "dist", port: 0, mayCache: true });
      await use(server.url);
      await server.close();
    },
    { scope: "worker" },
  ],

  /** With `--process-per-site`, every later page shares this one's process, and the scripts that it has compiled. */
  anchorPage: [
    async ({ browser, playgroundUrl }, use) => {
      const context = await browser.newContext();
      const page = await context.newPage();
      await page.goto(`${playgroundUrl}systems/land-of-karn/system.json`);
      await use(page);
      await context.close();
    },
    { scope: "worker" },
  ],

  /** Leaves no page, stored setting or permission for the next test. */
  context: async ({ anchorPage }, use) => {
    const context = anchorPage.context();
    await use(context);
    for (const page of context.pages()) if (page !== anchorPage) await page.close();
    await anchorPage.evaluate(() => localStorage.clear());
    await context.clearPermissions();
  },

  /** The context was made before the test, so it does not have the test's own viewport. */
  page: async ({ page, viewport }, use) => {
    await page.setViewportSize(viewport);
    await use(page);
  },
});
