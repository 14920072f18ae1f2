// Starting a browser process and loading the playground into it takes longer than most tests do. So a worker keeps its
// process, its context and, unless a test has done something lasting to it, its page.
import { test as base } from "@playwright/test";
import { servePlayground } from "../../../playground/serve.ts";

/** What would outlive a restart of the playground. */
const LASTING = ["route", "addInitScript", "on", "once", "emulateMedia"];

/** The page that the last test left as it found it. */
let spare;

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
    for (const page of context.pages()) if (page !== anchorPage && page !== spare) await page.close();
    await anchorPage.evaluate(() => localStorage.clear());
    await context.clearPermissions();
  },

  page: async ({ context, viewport }, use, info) => {
    const page = spare ?? (await context.newPage());
    page.isUntouched = true;
    spare = undefined;
    for (const name of LASTING) {
      page[name] = (...args) => ((page.isUntouched = false), Object.getPrototypeOf(page)[name].apply(page, args));
    }
    // The context was made before the test, so it does not have the test's own viewport.
    await page.setViewportSize(viewport);
    await use(page);
    if (page.isUntouched && info.status === "passed" && page.url().includes("world=empty")) spare = page;
  },
});
