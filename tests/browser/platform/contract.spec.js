import { readFile } from "node:fs/promises";
import { expect, test } from "../support/table.js";

async function askForSelftest(table) {
  const [gm] = await table.openDemo();
  const before = await table.control("world");
  await table.say("GM", "/lok selftest");
  await expect(gm.getByText("Run it now?")).toBeVisible();
  return { gm, before };
}

/** Confirms the self-test's dialog, and returns the report's line for each check. */
async function runSelftest(table, gm) {
  await gm.getByRole("button", { name: "Yes" }).click();
  const report = await gm.getByRole("textbox", { name: "Self-test report" }).inputValue({ timeout: 45_000 });
  await table.idle();
  return report.split("\n\n")[1].split("\n");
}

const failures = (lines) => lines.filter((line) => !line.startsWith("ok "));

test("every contract check passes, is documented, and leaves the world as it was", async ({ table }) => {
  const { gm, before } = await askForSelftest(table);
  const lines = await runSelftest(table, gm);
  expect(failures(lines)).toEqual([]);
  expect(await table.control("world")).toEqual(before);

  const page = await readFile(new URL("../../../docs/foundry.md", import.meta.url), "utf8");
  const documented = [...page.matchAll(/^\| `([a-z-]+)` +\|/gm)].map(([, id]) => id);
  expect(documented.sort()).toEqual(lines.map((line) => line.slice("ok ".length)).sort());
});

test("checks that fail half-way are reported, and still leave nothing behind", async ({ table }) => {
  const { gm, before } = await askForSelftest(table);
  for (const documentName of ["Token", "Combatant", "Folder"])
    await table.control("fault", "GM", "refuse", { documentName });
  const failed = failures(await runSelftest(table, gm));
  expect(failed.map((line) => line.split(":")[0])).toEqual([
    "FAIL token-actors",
    "FAIL combat-hooks",
    "FAIL world-packs",
  ]);
  await expect(gm.getByText("Checks that failed: 3.")).toBeVisible();
  expect(await table.control("world")).toEqual(before);
});

test("one click copies a report with the build, the modules, and what a failed check expected and got", async ({
  table,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { gm } = await askForSelftest(table);
  await table.run("GM", () => {
    game.modules.set("on", { id: "dice-so-nice", version: "6.0.1", active: true });
    game.modules.set("off", { id: "sleeper", version: "1.0.0", active: false });
    game.i18n.format = (key, data) => game.i18n.localize(key, data).replace("<&>", "escaped");
  });
  await table.control("fault", "GM", "refuse", { documentName: "Token" });
  await runSelftest(table, gm);
  await gm.getByRole("button", { name: "Copy report" }).click();
  await expect.poll(() => table.notices("GM")).toContain("The report is on the clipboard.");

  const report = await page.evaluate(() => navigator.clipboard.readText());
  expect(report).toMatch(/^land-of-karn [\d.]+ on Foundry 14 /);
  expect(report).toContain("Modules: dice-so-nice 6.0.1\n");
  expect(report).toMatch(/^FAIL text: .*expected .*<&>.*, got .*escaped/m);
  expect(report).toMatch(/^FAIL token-actors: expected .+, got .+/m);
});

test("the self-test accepts a Foundry that refuses a repeated id", async ({ table }) => {
  const { gm } = await askForSelftest(table);
  await table.run("GM", () => {
    const create = ChatMessage.create.bind(ChatMessage);
    ChatMessage.create = (data, options) =>
      game.messages.has(data._id) ? Promise.reject(new Error("That id is taken.")) : create(data, options);
  });
  expect(failures(await runSelftest(table, gm))).toEqual([]);
});

test("the self-test writes nothing unless the GM agrees", async ({ table }) => {
  const { gm } = await askForSelftest(table);
  const requests = await table.control("requests");
  await gm.getByRole("button", { name: "No", exact: true }).click();
  await table.idle();
  expect(await table.control("requests")).toBe(requests);
});
