import { expect, test } from "vitest";
import { readDamageFormula } from "../../../src/formats/damage-formula.ts";
import { SkillIndex } from "../../../src/formats/skill-index.ts";
import { actorDocuments } from "../../../tools/packs/sample-actors.ts";
import { readStarterGear } from "../../../tools/packs/starter-gear.ts";
import { readStarterSkills } from "../../../tools/packs/starter-skills.ts";

const starter = await readStarterSkills();
const characters = await actorDocuments("sample-characters", "character", starter);
const npcs = await actorDocuments("sample-npcs", "npc", starter);

const strikesAmong = (skills) => skills.filter(({ system }) => system.use === "strike").map(({ system }) => system.key);
const weaponsAmong = (items) => items.filter(({ type = "gear", system }) => type === "gear" && system.damage);

test("every starter weapon has a plain formula, and a starter strike that wields it", async () => {
  const weapons = weaponsAmong(await readStarterGear());
  expect(weapons).not.toEqual([]);
  for (const { name, system } of weapons) {
    expect(readDamageFormula(system.damage).value, name).toBe(system.damage);
    expect(strikesAmong(starter), name).toContain(system.skill);
  }
});

test.each([...characters, ...npcs])("$name has attributes, a race, coins and a weapon to use", ({ system, items }) => {
  expect(Object.keys(system.attributes)).toHaveLength(6);
  expect(system.race).not.toBe("");
  expect(system.ledger.start.changes.map(({ type }) => type)).toContain("silver");
  const weapons = weaponsAmong(items);
  expect(weapons).not.toEqual([]);
  for (const weapon of weapons) expect(strikesAmong(items)).toContain(weapon.system.skill);
});

test.each(characters)("$name has every Basic Combat Skill", ({ items }) => {
  const basic = (skills) =>
    skills.filter(({ system }) => system.group === "Basic Combat Skills").map(({ name }) => name);
  expect(basic(items).sort()).toEqual(basic(starter).sort());
});

test("Hardiness keeps the key that it was released with, so Endurance still finds it", () => {
  expect(new SkillIndex(starter).find("Endurance")).toMatchObject({ name: "Hardiness", system: { key: "endurance" } });
});
