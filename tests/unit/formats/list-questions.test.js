import { expect, test } from "vitest";
import { describeFaults, explain } from "../../../cli/messages.ts";
import { readAttributes, writeAttributes } from "../../../src/formats/attributes.ts";
import { describeQuestion, openAmong } from "../../../src/formats/questions.ts";
import { readSkillList } from "../../../src/formats/skill-list/read.ts";
import { writeSkillList } from "../../../src/formats/skill-list/write.ts";
import { checkPrerequisites, groupsOf } from "../../../src/rules/prerequisites.ts";
import { LANGUAGE, LIBRARY, refusalOf } from "./fixtures.js";

/** A slash between spaces is a line break. */
const read = (text, options, stored = []) => readSkillList(text.replaceAll(" / ", "\n"), stored, stored, options);
const asked = ({ questions }) => openAmong(questions).map((each) => explain(describeQuestion(each, "Row"), LANGUAGE));
const valuesOf = ({ skills }, field) => skills.map(({ system }) => system[field]);
const answering = ({ id }, answer) => ({ answers: new Map([[id, answer]]) });

test("a row whose cells read like headings is not taken for the header", () => {
  const columns = new Map(Object.entries({ Talent: "Name", Sort: "Type", Points: "Cost" }));
  const list = read("Talent,Sort,Points / Sail,Percentage Skill,7 / Gaff,Combat Skill,2 / Net,Combat Skill,3", {
    columns,
  });
  expect([valuesOf(list, "cost"), list.leftOut]).toEqual([[7, 2, 3], []]);
});

test("rows above the header are shown as left out, and the GM can choose another header", () => {
  const text = "Our list / Name,Cost / Skill,Price / Sail,7";
  const list = read(text);
  expect([list.leftOut, asked(list)]).toEqual([[{ line: 1, text: "Our list" }], []]);
  expect(valuesOf(read(text, answering(list.questions[0], "Skill, Price")), "key")).toEqual(["sail"]);
});

test.each([
  ["Oars,3 / Name,Cost / Sail,7,x", /Which row is the header.*Suggested: Row 2/],
  ["Name,Type,Start / Gaff,combat,1", /^Row 2: “Gaff”.*no Use column.*Suggested: Strike/i],
  ["Name,Cost,Start,Max,Use / Rapier,2,+1,+6,", /^Row 2: “Rapier”.*sign.*Suggested: Combat/],
  ["Name,Group / Sail,Sea / Row, / Dig,Land", /^Row 3.*The group above/],
  ["Name,Max,MAX / Sail,91,92", /Several columns.*The column B/],
  ["Name,Armour,Cost / Buckler,1,5", /skills, or of gear.*Suggested: Gear/],
  ["|Skill|Base| / |-|-| / |Sail|5| /  / |Name|Range| / |-|-| / |Fog|9|", /^Row 5.*part of the list.*Leave out/],
])("%s is a question", (text, words) => expect(asked(read(text))).toEqual([expect.stringMatching(words)]));

test("the suggestions fill in what the list left unsaid", () => {
  const list = read("Name,Group,Start / Rapier,Arms,+1 / Feint,,20");
  expect(list.skills).toMatchObject([
    { type: "combatSkill", system: { start: 1, use: "strike" } },
    { type: "skill", system: { group: "Arms" } },
  ]);
});

test("a listed combat skill keeps its use unasked", () => {
  const list = read("Name,Type,Start / Cutlass,combat,+2", {}, LIBRARY);
  expect([valuesOf(list, "use"), asked(list)]).toEqual([["strike"], []]);
});

test("a table of gear is read as skills only if the GM says so", () => {
  const [text, columns] = ["Shield,Price / Buckler,5", new Map([["Shield", "Name"]])];
  const list = read(text, { columns });
  expect(list.skills).toEqual([]);
  const question = list.questions.find(({ isOpen }) => isOpen);
  expect(valuesOf(read(text, { columns, ...answering(question, "skills") }), "cost")).toEqual([5]);
});

test("a name that is corrected in an export renames its skill, unless the GM makes it a new one", () => {
  const text = writeSkillList(LIBRARY).replace("Cutlass,", "Cutlas,").replace("Cutlass 2", "");
  const list = read(text, {}, LIBRARY);
  expect([list.skills[4].system.key, asked(list)]).toEqual(["cutlass", []]);
  const rename = list.questions.find(({ text: name }) => name === "Cutlas");
  expect(read(text, answering(rename, "new"), LIBRARY).skills[4].system.key).toBe("cutlas");
});

test("a row may still require a renamed skill by its old name", () => {
  const { faults, skills } = read(writeSkillList(LIBRARY).replace("Cutlass,", "Sabre,"), {}, LIBRARY);
  expect([faults, skills[5]?.system.requires]).toMatchObject([[], [{ key: "cutlass", level: 2 }]]);
});

test("an import makes no namesakes", () => {
  const { faults } = read("Name,Key / Pilot,sail", {}, LIBRARY);
  expect(describeFaults(faults, LANGUAGE)).toEqual([expect.stringContaining("with the key “pilot”, is called Pilot")]);
});

test("a name does not take a key that another row has typed", () => {
  expect(valuesOf(read("Name,Key / Endurance, / Hardiness,endurance"), "key")).toEqual(["endurance-2", "endurance"]);
});

test("a prerequisite is exported and refused under its skill's name of today", () => {
  const names = { sail: "Sailing", boarding: "Raiding" };
  const renamed = LIBRARY.map((skill) => ({ ...skill, name: names[skill.system.key] ?? skill.name }));
  expect(writeSkillList([LIBRARY[1]], renamed)).toContain("Sailing 40");
  const needs = (skill) => refusalOf(checkPrerequisites(skill, new Map(), groupsOf(renamed)));
  expect([needs(LIBRARY[1]), needs(LIBRARY[4])]).toEqual([
    expect.stringContaining("Sailing 40"),
    expect.stringContaining("Raiding"),
  ]);
});

test("a formula follows an attribute to its new abbreviation, and stays when the attribute goes", () => {
  const attributes = readAttributes("Dexterity (DX) [dex]").value;
  expect(writeAttributes(attributes)).toBe("Dexterity (DX) [dex]");
  const list = read("Name,Start / Duck,DEX x2 / Leap,DX+5", { attributes });
  expect(valuesOf(list, "start")).toEqual([80, 45]);
  for (const text of [writeSkillList(list.skills), "Name,Key / Duck,duck / Leap,leap"])
    expect(read(text, { attributes: [] }, list.skills).skills).toEqual(list.skills);
});

test("a row knows its line, below a cell that takes two", () => {
  expect(read('Name,Description / Sail,"Two / lines" / Row,x').lines.get(3)).toBe(4);
});

test.each([
  "Name,Cost,Start,Max / Rapier,2,1,+6",
  "Name,Cost,Start,Max / Rapier,2,1,6 / Sail,3,20,95",
  "Name,Cost,Max / Rapier,2,6",
  "Name,Cost,Start,Damage / Bite,3,1,1d6",
  "Name,Cost,Start,Use / Rapier,3,1,strike",
])("in %s, a number could be a bonus", (text) => {
  const list = read(text);
  expect([asked(list)[0], list.skills[0].type]).toEqual([expect.stringContaining("could be a bonus"), "combatSkill"]);
});

test("merged groups are asked about though one comes twice, and the answer is not another list's", () => {
  const { questions } = read("Name,Group / Sail,Sea / Row, / Weave,Craft / Pilot,Sea");
  const [groups] = openAmong(questions);
  expect(groups.reason.code).toBe("LOK.Question.Groups");
  expect(asked(read("Name,Group / Weave,Craft / Yodel,", answering(groups, "fill")))).toHaveLength(1);
});

test("blank rows are not suggested for a group that has to be bought", () => {
  const { skills, questions } = readSkillList(
    "Name,Type,Group,Start\nArms,group,,\nAxe,percentage,Arms,5\nCook,percentage,,5",
  );
  expect(questions.map(({ reason }) => reason.code)).toContain("LOK.Question.Groups");
  expect(skills.map(({ system }) => system.group)).toEqual(["", "Arms", ""]);
});
