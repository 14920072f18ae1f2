// Text that arrives in a paste box all at once, or while the window is busy.
import { button, windowOf } from "../support/party.js";
import { expect, test } from "../support/table.js";

const lines = (line) => Array.from({ length: 30 }, (_, n) => line(n)).join("\n");

async function openBox(table, command, title) {
  const [gm] = await table.open("GM");
  await table.say("GM", command);
  return windowOf(gm, title);
}

for (const [command, title, text, shown] of [
  ["/lok import", "Import a skill list", `Name,Cost\n${lines((n) => `Craft ${n},2`)}`, "New: 30"],
  ["/lok characters", "Paste characters", lines((n) => `Guard ${n}: HP 30\n`), "Guard 29"],
]) {
  test(`${title} draws once for an insertion that the browser announces line by line`, async ({ table }) => {
    const importer = await openBox(table, command, title);
    await table.run("GM", () => {
      window.draws = 0;
      Hooks.on("renderApplicationV2", () => void (window.draws += 1));
    });
    await importer.getByRole("textbox").fill(text);
    await table.idle();
    await expect(importer.getByRole("region", { name: "Preview" })).toContainText(shown);
    expect(await table.as("GM", () => window.draws)).toBe(1);
  });
}

test("a list that is pasted while another is being written keeps its preview, and can be imported", async ({
  table,
}) => {
  const importer = await openBox(table, "/lok import", "Import a skill list");
  await importer.getByRole("textbox").fill("Name,Cost\nRowing,2");
  await expect(importer).toContainText("New: 1");
  await table.control("latency", 200);
  await button(importer, "Import").click();
  await expect(importer.getByRole("progressbar")).toBeVisible();
  await importer.getByRole("textbox").fill("Name,Cost\nRowing,2\nKnots,3\nNets,1");
  await table.idle();
  await table.control("latency", 0);

  await expect(importer).toContainText(/Imported: 1 new.*New: 2.*Unchanged: 1/s);
  await button(importer, "Import").click();
  await expect(importer).toContainText("Imported: 2 new, 0 changed, 1 unchanged");
  await expect(importer).not.toContainText("Imported: 1 new");
});

test("an answer and a player follow a corrected name, and go to no other actor", async ({ table }) => {
  const [gm] = await table.open("GM", "P1");
  await table.say("GM", "/lok characters");
  const importer = windowOf(gm, "Paste characters");
  const box = importer.getByRole("textbox");
  await box.fill("Ida: HP 9\nBat: Bite +1\nBo: HP 8");
  await importer.getByLabel("Bat: Bite").selectOption("gmNotes");
  await importer.getByLabel("Player of Ida").selectOption("P1");
  await box.fill("Ada: HP 9\nBat: Bite +1\nBo: HP 8");
  await expect(importer.getByLabel("Player of Ada")).not.toHaveValue("");
  await expect(importer.getByLabel("Bat: Bite")).toHaveValue("gmNotes");

  await box.fill("Villain: HP 9\nCy: HP 8");
  await expect(importer.getByLabel("Player of Villain")).toHaveValue("");
});

test("text that is corrected while its actors are being created does not make them twice", async ({ table }) => {
  const importer = await openBox(table, "/lok characters", "Paste characters");
  const count = () => table.as("GM", () => game.actors.size);
  const before = await count();
  await importer.getByRole("textbox").fill("Ada: HP 9\nBo: HP 8");
  await table.control("latency", 350);
  await button(importer, "Create characters").click();
  await importer.getByRole("textbox").fill("Ada: HP 19\nBo: HP 8");
  await table.idle();
  await expect(table.seat("GM").getByText("Those actors exist already")).toBeVisible();

  await button(importer, "Create characters").click();
  await expect(importer).toHaveCount(0);
  expect(await count()).toBe(before + 2);
});
