import config from "../../playwright.config.ts";

export default { ...config, testDir: ".", testMatch: "*.record.js", workers: 1, timeout: 600_000 };
