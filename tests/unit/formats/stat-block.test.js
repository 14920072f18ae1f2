import { expect, test } from "vitest";
import { MAX_NPCS, readStatLines } from "../../../src/formats/stat-block/read.ts";
import { LIBRARY, wordsOf } from "./fixtures.js";

const levels = ({ skills }) => skills.map(({ name, type, system }) => [name, type, system.start]);

test.each([
  "Mate: HP 30, SP 8, Sail 45, Cutlass +2",
  "\r\n- Mate : hp: 30; sp=8; SAIL 45%; cutlass+2.\r\n\r\n",
  "1. Mate: 30 HP, 8 SP, Sail (45), Cutlass 2,",
  "Mate\tHP 30\tSP 8\tSail 45\tCutlass +2",
])("%j gives the mate", (text) => {
  const { npcs, faults } = readStatLines(text, LIBRARY);
  expect(faults).toEqual([]);
  expect(npcs).toMatchObject([{ name: "Mate", hp: 30, sp: 8, unknown: [] }]);
  expect(levels(npcs[0])).toEqual([
    ["Sail", "skill", 45],
    ["Cutlass", "combatSkill", 2],
  ]);
});

test("a skill keeps the library's details, and the library keeps its level", () => {
  const [{ skills, hp }] = readStatLines("Mate: Sail 45, Chart (Reefs, North) 60, Pilot", LIBRARY).npcs;
  expect(hp).toBeNull();
  expect(skills.map(({ system }) => system)).toMatchObject([
    { start: 45, max: 95, reward: "A tale" },
    { key: "chart-reefs-north", family: "chart-any", start: 60 },
    { start: 10 },
  ]);
  expect(LIBRARY[0].system.start).toBe(20);
});

test("a skill that the library lacks is made up from its number, and named", () => {
  const [shark] = readStatLines("Shark: Bite +3, Spot Blood 70, Tireless", LIBRARY).npcs;
  expect(levels(shark)).toEqual([
    ["Bite", "combatSkill", 3],
    ["Spot Blood", "skill", 70],
    ["Tireless", "specialSkill", undefined],
  ]);
  expect(shark.skills[0].system.use).toBe("strike");
  expect(shark.unknown).toEqual(["Bite", "Spot Blood", "Tireless"]);
});

test.each([
  ["Mate HP 30", "a name and a colon"],
  ["Mate: HP lots", "“lots” is not a number"],
  ["Mate: HP 1,000", "not one skill"],
  ["Mate: HP 3, HP 4", "HP is on this line twice"],
  ["Mate: Sail 40, sail 50", "Sail is on this line twice"],
  ["Mate: Sail 45 Cutlass +2", "Put commas between skills"],
  ["Mate: Sail +2", "percentage skill"],
  ["Mate: Cutlass 45", "combat skill"],
  ["Mate: Boarding 3", "has no level"],
  ["Mate: Chart (any) 30", "needs a subject"],
])("%j is refused by its line", (line, words) => {
  const { npcs, faults } = readStatLines(`Rat: HP 1\n\n${line}`, LIBRARY);
  expect(npcs.map(({ name }) => name)).toEqual(["Rat"]);
  expect(faults.map((fault) => [fault.line, wordsOf(fault.reason)])).toEqual([[3, expect.stringContaining(words)]]);
});

test("one NPC past the limit is too many", () => {
  expect(readStatLines("Rat: HP 1\n".repeat(MAX_NPCS), []).npcs).toHaveLength(MAX_NPCS);
  const { npcs, faults } = readStatLines("Rat: HP 1\n".repeat(MAX_NPCS + 1), []);
  expect(npcs).toEqual([]);
  expect(wordsOf(faults[0].reason)).toContain("at most 500");
});
