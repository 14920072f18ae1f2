import { expect, test } from "vitest";
import { SkillIndex } from "../../../src/formats/skill-index.ts";
import { cellOf, COLUMNS } from "../../../src/formats/skill-list/columns.ts";
import { readSkillList } from "../../../src/formats/skill-list/read.ts";
import { writeSkillList } from "../../../src/formats/skill-list/write.ts";
import { readStarterSkills } from "../../../tools/packs/starter-skills.ts";
import { LIBRARY, wordsOf } from "./fixtures.js";

const { skills: stored } = readSkillList(`Name,Type,Group,Cost,Start,Max,Requires,Use,Parts,Description
Sail,Basic Percentage,Sea,7,20,95,,,Storm -20,Canvas and rope.
Cutlass,combat,Sea,2,1,unlimited,Sail 30,strike,,`);
const [sail, cutlass] = stored;
const update = (text) => readSkillList(text, stored, stored);

test("a list of prices alone changes only prices", () => {
  expect(cutlass.system).toMatchObject({ start: 1, max: null, requires: [{ key: "sail", level: 30 }] });
  expect(update("Name,Cost\nSail,9\nCutlass,3").skills).toEqual([
    { ...sail, system: { ...sail.system, cost: 9 } },
    { ...cutlass, system: { ...cutlass.system, cost: 3 } },
  ]);
});

test("a blank cell clears its value, and a new value is checked against those that are kept", () => {
  expect(update("Name,Max\nSail,").skills[0].system).toMatchObject({ max: null, start: 20 });
  expect(update("Name,Start\nSail,99").faults).toMatchObject([{ row: 2, column: "Start" }]);
});

test("a change of type keeps only what the new type has", () => {
  expect(update("Name,Type\nSail,specialized").skills[0].system).toEqual({
    key: "sail",
    family: "",
    group: "Sea",
    cost: 7,
    requires: [],
    description: "Canvas and rope.",
    use: "",
    damage: "",
    inflicts: "",
    mep: null,
    healing: "",
    skill: "",
  });
});

test("a strike that becomes a percentage skill is still a strike, and is said to begin at 0", () => {
  const { skills, warnings } = update("Name,Type\nCutlass,percentage");
  expect(skills[0].system).toMatchObject({ use: "strike", cost: 2, start: 0, max: null });
  expect(warnings).toMatchObject([{ reason: { code: "LOK.Format.NoStartColumn", data: { count: 1 } } }]);
});

test("a kept prerequisite that is not in the library stays, with a warning", () => {
  const { skills, warnings } = readSkillList("Name,Cost\nCutlass,2", [], [], { starters: stored });
  expect(skills).toEqual([cutlass]);
  expect(warnings.map(({ reason }) => wordsOf(reason))).toEqual([expect.stringContaining("still requires “Sail”")]);
});

test("a kept prerequisite cannot close a circle unseen", () => {
  const text = "Name,Group\nBoarding,\nSail,Boarding";
  const current = readSkillList("Name,Type,Requires\nBoarding,group,Sail", stored).skills;
  const { faults } = readSkillList(text, stored, [...current, ...stored]);
  expect(faults.map(({ reason }) => reason.code)).toEqual(["LOK.Format.Circular", "LOK.Format.Circular"]);
});

const starters = await readStarterSkills();

test.each(COLUMNS.slice(1))("a list of names and %s alone leaves every starter skill as it was", (column) => {
  const index = new SkillIndex(starters);
  const rows = starters.map((skill) => `${skill.name}\t${cellOf(skill, column, index)}`);
  const read = readSkillList([`Name\t${column}`, ...rows].join("\n"), starters, [], { starters });
  expect(read).toMatchObject({ faults: [], warnings: [] });
  expect(read.skills).toEqual(starters);
});

test("a row for one member of a family keeps the family's values", () => {
  const { skills, warnings } = readSkillList("Name,Cost\nChart (Stars),9\nYodel,1", LIBRARY, LIBRARY);
  expect(skills[0].system).toMatchObject({ key: "chart-stars", family: "chart-any", cost: 9, start: 15, group: "Sea" });
  expect(warnings).toMatchObject([{ reason: { code: "LOK.Format.NoStartColumn", data: { count: 1 } } }]);
});

test("a fault that comes of a kept value says so", () => {
  expect(wordsOf(update("Name,Start\nSail,99").faults[0].reason)).toMatch(/95.*no Max column/);
  expect(update("Name,Max\nSail,10").faults).toMatchObject([{ column: "Max" }]);
});

test.each([
  ["Name", 200, (text) => [text, { name: text }]],
  ["Group", 200, (text) => [text, { system: { group: text } }]],
  ["Key", 200, (text) => [text, { system: { key: text } }]],
  ["Parts", 200, (text) => [`${text} +5`, { system: { parts: [{ label: text, value: 5 }] } }]],
  ["Reward", 2000, (text) => [text, { system: { reward: text } }]],
  ["Description", 10_000, (text) => [text, { system: { description: text } }]],
])("new text in %s stops at %i characters, and longer text that is stored stays", (column, limit, holding) => {
  const listWith = (length) => {
    const cells = { Name: column === "Key" ? "Oars" : "Sail", [column]: holding("x".repeat(length))[0] };
    return `${Object.keys(cells).join(",")}\n${Object.values(cells).join(",")}`;
  };
  expect(update(listWith(limit)).faults).toEqual([]);
  const { faults } = update(listWith(limit + 1));
  expect(faults).toMatchObject([{ row: 2, column }]);
  expect(wordsOf(faults[0].reason).replace(",", "")).toContain(`${limit} characters`);

  const [, values] = holding("x".repeat(limit + 1));
  const old = [{ ...sail, ...values, system: { ...sail.system, ...values.system } }];
  expect(readSkillList(`Name,Cost\n${old[0].name},7`, old, old).skills).toEqual(old);
  expect(readSkillList(writeSkillList(old), old, old).skills).toEqual(old);
});
