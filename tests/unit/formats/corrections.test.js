import { expect, test } from "vitest";
import { SkillIndex } from "../../../src/formats/skill-index.ts";
import { findCorrections, withoutNamesakes, withValue } from "../../../src/formats/skill-list/corrections.ts";
import { FOLLOWED_FIELDS, markOf, marksOf } from "../../../src/formats/skill-list/marks.ts";
import { readSkillList } from "../../../src/formats/skill-list/read.ts";
import { ATTRIBUTES, LIBRARY } from "./fixtures.js";

const OLD = new SkillIndex(LIBRARY);
const SAIL = OLD.find("Sail");
const scoresOf = (value) => ATTRIBUTES.map((attribute) => ({ ...attribute, value }));
const ALL_NEW = `Name,Key,Group,Cost,Start,Max,Requires,Use,Parts,Reward,Description,Damage
Sailing,sail,Water,8,33,INT x3,Cutlass 1,strike,Calm +5,A song,New words.,1d4`;

/** The list once it has been updated with each of these texts. */
function listAfter(...texts) {
  const skills = texts.reduce((before, text) => {
    const { skills: read, faults } = readSkillList(text, before.skills, before.skills);
    expect(faults).toEqual([]);
    const remembering = read.map((skill) => ({ ...skill, had: marksOf(before.withKey(skill.system.key) ?? skill) }));
    return new SkillIndex([...remembering, ...before.skills]);
  }, OLD);
  return { skills, starters: new SkillIndex([]) };
}

const correct = (copies, ...texts) => findCorrections(copies, listAfter(...texts), [scoresOf(30)]);
const valuesOf = (changes, wanted) => changes.filter(({ field }) => field === wanted).map(({ value }) => value);
const ownAmong = ({ corrections }) => corrections.filter(({ isOwn }) => isOwn).map(({ field }) => field);

test("a copy follows every column but its start and its key", () => {
  const found = correct([SAIL], ALL_NEW);
  const fields = found.corrections.map(({ field }) => field);
  expect(fields.join(" ")).toBe("name group cost max requires use parts reward description damage");
  expect(found.corrections.slice(0, 4).map(({ value }) => value)).toEqual(["Sailing", "Water", 8, 90]);
  expect(ownAmong(found)).toEqual([]);
});

const OWN = {
  name: "Boating",
  group: "Hobbies",
  cost: 1,
  max: 99,
  requires: [{ key: "pilot", name: "Pilot", level: 5 }],
  use: "other",
  parts: [],
  reward: "A hat",
  description: "Learned from my aunt.",
  damage: "2d8",
  mep: 4,
  healing: "1d4",
  skill: "pilot",
  inflicts: "Seasick",
};

test.each(FOLLOWED_FIELDS)("a %s that the list never had is the copy's own, and nothing else is", (field) => {
  const copy = withValue({ copy: SAIL, field, value: OWN[field] });
  expect(ownAmong(correct([copy], "Name,Cost\nSail,30", ALL_NEW))).toEqual([field]);
});

test("a value from any earlier list is the list's, but not one that it had in another column", () => {
  const costing = (value) => withValue({ copy: SAIL, field: "cost", value });
  const found = correct([7, 30, 95].map(costing), "Name,Cost\nSail,30", "Name,Cost\nSail,31");
  expect(found.corrections.map(({ isOwn }) => isOwn)).toEqual([false, false, true]);
});

test("a maximum is the list's if an earlier formula gives it to the owner, or to a token's base actor", () => {
  const copies = [60, 100, 80].map((value) => withValue({ copy: SAIL, field: "max", value }));
  const list = listAfter("Name,Max\nSail,INT x2", "Name,Max\nSail,75");
  const { corrections } = findCorrections(copies, list, [scoresOf(30), scoresOf(50)]);
  expect(corrections.map(({ isOwn }) => isOwn)).toEqual([false, false, true]);
});

test("a list that was stored with no marks has had only its starter's values", () => {
  const skills = new SkillIndex(readSkillList(ALL_NEW, LIBRARY).skills);
  const copy = withValue({ copy: SAIL, field: "cost", value: 30 });
  expect(ownAmong(findCorrections([copy], { skills, starters: OLD }, [scoresOf(30)]))).toEqual(["cost"]);
});

test("marks are short however long the text, grow only with new values, and never change", () => {
  const wordy = withValue({ copy: SAIL, field: "description", value: "word ".repeat(2000) });
  const had = marksOf({ ...wordy, had: marksOf(SAIL) });
  expect(had.join("")).toHaveLength(15 * 8);
  expect(marksOf({ ...SAIL, had })).toEqual(had);
  expect(FOLLOWED_FIELDS.map((field) => markOf(SAIL, field)).join(" ")).toMatchInlineSnapshot(
    `"p99OjTF4 U86NyezR Ymj41ZUP LvQUxTw4 nmcvcjlj zc0vYw0D FMGeENmj JZ0rGq4L zTLLBEJW XbtsNbue 7YqPc75Y 5sk9p7e7 s8YYTVhY R7R0raHk"`,
  );
});

test("a new start alone is no difference, and a skill that the list lacks is not looked at", () => {
  const stranger = { ...SAIL, name: "Yodel", system: { ...SAIL.system, key: "yodel", cost: 1 } };
  expect(correct([...LIBRARY, stranger], "Name,Start\nSail,50")).toEqual({ corrections: [], retyped: [] });
});

test("a member follows its family and keeps its subject, unless it has a row of its own", () => {
  const copies = [OLD.find("Chart (Reefs)"), OLD.find("Chart (Stars)"), { ...OLD.find("Chart (Ice)"), name: "Floes" }];
  const found = correct(copies, "Name,Key,Cost\nChart (Stars),,9", "Name,Key,Cost\nMap (any),chart-any,4");
  expect(valuesOf(found.corrections, "name")).toEqual(["Map (Reefs)"]);
  expect(valuesOf(found.corrections, "cost")).toEqual([4, 9, 4]);
  expect(ownAmong(found)).toEqual([]);
  expect(ownAmong(correct([{ ...copies[0], name: "Doodle (Reefs)" }], "Name,Cost\nChart (any),4"))).toEqual(["name"]);
});

test("a copy whose type has changed is listed and left alone", () => {
  const copy = OLD.find("Pilot");
  expect(correct([copy], "Name,Type,Cost\nPilot,specialized,1")).toEqual({ corrections: [], retyped: [copy] });
});

test("two copies may swap names, but never come to share one", () => {
  const copies = [SAIL, OLD.find("Pilot")];
  const swap = correct(copies, "Name,Key\nPilot,sail\nSail,pilot").corrections;
  expect(valuesOf(withoutNamesakes(swap, copies), "name")).toEqual(["Pilot", "Sail"]);
  expect(withoutNamesakes(swap.slice(1), copies)).toEqual([]);
  const yodel = { ...copies[1], name: "Yodel" };
  const { corrections } = correct([SAIL], "Name,Key,Cost\nYodel,sail,1");
  expect(withoutNamesakes(corrections, [SAIL, yodel])).toMatchObject([{ field: "cost" }]);
});
