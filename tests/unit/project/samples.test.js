import { readFileSync } from "node:fs";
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

test("Hardiness keeps the key that it was released with, but not its former name", () => {
  expect(new SkillIndex(starter).find("endurance")).toMatchObject({ name: "Hardiness", system: { key: "endurance" } });
  expect(new SkillIndex(starter).find("Endurance")).toBeUndefined();
});

test("a session buys one or two everyday skills, rare ones take saving, and the manual's CP buy about ten", () => {
  const SESSION = 25;
  const costsOf = (skills) => skills.map(({ system }) => system.cost);
  const percentages = starter.filter(({ type }) => type === "skill");
  const everyday = costsOf(percentages.filter(({ system }) => !system.requires.length));
  expect(new Set(everyday.map((cost) => Math.floor(SESSION / cost)))).toEqual(new Set([1, 2]));
  const rare = costsOf(["Surgery", "Weaponsmith", "Keen Memory"].map((name) => new SkillIndex(starter).find(name)));
  expect(Math.min(...rare)).toBeGreaterThan(SESSION);

  const manual = readFileSync(new URL("../../../docs/running.md", import.meta.url), "utf8");
  const suggested = Number(/award (\d+) cp/.exec(manual)[1]);
  const average = everyday.reduce((sum, cost) => sum + cost) / everyday.length;
  expect(Math.round(suggested / average)).toBe(10);
});
