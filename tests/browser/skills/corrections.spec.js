import { fillAndTab } from "../support/fields.js";
import {
  addActor,
  button,
  call,
  entriesWithCause,
  lastNotice,
  numbers,
  openTab,
  seatParty,
  spoilNext,
  traffic,
  windowOf,
} from "../support/party.js";
import { importList, openListed } from "../support/skill-list.js";
import { expect, test } from "../support/table.js";

const LIST = "Name,Cost,Start,Max\nRiddles,2,20,90\nTongue (any),2,20,90\nKnots,1,10,";
const CORRECTED = "Name,Key,Cost,Start,Max\nPuzzles,riddles,7,35,INT x2\nSpeech (any),tongue-any,2,20,90";

const update = (table, options, user = "GM") => table.as(user, (given) => game.lok.updateOwnedSkills(given), options);

function copyOf(table, key, actor = "Maglosh") {
  return table.as(
    "GM",
    ([who, wanted]) => {
      const { name, system } = (game.actors.getName(who) ?? fromUuidSync(who)).skill(wanted);
      return { name, cost: system.cost, max: system.max, natural: system.natural };
    },
    [actor, key],
  );
}

async function seatRiddler(table) {
  const seats = await seatParty(table, "GM", "P1");
  await importList(table, LIST);
  await call(table, "P1", "Maglosh", "learn", "Riddles");
  return seats;
}

test("after an import the GM is told, previews the update, and no level or pool moves", async ({ table }) => {
  const [gm] = await seatRiddler(table);
  await call(table, "P1", "Maglosh", "learn", "Tongue (Elven)");
  await call(table, "GM", "Maglosh", "setLevel", "Riddles", 75);
  await call(table, "GM", "Maglosh", "setAttribute", "INT", 30);
  await table.say("GM", "/lok import");
  const importer = windowOf(gm, "Import a skill list");
  await importer.getByRole("textbox").fill(CORRECTED);
  await button(importer, "Import").click();
  await expect(importer).toContainText("2 owned skills differ from the list.");
  await button(importer, "Review and update").click();

  const updater = windowOf(gm, "Update owned skills");
  await expect(updater.getByRole("listitem")).toHaveText([
    "Riddles, Name: Riddles → Puzzles",
    "Riddles, Cost: 2 → 7",
    "Tongue (Elven), Name: Tongue (Elven) → Speech (Elven)",
  ]);
  await button(updater, "Update").dblclick();
  await expect(updater).toContainText("Skills updated: 2. Actors and tokens: 1.");
  expect(await copyOf(table, "riddles")).toEqual({ name: "Puzzles", cost: 7, max: 90, natural: 75 });
  await expect(button(updater, "Update")).toBeDisabled();

  await updater.getByLabel("Update maxima too").check();
  await expect(updater.getByRole("listitem")).toHaveText(["Puzzles, Maximum: 90 → 60"]);
  await button(updater, "Update").click();
  await expect(importer).not.toContainText("differ");
  expect(await copyOf(table, "riddles")).toMatchObject({ max: 60, natural: 75 });
  expect(await numbers(table)).toMatchObject({ esp: 6, "Speech (Elven)": 20 });
  expect(await entriesWithCause(table, "edit")).toHaveLength(2);
  await expect(await openTab(table, "P1", "History")).toContainText(/Cost: 2 → 7.*Updated from the skill list/s);
  await expect(update(table, {}, "P1")).rejects.toThrow("Only a GM");
});

test("an edit in the world's list is offered on its sheet, and reaches unlinked tokens", async ({ table }) => {
  const [gm] = await table.open("GM");
  await importList(table, LIST);
  const wolf = await addActor(table, { name: "Wolf", type: "npc" });
  await call(table, "GM", "Wolf", "learn", "Riddles");
  const [plain, edited, taught] = [
    await table.control("placeToken", wolf, { linked: false }),
    await table.control("placeToken", wolf, { linked: false }),
    await table.control("placeToken", wolf, { linked: false }),
  ].map(({ actorUuid }) => actorUuid);
  await table.run("GM", (uuid) => fromUuidSync(uuid).skill("Riddles").update({ "system.max": 50 }), edited);
  await call(table, "GM", taught, "learn", "Knots");

  const sheet = await openListed(table, "Riddles");
  await fillAndTab(sheet.getByLabel("Cost"), "5");
  await expect(sheet).toContainText("2 owned skills differ from the list.");
  expect(await lastNotice(table, "GM")).toContain("2 owned skills now differ");
  await importList(table, "Name,Cost\nKnots,3");
  expect(await lastNotice(table, "GM")).toContain("1 owned skill now differs");

  await button(sheet, "Review and update").click();
  await expect(windowOf(gm, "Update owned skills")).toContainText("Skills to update: 3. Actors and tokens: 3.");
  expect(await traffic(table, async () => expect(await update(table)).toEqual({ actors: 3, skills: 3 }))).toMatchObject(
    {
      requests: 6,
    },
  );
  expect(await copyOf(table, "riddles", plain)).toMatchObject({ cost: 5, max: 90 });
  expect(await copyOf(table, "riddles", edited)).toMatchObject({ cost: 5, max: 50 });
  expect(await copyOf(table, "knots", taught)).toMatchObject({ cost: 3 });
  expect(await traffic(table, () => update(table))).toMatchObject({ requests: 0 });
});

for (const [documentName, left] of [
  ["Item", 1],
  ["Actor", 0],
]) {
  test(`after a refused write of an ${documentName}, running it again does only what is left`, async ({ table }) => {
    await seatRiddler(table);
    await addActor(table, { name: "Zed", type: "npc" });
    await call(table, "GM", "Zed", "learn", "Riddles");
    await importList(table, CORRECTED);
    await spoilNext(table, "GM", "refuse", documentName);
    await expect(update(table)).rejects.toThrow("not fully saved for Maglosh");
    table.takeErrors();
    expect(await copyOf(table, "riddles", "Zed")).toMatchObject({ cost: 7 });
    expect(await entriesWithCause(table, "edit")).toEqual([]);

    expect(await update(table)).toEqual({ actors: left, skills: left });
    expect(await update(table)).toEqual({ actors: 0, skills: 0 });
    expect(await copyOf(table, "riddles")).toMatchObject({ name: "Puzzles", cost: 7 });
    expect(await entriesWithCause(table, "edit")).toMatchObject([{ changes: [{ field: "name" }, { field: "cost" }] }]);
  });
}
