import { expect, test } from "vitest";
import { SkillIndex } from "../../../src/formats/skill-index.ts";
import { findCorrections } from "../../../src/formats/skill-list/corrections.ts";
import { readSkillList } from "../../../src/formats/skill-list/read.ts";
import { ATTRIBUTES, LIBRARY } from "./fixtures.js";

const OLD = new SkillIndex(LIBRARY);
const SCORES = ATTRIBUTES.map((attribute) => ({ ...attribute, value: 30 }));

/** What the copies would become once the list has been updated with this text. */
function correct(copies, text) {
  const { skills, faults } = readSkillList(text, LIBRARY, LIBRARY);
  expect(faults).toEqual([]);
  return findCorrections(copies, new SkillIndex([...skills, ...LIBRARY]), SCORES);
}

const namesOf = ({ corrections }) => corrections.map(({ corrected }) => corrected.name);

test("a copy follows every column but its start, and keeps its key", () => {
  const text = `Name,Key,Group,Cost,Start,Max,Requires,Use,Parts,Reward,Description,Damage
Sailing,sail,Water,8,33,INT x3,Cutlass 1,strike,Calm +5,A song,New words.,1d4`;
  const [{ fields, corrected }] = correct([OLD.find("Sail")], text).corrections;
  expect(fields.join(" ")).toBe("name group cost max requires use parts reward description damage");
  expect(corrected.system).toMatchObject({ key: "sail", start: 20, max: 90, maxFormula: "", cost: 8, damage: "1d4" });
});

test("a new start alone is no difference, and a skill that the list lacks is not looked at", () => {
  const stranger = { ...LIBRARY[0], name: "Yodel", system: { ...LIBRARY[0].system, key: "yodel" } };
  const { corrections } = correct([...LIBRARY, stranger], "Name,Start\nSail,50");
  expect(corrections.map(({ fields }) => fields)).toEqual(LIBRARY.map(() => []));
});

test("a member follows its family and keeps its subject, unless it has a row of its own", () => {
  const copies = [OLD.find("Chart (Reefs)"), OLD.find("Chart (Stars)"), { ...OLD.find("Chart (Ice)"), name: "Floes" }];
  const found = correct(copies, "Name,Key,Cost\nMap (any),chart-any,4\nChart (Stars),,9");
  expect(namesOf(found)).toEqual(["Map (Reefs)", "Chart (Stars)", "Floes"]);
  expect(found.corrections.map(({ corrected }) => corrected.system.cost)).toEqual([4, 9, 4]);
});

test("a copy whose type has changed is listed and left alone", () => {
  const copy = OLD.find("Pilot");
  expect(correct([copy], "Name,Type,Cost\nPilot,specialized,1")).toEqual({ corrections: [], retyped: [copy] });
});

test("two copies may swap names, but never come to share one", () => {
  const copies = [OLD.find("Sail"), OLD.find("Pilot")];
  expect(namesOf(correct(copies, "Name,Key\nPilot,sail\nSail,pilot"))).toEqual(["Pilot", "Sail"]);
  expect(correct(copies, "Name,Key,Cost\nPilot,sail,1").corrections[0]).toMatchObject({
    corrected: { name: "Sail" },
    fields: ["cost"],
    takenName: "Pilot",
  });
});
