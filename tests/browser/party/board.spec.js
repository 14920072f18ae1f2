import { addActor, button, call, lastCard, numbers, seatParty, traffic, windowOf } from "../support/party.js";
import { expect, test } from "../support/table.js";

const rowOf = (card, name) => card.getByRole("listitem").filter({ hasText: name });

test("asking takes the GM one line and each player one click, and copes with the absent and the unskilled", async ({
  table,
}) => {
  await seatParty(table, "GM", "P1", "P2");
  await addActor(table, { name: "Cade", type: "character" }, "P1");
  await table.control("leave", "P2");
  await table.say("GM", "/lok ask Cook -10 cart hidden -20");
  const [asked, seen] = ["GM", "P1"].map((user) => table.cards(user).first());
  await expect(rowOf(seen, "Bryn")).toContainText("player away");
  await expect(rowOf(seen, "Cade")).toContainText("lacks the skill");
  await expect(seen.getByRole("button")).toHaveCount(1);

  await table.dice(48, 17, 9);
  await button(seen, "Roll").dblclick();
  await expect(rowOf(seen, "Maglosh")).toHaveText(/^\s*Maglosh\s+Success by 2\s*$/);
  await expect(rowOf(asked, "Maglosh")).toContainText("Truly: Failure by 18, target 30");
  await button(rowOf(asked, "Bryn"), "Roll for them").click();
  await expect(rowOf(seen, "Bryn")).toContainText("Success by 3");
  await asked.getByLabel("Number for Cade to try against").fill("15");
  await button(asked, "Try unlearned").click();
  await expect(rowOf(seen, "Cade")).toContainText("Failure by 4");
  await expect(table.cards("P1")).toHaveCount(4);
  expect([(await numbers(table)).Cook, (await numbers(table, "Bryn")).Cook]).toEqual([61, 31]);

  await table.reload("P1");
  await expect(rowOf(table.cards("P1").first(), "Maglosh")).toContainText("Success by 2");
});

test("the board shows who needs no roll, and one click asks the rest, to learn nothing", async ({ table }) => {
  const [gm] = await seatParty(table, "GM", "P1", "P2");
  await table.dice(48, 48);
  await call(table, "GM", "Maglosh", "rollSkill", "Horse Riding");
  await button(gm, "Later").click();
  await table.showTab("GM", "Actors");
  await button(gm, "Party board").click();
  const board = windowOf(gm, "Party board");
  await board.getByLabel("Skill", { exact: true }).fill("coo");
  const cells = (name) => board.getByRole("row", { name }).getByRole("cell");
  await expect(cells("Maglosh")).toHaveText("60,no roll,no roll,rolls,10/10,10/10,10,0,0,1".split(","));
  await expect(cells("Bryn")).toHaveText("30,no roll,rolls,rolls,10/10,10/10,0,0,0,–".split(","));

  await board.getByLabel("Modifiers").fill("+20 practice");
  await board.getByLabel("Teaches nothing").check();
  await button(board, "Ask the rest to roll").click();
  await expect(lastCard(table, "P2").getByRole("listitem")).toHaveText([/Bryn/]);
  await button(lastCard(table, "P2"), "Roll").click();
  await expect(lastCard(table, "P2")).toContainText(/target 50.*teaches nothing/s);
  expect(await numbers(table, "Bryn")).toMatchObject({ Cook: 30 });
});

test("a party award waits for one round trip, and one click undoes it for everyone", async ({ table }) => {
  await seatParty(table, "GM", "P1", "P2");
  const esp = async () => [(await numbers(table)).esp, (await numbers(table, "Bryn")).esp];
  expect(await traffic(table, () => table.say("GM", "/lok award session"))).toEqual({ requests: 3, trips: 1 });
  expect(await esp()).toEqual([35, 25]);
  await expect(lastCard(table, "P1").getByRole("button")).toHaveCount(0);
  await button(lastCard(table, "GM"), "Undo for everyone").click();
  await table.idle();
  expect(await esp()).toEqual([10, 0]);
  expect(await call(table, "P1", "Maglosh", "award", "esp", 5)).toBe("Only a GM can do that.");
});

test("the board awards edited presets to chosen characters, and a recap tells each gain once", async ({ table }) => {
  const [gm] = await seatParty(table, "GM", "P1", "P2");
  await table.say("GM", "/lok recap");
  await table.say("GM", "/lok party");
  const board = windowOf(gm, "Party board");
  await board.getByText("Edit presets").click();
  await board.getByRole("textbox", { name: "Deed" }).fill("7");
  await board.getByLabel("Include Bryn").uncheck();
  await board.getByLabel("Note").fill("Saved the mill");
  await button(board, "Deed 7 ESP").click();
  await expect(lastCard(table, "P1")).toContainText(/Saved the mill.*Maglosh\s+\+7 ESP/s);
  await board.getByLabel("Amount").fill("two");
  await button(board, "Award").click();
  expect((await table.notices("GM")).join()).toContain("Amount: “two” is not a number");
  await board.getByLabel("Amount").fill("2");
  await board.getByRole("combobox", { name: "Points" }).selectOption("csp");
  await button(board, "Award").click();
  await table.idle();

  await table.dice(48);
  await call(table, "P1", "Maglosh", "rollSkill", "Cook");
  await call(table, "P1", "Maglosh", "buyBonus", "Sword");
  await button(board, "Post a recap").click();
  await expect(rowOf(lastCard(table, "P2"), "Maglosh")).toHaveText(
    "Maglosh Cook 60 → 61 Sword +2 → +3 +7 ESP +2 CSP Spent 2 CSP",
  );
  await table.say("GM", "/lok recap");
  await expect(lastCard(table, "P2").getByRole("listitem")).toHaveText([/Nothing new/, /Nothing new/]);
});
