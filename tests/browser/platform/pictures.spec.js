import { openSheet, seatParty } from "../support/party.js";
import { expect, test } from "../support/table.js";

const ASSETS = "systems/land-of-karn/assets";

test("imported and pasted items take the starter's picture or their type's, and the font loads", async ({ table }) => {
  const [gm] = await seatParty(table, "GM");
  const pictures = await table.as("GM", async () => {
    await game.lok.importSkills("Name,Type,Start\nCook,percentage,30\nYodel,percentage,10\nHeadbutt,combat,0", {
      lenient: true,
    });
    const [ash] = await game.lok.importActors(
      "Ash: Cook 40, Yodel 20, Headbutt +1, Sneak 30, Language (Elvish) 20\nGear: Lantern, Odd sock",
    );
    await ash.createEmbeddedDocuments("Item", [{ name: "Luck", type: "specialSkill" }]);
    return Object.fromEntries(ash.items.map(({ name, img }) => [name, img]));
  });
  expect(pictures).toEqual({
    Cook: `${ASSETS}/skills/cook.svg`,
    Yodel: `${ASSETS}/types/skill.svg`,
    Headbutt: `${ASSETS}/types/combatSkill.svg`,
    Sneak: `${ASSETS}/skills/sneak.svg`,
    "Language (Elvish)": `${ASSETS}/skills/language-any.svg`,
    Lantern: `${ASSETS}/gear/lantern.svg`,
    "Odd sock": `${ASSETS}/types/gear.svg`,
    Luck: `${ASSETS}/types/specialSkill.svg`,
  });

  await openSheet(table, "GM");
  const loaded = () => [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family);
  await expect.poll(() => gm.evaluate(loaded)).toContain("LoK Alegreya");
});
