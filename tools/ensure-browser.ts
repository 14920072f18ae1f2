import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findBrowser } from "./browser.ts";

/** Ubuntu does not count: its `chromium` package only points to a snap. */
function isRootOnDebian(): boolean {
  const release = "/etc/os-release";
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, "utf8"));
}

if (!findBrowser()) {
  const command = isRootOnDebian()
    ? "apt-get update && apt-get install --yes chromium-headless-shell"
    : "npx playwright install chromium --no-shell";
  console.log(`No Chromium or Chrome was found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

if (!existsSync(findBrowser() ?? "")) {
  console.error("The browser tests need Chromium or Chrome. Install one, or set LOK_CHROMIUM to its path.");
  process.exitCode = 1;
}
