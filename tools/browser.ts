import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** The headless shell comes first, because the tests take little more than half as long in it. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

function usualPlaces(): string[] {
  const { HOME = "", LOCALAPPDATA, PROGRAMFILES, "PROGRAMFILES(X86)": programFiles32 } = process.env;
  if (process.platform === "darwin") {
    return ["/Applications", join(HOME, "Applications")].flatMap((folder) =>
      ["Chromium", "Google Chrome"].map((app) => join(folder, `${app}.app/Contents/MacOS/${app}`)),
    );
  }
  if (process.platform !== "win32") return ["/opt/google/chrome/chrome", "/snap/bin/chromium"];
  return [LOCALAPPDATA, PROGRAMFILES, programFiles32].flatMap((folder) =>
    folder ? ["Chromium", "Google/Chrome"].map((app) => join(folder, app, "Application/chrome.exe")) : [],
  );
}

/** `LOK_CHROMIUM` if it is set; else a Chromium or Chrome on the PATH, in its usual place, or from Playwright. */
export function findBrowser(): string | undefined {
  const { LOK_CHROMIUM, PATH = "" } = process.env;
  if (LOK_CHROMIUM) return LOK_CHROMIUM;
  const folders = PATH.split(delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
}
