import { expect, test } from "vitest";
import { readSkillList } from "../../../src/formats/skill-list/read.ts";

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

test("a change of type keeps only what every type has", () => {
  expect(update("Name,Type\nSail,specialized").skills[0].system).toEqual({
    key: "sail",
    family: "",
    group: "Sea",
    cost: 7,
    requires: [],
    description: "Canvas and rope.",
  });
});

test("kept prerequisites need not be in the library", () => {
  expect(readSkillList("Name,Cost\nCutlass,2", [cutlass], [cutlass]).skills).toEqual([cutlass]);
});
