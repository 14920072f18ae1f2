import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/browser.ts";

const executablePath = findBrowser();

// V8's optimising compilers are off, because a test ends before their work pays. A worker's pages share one process
// (tests/browser/support/warm-browser.js). The headless shell can also run in that process, which saves a third.
const args = ["--js-flags=--max-opt=1", "--process-per-site"];
if (executablePath?.includes("headless-shell")) args.push("--single-process");

export default defineConfig({
  testDir: "tests/browser",
  // A test waits for its browser about a third of the time, so three keep two cores busy.
  workers: 3,
  fullyParallel: true,
  // The longest tests start first, so that no core is idle at the end.
  projects: [
    { name: "sweeps", testMatch: "sweeps/*.spec.js" },
    { name: "cases", testIgnore: "sweeps/*.spec.js" },
  ],
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 10_000,
    launchOptions: { executablePath, args },
  },
});
