// Faults of living in someone else's program: imports and updates, commands as the host delivers them, and themes.
import { AxeBuilder } from "@axe-core/playwright";
import { call, lastCard, numbers, openSheet, seatParty, setSetting } from "./support/party.js";
import { expect, test } from "./support/table.js";

function listOf50(costOfCook) {
  const rows = Array.from({ length: 49 }, (_, index) => `Craft ${index + 1},3,20`);
  return ["Name,Cost,Start", `Cook,${costOfCook},25`, ...rows].join("\n");
}

const importList = (table, text) => table.as("GM", (list) => game.lok.importSkills(list), text);

test("importing a list again changes only what changed, and the list survives a system update", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  await importList(table, listOf50(4));
  await call(table, "P1", "Maglosh", "learn", "Craft 1");
  const before = await table.control("world");

  expect(await importList(table, listOf50(5))).toEqual({ added: 0, changed: 1, unchanged: 49 });
  const after = await table.control("world");
  const [[cookBefore, ...restBefore], [cookAfter, ...restAfter]] = [before, after].map(
    ({ packs }) => packs[0].documents,
  );
  expect(restAfter).toHaveLength(49);
  expect(restAfter).toEqual(restBefore);
  expect(cookAfter).toMatchObject({ _id: cookBefore._id, system: { ...cookBefore.system, cost: 5 } });
  expect(after.actors).toEqual(before.actors);

  // Loading a world reads the system's own packs afresh from its folder, as an update does.
  await table.control("load", after);
  expect(after.packs.map(({ metadata }) => metadata.packageType)).toEqual(["world"]);
  expect(await importList(table, listOf50(5))).toEqual({ added: 0, changed: 0, unchanged: 50 });
  await call(table, "P1", "Maglosh", "learn", "Craft 2");
  expect(await numbers(table)).toMatchObject({ "Craft 2": 20, esp: 4 });
});

test("a command wrapped in a paragraph is the same as plain text, and other commands pass through", async ({
  table,
}) => {
  await seatParty(table, "GM", "P1");
  await table.dice(71, 71);
  for (const line of ["/lok roll Cook -10 salt & smoke", "<p>/lok roll&nbsp;Cook -10 salt &amp; smoke</p>"]) {
    await table.as(
      "P1",
      async (text) => {
        await ui.chat.processMessage(text);
      },
      line,
    );
  }
  const [plain, wrapped] = await table.as("P1", () => game.messages.map((message) => message.toObject().system));
  expect(plain).toMatchObject({ key: "cook", modifiers: [{ label: "salt & smoke", value: -10 }] });
  expect(wrapped).toEqual(plain);

  await table.as("P1", () => {
    window.heard = [];
    Hooks.on("chatMessage", (_log, message) => !(/^<p>\/(loki|weather)/.test(message) && window.heard.push(message)));
  });
  for (const line of ["/loki tricks", "/weather /lok", "/r 1d6", "I typed /lok roll Cook"]) await table.say("P1", line);
  expect(await table.as("P1", () => window.heard)).toEqual(["<p>/loki tricks</p>", "<p>/weather /lok</p>"]);
  await expect(table.cards("P1")).toHaveCount(4);
  await expect(lastCard(table, "P1")).toContainText("I typed /lok roll Cook");
  expect(await table.notices("P1")).toEqual([]);
});

/** The elements outside `.lok` whose style changes without our stylesheet, and whether any inside did. */
function restyled(seat) {
  return seat.evaluate(() => {
    // A box that holds a card grows with it, so sizes are left out.
    const isSize = /^(height|width|(block|inline)-size|.*-origin|top|bottom|inset-block.*|grid-template-rows)$/;
    const styleOf = (element) => {
      const style = getComputedStyle(element);
      return [...style]
        .filter((name) => !isSize.test(name))
        .map((name) => style.getPropertyValue(name))
        .join();
    };
    const elements = [document.documentElement, ...document.querySelectorAll("body, body *:not(.lok *)")];
    const { sheet } = document.querySelector("#system-styles");
    const styled = elements.map(styleOf);
    sheet.disabled = true;
    const changed = elements.filter((element, index) => styleOf(element) !== styled[index]);
    sheet.disabled = false;
    const outside = changed.filter((element) => !element.closest(".lok"));
    return {
      outside: outside.map((element) => element.cloneNode().outerHTML),
      inside: changed.length > outside.length,
    };
  });
}

test("in light and dark our text is legible, and our stylesheet changes nothing outside .lok", async ({
  table,
  page,
}) => {
  test.slow();
  const [gm] = await seatParty(table, "GM");
  await setSetting(table, "rewardPopup", false);
  await table.dice(3, 48, 91, 97);
  for (let rolls = 0; rolls < 4; rolls++) await call(table, "GM", "Maglosh", "rollSkill", "Horse Riding");
  await table.say("GM", "Just talk");
  await openSheet(table, "GM");

  for (const theme of ["light", "dark"]) {
    await table.as(
      "GM",
      async (name) => {
        await game.settings.set("playground", "theme", name);
      },
      theme,
    );
    const axe = new AxeBuilder({ page }).include(['iframe[name="GM"]', ".lok"]).withRules(["color-contrast"]);
    const { violations, passes } = await axe.analyze();
    expect(
      violations.flatMap(({ nodes }) => nodes.map(({ html }) => html)),
      theme,
    ).toEqual([]);
    expect(passes[0].nodes.length, "texts measured").toBeGreaterThan(20);
    expect(await restyled(gm), theme).toEqual({ outside: [], inside: true });
  }
});
