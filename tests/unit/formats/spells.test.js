import { expect, test } from "vitest";
import { readConditions, writeCondition } from "../../../src/formats/conditions.ts";
import { readSkillList } from "../../../src/formats/skill-list/read.ts";
import { writeSkillList } from "../../../src/formats/skill-list/write.ts";
import { readStatBlocks } from "../../../src/formats/stat-block/read.ts";
import { blankCondition, roundsLastedThrough, roundsLeft } from "../../../src/rules/conditions.ts";
import { ATTRIBUTES, LIBRARY, wordsOf } from "./fixtures.js";

const conditions = [blankCondition("poisoned", "Poisoned")];
const readList = (text) => readSkillList(text, LIBRARY, [], { conditions });
const readBlock = (text) =>
  readStatBlocks(`Ada: HP 9\n${text}`, { skills: LIBRARY, attributes: ATTRIBUTES, conditions });
const HEADER = "Name,Type,Start,Use,MEP,Healing,Cast with,Inflicts";

test("a list's spells are read, and come back the same from its export", () => {
  const { skills } = readList(`${HEADER}\nBolt,percentage,30,Spell,4,,,poisoned\nMend,specialized,,,3,1d6,sail,`);
  expect(skills.map(({ system }) => system)).toMatchObject([
    { use: "spell", mep: 4, inflicts: "Poisoned" },
    { use: "spell", mep: 3, healing: "1d6", skill: "sail" },
  ]);
  expect(readList(writeSkillList(skills, LIBRARY)).skills).toEqual(skills);
});

test.each([
  ["Bolt,percentage,30,spell,-4,,,", "MEP", "below zero"],
  ["Bolt,percentage,30,spell,1.5,,,", "MEP", "whole"],
  ["Bolt,percentage,30,spell,4,lots,,", "Healing", "lots"],
  ["Bolt,percentage,30,spell,4,,,Cursed", "Inflicts", "Cursed"],
  ["Mend,specialized,,spell,4,,Cutlass,", "Cast with", "No percentage skill"],
  ["Bolt,combat,1,spell,,,,", "Use", "cannot have"],
  ["Bolt,percentage,30,strike,4,,,", "MEP", "Only a spell"],
])("the row %s is refused with its cause", (row, column, words) => {
  const { skills, faults } = readList(`${HEADER}\n${row}`);
  expect(skills).toEqual([]);
  expect(faults.map((fault) => [fault.column, wordsOf(fault.reason)])).toEqual([
    [column, expect.stringContaining(words)],
  ]);
});

test("a stat block holds spells, what a strike inflicts, and supplies", () => {
  const { actors, questions } =
    readBlock(`Spells: Fire Bolt 45 (4 MEP, 2d6), Mend (3 MEP, heals 1d6, cast with Sail), Glow
Combat: Bite +4 1d6 (inflicts poisoned), Cutlass +1
Gear: Sling (Cutlass, 1d6, uses stones), 9 Stones, 2 Tonics (heals 1d4, consumable)`);
  expect(questions).toEqual([]);
  expect(actors[0].skills.slice(0, 4).map(({ type, system }) => ({ type, ...system }))).toMatchObject([
    { type: "skill", use: "spell", start: 45, mep: 4, damage: "2d6" },
    { type: "specialSkill", use: "spell", mep: 3, healing: "1d6", skill: "sail" },
    { type: "specialSkill", use: "spell", mep: null },
    { type: "combatSkill", use: "strike", damage: "1d6", inflicts: "Poisoned" },
  ]);
  expect(actors[0].gear.map(({ system }) => system)).toMatchObject([
    { ammunition: "Stones" },
    { quantity: 9 },
    { quantity: 2, healing: "1d4", consumable: true },
  ]);
});

test.each([
  ["Spells: Bolt 45 (-4 MEP)", "below zero"],
  ["Spells: Bolt (1.5 MEP)", "whole"],
  ["Spells: Bolt +3 (4 MEP)", "Only a percentage or a specialized"],
  ["Combat: Bite +4 (inflicts Cursed)", "Cursed"],
  ["Gear: Sling (Cutlass, 1d6, uses Stones)", "no gear called"],
])("%s is asked about, with its cause", (text, words) => {
  const { actors, questions } = readBlock(text);
  expect(questions.map(({ reason }) => wordsOf(reason))).toEqual([expect.stringContaining(words)]);
  expect([...actors[0].skills, ...actors[0].gear]).toEqual([]);
});

test("a condition of N rounds lasts through the round in which it is given and N more", () => {
  expect([2, 5, 6].map((round) => roundsLeft(3, 2, round))).toEqual([3, 0, -1]);
  expect([2, 4, 9].map((until) => roundsLastedThrough(3, 2, until))).toEqual([[], [2, 3], [2, 3, 4, 5]]);
});

test.each([{ rounds: "-1" }, { percent: "1.5" }, { damage: "lots" }, { name: "Dead", key: "" }, { name: " " }])(
  "a condition with %o is refused",
  (typed) => {
    const line = writeCondition(conditions[0]);
    expect(readConditions([line]).value).toEqual(conditions);
    expect(readConditions([{ ...line, ...typed }]).ok).toBe(false);
  },
);
