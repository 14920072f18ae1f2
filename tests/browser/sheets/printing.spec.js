import { readStarterSkills } from "../../../tools/packs/starter-skills.ts";
import { addActor, button, call, GOBLIN, openSheet, seatParty, windowOf } from "../support/party.js";
import { expect, test } from "../support/table.js";

const LONG = "Bartholomew <i>Aldous</i> Featherstonehaugh-Cholmondeley the Younger, of Upper Karn";

async function openPaper(table, user, actor) {
  await button(await openSheet(table, user, actor), "Print this sheet").click();
  const preview = windowOf(table.seat(user), "Print: ");
  const paper = preview.frameLocator("iframe");
  await expect(paper.locator("h1")).toBeVisible();
  return { preview, paper };
}

test("a paper sheet has the numbers of play, follows the actor, and prints only itself", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await table.run("GM", async () => {
    const maglosh = game.actors.getName("Maglosh");
    await maglosh.update({ system: { race: "Human", gmNotes: "Cursed", attributes: { int: 55 }, "hp.value": 7 } });
    await maglosh.createEmbeddedDocuments("Item", [
      { name: "Long sword", type: "gear", system: { equipped: true, damage: "1d8+2", skill: "sword" } },
      { name: "Coat", type: "gear", system: { equipped: true, armour: 2 } },
      { name: "Torches", type: "gear", system: { quantity: 3 } },
    ]);
    const changes = [{ key: "system.skillMods.cook", type: "add", value: 20, phase: "initial" }];
    await maglosh.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed", system: { changes } }]);
  });
  const { preview, paper } = await openPaper(table, "P1", "Maglosh");
  await call(table, "GM", "Maglosh", "award", "silver", 65);
  const body = paper.locator("body");
  for (const text of [
    /HP\s*7 \/ 10.*Armour\s*2.*ESP\s*10.*CSP\s*0.*Coins\s*3 gold 5 silver/s,
    /Intelligence\s*55.*Resistance\s*40/s,
    /Sword\s*\+2\s*\/ \+6\s*Long sword 1d8\+2 · \+1 costs 2 CSP/,
    /Cook\s*80%\s*\/ 98\s*natural 60 · Baking \+10/,
    /Torches ×3\s*stowed/,
    /Blessed\s*Cook \+20/,
    /may be 1 ESP/,
  ])
    await expect(body).toContainText(text);
  await expect(body).not.toContainText(/Cursed|MEP/);

  await preview.locator("iframe").evaluate(({ contentWindow: frame, contentDocument: page }) => {
    frame.addEventListener("beforeprint", () => (page.body.dataset.printed = page.title));
  });
  await button(preview, "Print or save as PDF").click();
  await expect(body).toHaveAttribute("data-printed", "Maglosh");

  await table.run("GM", () => game.actors.getName("Maglosh").delete());
  await expect(preview).toHaveCount(0);

  await addActor(table, GOBLIN);
  const goblin = (await openPaper(table, "GM", "Goblin")).paper.locator("body");
  await expect(goblin).toContainText(/Knife\s*\+3/);
  await expect(goblin).not.toContainText(/ESP|CSP/);
});

test("a sample fits one page, and 60 skills with long names fit two, on A4 and Letter", async ({ table, context }) => {
  const [gm] = await table.open("GM");
  await button(gm, "Add the sample characters").click();
  const starter = (await readStarterSkills()).filter(({ name }) => !name.includes("(any)"));
  const skills = [...starter.slice(0, 42), ...starter.slice(-15)].map(({ name }) => name);
  const lores = [1, 2, 3].map((n) => `"Lore (the Supercalifragilisticexpialidocious Dynasties of Old Karn, ${n})" 77`);
  const gear = Array.from({ length: 20 }, (_, n) => `${n + 1} "Very well travelled and much mended saddlebags"`);
  const text = `"${LONG}": HP 147/152, MEP 12, CP 4, 1234 gold, 5 silver
Race: Half-elf of the Western Marches
Skills: ${[...skills, ...lores].join(", ")}
Gear: ${gear.join(", ")}`;
  await table.run("GM", (block) => game.lok.importActors(block, { type: "character" }), text);

  const printer = await context.newPage();
  for (const [name, pages] of [
    ["Maglosh", 1],
    [LONG, 2],
  ]) {
    const { preview, paper } = await openPaper(table, "GM", name);
    await expect(paper.locator("h1")).toHaveText(name);
    await printer.setContent(await preview.locator("iframe").getAttribute("srcdoc"));
    for (const format of ["A4", "Letter"]) {
      const folder = process.env.LOK_SCREENSHOTS;
      const pdf = await printer.pdf({ format, ...(folder && { path: `${folder}/paper-${pages}-${format}.pdf` }) });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), `${name} on ${format}`).toHaveLength(pages);
    }
    await button(preview, "Close Window").click();
  }
});
