import config from "../playwright.config.ts";

export default {
  ...config,
  testDir: ".",
  testMatch: "*.bench.js",
  workers: 1,
  fullyParallel: false,
  timeout: 600_000,
  // Times are taken in a browser as players have it, without the switches that shorten the tests.
  use: { ...config.use, launchOptions: { ...config.use.launchOptions, args: [] } },
};
