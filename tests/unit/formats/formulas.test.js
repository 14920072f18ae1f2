import { expect, test } from "vitest";
import { describeFaults } from "../../../cli/messages.ts";
import { MAX_FORMULA, withLevelsFor } from "../../../src/formats/attribute-formula.ts";
import { compareSkills } from "../../../src/formats/skill-list/compare.ts";
import { readSkillList } from "../../../src/formats/skill-list/read.ts";
import { writeSkillList } from "../../../src/formats/skill-list/write.ts";
import { ATTRIBUTES, LANGUAGE, readBlocks, refusalOf } from "./fixtures.js";

const listOf = (start, max = "") => readSkillList(`Name\tStart\tMax\nRunes\t${start}\t${max}`);
const scores = (values) => ATTRIBUTES.map((attribute) => ({ ...attribute, value: values[attribute.key] ?? 40 }));
const levelsFor = ({ skills: [skill] }, values) => {
  const { start, max } = withLevelsFor(skill, scores(values)).value.system;
  return [start, max];
};

test.each([
  ["INT", 40, 55],
  ["int+10", 50, 65],
  ["ALT x2", 80, 124],
  ["ALTx2", 80, 124],
  ["2 × Alertness", 80, 124],
  ["(INT+ALT)/2", 40, 58],
  ["INT*1.1%", 44, 60],
  ["INT − 50", 0, 5],
])("%s is kept, with %i for an average person, and gives one buyer %i", (formula, average, own) => {
  const list = listOf(formula);
  expect(list.skills[0].system).toMatchObject({ startFormula: formula, start: average });
  expect(levelsFor(list, { int: 55, alt: 62 })).toEqual([own, null]);
});

test("a start is held to the buyer's maximum", () => {
  expect(levelsFor(listOf("INT", "ALT+10"), { int: 90, alt: 30 })).toEqual([40, 40]);
  expect(levelsFor(listOf("45", "ALT"), { alt: 70 })).toEqual([45, 70]);
});

test.each([
  ["STR+DEX", "names STR, which is not an attribute"],
  ["INT/0", "divides by zero"],
  ["10/(INT-ALT)", "divides by zero"],
  [`INT${"+1".repeat(MAX_FORMULA)}`, "at most 100 characters"],
  ["INT.constructor", "is not a number, or a formula"],
  ["alert(INT)", "is not a number, or a formula"],
  ["INT*9999999", "1,000,000"],
])("bad formula %# gets its row and its cause", (formula, cause) => {
  const [fault, ...others] = describeFaults(listOf(formula).faults, LANGUAGE);
  expect(fault).toMatch(/^Row 2, column Start: /);
  expect([fault, others]).toEqual([expect.stringContaining(cause), []]);
});

test("a formula that divides by zero only for one buyer refuses that buyer", () => {
  expect(refusalOf(withLevelsFor(listOf("400/INT").skills[0], scores({ int: 0 })))).toContain("divides by zero");
});

test("formulas come back from an export unchanged, and a number in their place is a change", () => {
  const { skills } = readSkillList("Name,Start,Max\nA,=INT+10,ALT x2\nB,+INT,\nC,45,INT\nD,INT x3,90");
  expect(readSkillList(writeSkillList(skills)).skills).toEqual(skills);
  const numbered = readSkillList("Name,Start\nA,50", skills, skills).skills;
  expect(compareSkills(numbered, skills).changed).toMatchObject([{ columns: ["Start"] }]);
});

test("a pasted actor gets plain numbers from its own attributes, where its text gives none", () => {
  const { skills } = readSkillList("Name,Start,Max\nRunes,INT/2,INT\nOmens,INT/2,INT\nStars,INT/2,INT");
  const [actor] = readBlocks("Seer: Runes, Omens 70, Stars (max 99)\nAttributes: INT 60", skills).actors;
  const plain = { startFormula: "", maxFormula: "" };
  expect(actor.skills.map(({ system }) => system)).toMatchObject([
    { ...plain, start: 30, max: 60 },
    { ...plain, start: 70, max: 60 },
    { ...plain, start: 30, max: 99 },
  ]);
});
