import config from "../playwright.config.ts";

export default { ...config, testDir: ".", testMatch: "*.bench.js", workers: 1, fullyParallel: false, timeout: 600_000 };
