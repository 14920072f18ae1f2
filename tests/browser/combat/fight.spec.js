import { armed, ARMED_GOBLIN, gear, giveItems, hpOf, seatArmedParty, target, uuidOf } from "../support/fight.js";
import {
  addActor,
  button,
  call,
  combat,
  lastCard,
  openTab,
  rowOf,
  setUpFight,
  skillButton,
  windowOf,
} from "../support/party.js";
import { expect, test } from "../support/table.js";
import { updateToken } from "../support/tokens.js";

const GOBLIN_TOKEN = ["Goblin", { linked: false }];
const defense = (name, type, start) => ({ name, type, system: { start, use: "defense" } });

test("a strike, its defense, its damage and applying it take four clicks", async ({ table }) => {
  await seatArmedParty(table, "GM", "P1");
  const [, goblin, twin] = await setUpFight(table, ["Maglosh", GOBLIN_TOKEN, GOBLIN_TOKEN]);
  const sheet = await openTab(table, "P1", "Combat");
  await target(table, "P1", goblin);

  await table.dice(14, 50, 6, 5);
  await skillButton(sheet, "Sword").click();
  const strike = (user) => table.cards(user).filter({ hasText: "Maglosh strikes Goblin" });
  await expect(strike("P1").getByRole("button")).toHaveText(["Roll damage"]);
  await button(strike("GM"), "Defend").click();
  await expect(strike("P1")).toContainText("Dodge 7 · The strike is higher");
  await expect(lastCard(table, "P1")).toContainText("Defense 7 against Maglosh's strike 16");
  await button(strike("P1"), "Roll damage").click();
  await expect(lastCard(table, "GM").getByLabel("Reduction for Goblin")).toHaveValue("2");
  await expect(lastCard(table, "P1").getByRole("listitem")).toHaveText("Goblin 1 Dodge 7 · The strike is higher");
  await button(lastCard(table, "GM"), "Apply").click();

  await expect(rowOf(lastCard(table, "GM"), "Goblin")).toContainText("7 − 2 · HP 37 → 32");
  await expect(rowOf(lastCard(table, "P1"), "Goblin")).toHaveText(/is higher\s+applied/);
  expect(await hpOf(table, uuidOf(goblin), uuidOf(twin), "Goblin")).toEqual([32, 37, 37]);
  expect(await table.seat("P1").locator("#chat").innerText()).not.toMatch(/\b(37|32)\b|HP|less/);
});

test("four characters fight six unlinked goblins for five rounds, with nothing typed and no sheet opened", async ({
  table,
}) => {
  test.slow();
  const [gm, p1] = await table.open("GM", "P1");
  const names = ["Maglosh", "Hild", "Tessaly", "Osric"];
  for (const name of names)
    await addActor(table, armed(name, [...armed(name).items.slice(-1), gear("Coat", { armour: 1 })]), "P1");
  await addActor(table, ARMED_GOBLIN);
  const tokens = await setUpFight(table, [...names, ...Array.from({ length: 6 }, () => GOBLIN_TOKEN)]);
  const hp = tokens.map((_token, index) => (index < 4 ? 30 : 37));

  /** The buttons are pressed from within the page, as the two tabs of the sidebar cannot be on show at once. */
  async function press(locator) {
    await locator.dispatchEvent("click");
    await table.idle();
  }
  async function attack(from, to, die) {
    const [striker, defender] = from < 4 ? ["P1", "GM"] : ["GM", "P1"];
    await target(table, striker, tokens[to]);
    await table.dice(15, ...(from < 4 ? [50] : []));
    await press((from < 4 ? p1 : gm).locator(".combatant").nth(from).locator(".lok-strikes button"));
    const id = await lastCard(table, striker).getAttribute("data-message-id");
    const strike = (user) => table.seat(user).locator(`#chat [data-message-id="${id}"]`);
    await table.control("clearDice");
    await table.dice(3);
    await press(strike(defender).locator("[data-click=defend]"));
    await table.dice(die);
    await press(strike(striker).locator("[data-click=damage]"));
    await press(lastCard(table, defender).locator("[data-click=apply]"));
    hp[to] -= from < 4 ? die + 2 - 2 : die - 1;
  }

  for (let round = 0; round < 5; round++) {
    for (const turn of [0, 1]) {
      const step = round * 2 + turn;
      await attack(step % 4, 4 + (step % 6), 1 + (step % 8));
      await attack(4 + (step % 6), (step + 1) % 4, 1 + (step % 4));
    }
    await combat(table, "nextRound");
  }

  expect(await hpOf(table, ...names, ...tokens.slice(4).map(uuidOf), "Goblin")).toEqual([...hp, 37]);
  await expect(gm.locator(".lok-sheet")).toHaveCount(0);
  await expect(p1.locator(".combatant").nth(4).locator(".lok-strikes button")).toHaveCount(0);
  await expect(table.cards("P1").filter({ hasText: "1 CSP on 25 or less" })).toHaveCount(5);
});

test("the Defend window shows the strike and every defense, takes modifiers, and remembers the choice", async ({
  table,
}) => {
  const [, p1] = await seatArmedParty(table, "GM", "P1");
  await giveItems(table, "Maglosh", defense("Parry", "combatSkill", 3), defense("Shield Wall", "skill", 55));
  const [maglosh, goblin] = await setUpFight(table, ["Maglosh", GOBLIN_TOKEN]);
  await target(table, "GM", maglosh);
  const window = windowOf(p1, "Defend against Goblin");
  async function struck() {
    await table.dice(12);
    await call(table, "GM", uuidOf(goblin), "rollCombat", "Knife");
    await button(lastCard(table, "P1"), "Defend").click();
  }

  await struck();
  await expect(window.locator(".lok-heading")).toHaveText("Knife 15");
  await expect(window.locator(".lok-roll")).toHaveText(["Dodge +1", "Parry +3", "Shield Wall 55"]);
  await window.getByLabel("Modifiers", { exact: true }).fill("lots");
  await skillButton(window, "Parry").click();
  await expect(window).toBeVisible();
  await window.getByLabel("Modifiers", { exact: true }).fill("+2 cover");
  await table.dice(11, 50);
  await skillButton(window, "Parry").dblclick();
  await expect(lastCard(table, "GM")).toContainText(
    /\+2 cover.*Defense 16 against Goblin's strike 15.*defense is higher/s,
  );
  await expect(table.cards("GM")).toHaveCount(2);

  await struck();
  await expect(window.locator(".lok-roll").first()).toHaveText("Parry used last +3");
  await table.dice(21);
  await skillButton(window, "Shield Wall").click();
  await expect(lastCard(table, "GM")).toContainText(/Success.*Against Goblin's strike 15/s);
  await expect(lastCard(table, "GM")).not.toContainText("higher");
});

test("a percentage strike can be defended, and nothing is compared", async ({ table }) => {
  await seatArmedParty(table, "GM", "P1");
  await giveItems(table, "Maglosh", {
    name: "Sling",
    type: "skill",
    system: { start: 50, use: "strike", damage: "1d4" },
  });
  const [, goblin] = await setUpFight(table, ["Maglosh", GOBLIN_TOKEN]);
  await target(table, "P1", goblin);
  await table.dice(31, 50);
  await call(table, "P1", "Maglosh", "rollSkill", "Sling");
  await expect(button(lastCard(table, "P1"), "Roll damage")).toBeVisible();
  await table.control("latency", 150);
  await table.dice(9);
  const defend = button(lastCard(table, "GM"), "Defend");
  await defend.evaluate((element) => [element.click(), element.click()]);
  await table.idle();
  await expect(table.cards("P1")).toHaveCount(2);
  await expect(lastCard(table, "P1")).toContainText(/Total 10.*Against Maglosh's strike Success/s);
  await expect(lastCard(table, "P1")).not.toContainText("higher");
});

test("a hidden target, and a hidden striker, are named to no player", async ({ table }) => {
  const [, p1] = await seatArmedParty(table, "GM", "P1");
  const [maglosh, lurker] = await setUpFight(table, ["Maglosh", ["Goblin", { linked: false, hidden: true }]]);
  await updateToken(table, lurker, { name: "Lurker", hidden: true });
  await target(table, "GM", lurker);
  await call(table, "GM", "Maglosh", "rollCombat", "Sword");
  await button(table.cards("GM").first(), "Defend").click();
  await button(table.cards("GM").first(), "Roll damage").click();
  await button(lastCard(table, "GM"), "Apply").click();
  await target(table, "GM", maglosh);
  await call(table, "GM", uuidOf(lurker), "rollCombat", "Knife");
  await button(lastCard(table, "GM"), "Roll damage").click();
  await button(lastCard(table, "GM"), "Apply").click();
  await table.say("GM", "/lok damage 2 @Lurker");
  await table.say("GM", "/lok rest @Lurker @Maglosh");
  await openTab(table, "P1", "History");
  await expect(p1.locator(".lok-history")).toContainText("Damage");
  expect(await p1.content()).not.toMatch(/Lurker|Rusty knife/);
});
