import { describe, expect, test } from "vitest";
import { readModifiers, writeModifiers } from "../../../src/formats/modifiers.ts";
import { matchName } from "../../../src/formats/name-index.ts";
import { readInteger, signed } from "../../../src/formats/numbers.ts";
import { readIndexedRequirements, writeRequirements } from "../../../src/formats/requirements.ts";
import { SkillIndex } from "../../../src/formats/skill-index.ts";
import { readSkillList } from "../../../src/formats/skill-list/read.ts";
import { LIBRARY, refusalOf } from "./fixtures.js";

const readRequirements = (text, known = []) => readIndexedRequirements(text, new SkillIndex(known));

describe("a number", () => {
  test.each([
    [" 45 ", 45],
    ["+2", 2],
    ["−3", -3],
    ["45%", 45],
    ["45\u00a0%", 45],
    ["４５％", 45],
    ["4.0", 4],
    ["4,00", 4],
    ["-0", 0],
    ["1000000", 1_000_000],
  ])("written as %j is %i", (text, value) => expect(readInteger(text)).toEqual({ ok: true, value }));

  test.each([
    ["", "is needed"],
    ["4.5", "“4.5” is not a whole number"],
    ["1e3", "“1e3” is not a number"],
    ["0x10", "is not a number"],
    ["1.000", "thousands or decimals"],
    ["1,000", "thousands or decimals"],
    ["-1000001", "beyond the limit"],
  ])("written as %j is refused", (text, words) => expect(refusalOf(readInteger(text))).toContain(words));

  test("is shown with its sign", () => expect([2, -3, 0, -0].map(signed)).toEqual(["+2", "−3", "+0", "+0"]));
});

describe("modifiers", () => {
  const both = [
    { label: "Baking", value: 10 },
    { label: "Wet wood", value: -5 },
  ];

  test.each([
    "Baking +10; Wet wood -5",
    " Baking+10 ;Wet  wood −5%; ",
    "Baking: 10, Wet wood: -5",
    "Baking (+10)\nWet wood (-5)",
    "+10 Baking, -5 Wet wood",
  ])("are read from %j", (text) => expect(readModifiers(text).value).toEqual(both));

  test("are written plainly, and blank means none", () => {
    expect(writeModifiers(both)).toBe("Baking +10; Wet wood -5");
    expect(readModifiers("  ").value).toEqual([]);
  });

  test.each([
    ["Baking", "one label and one number"],
    ["Baking +10 Brewing -5", "one label and one number"],
    ["+10", "needs a label"],
    ["Baking +1.5", "not a whole number"],
  ])("are refused in %j", (text, words) => expect(refusalOf(readModifiers(text))).toContain(words));
});

describe("prerequisites", () => {
  test.each(["Sail 40; Chart (any)", "sail 40%, chart (ANY)", "Sail (40)\nChart(any)", "Sail >= 40;Chart (any);"])(
    "are read from %j",
    (text) => {
      expect(readRequirements(text, LIBRARY).value).toEqual([
        { key: "sail", name: "Sail", level: 40 },
        { key: "chart-any", name: "Chart (any)", level: null },
      ]);
    },
  );

  test("follow a renamed skill by its name or its key", () => {
    const known = readSkillList("Name,Key\nCocinar,cook").skills;
    for (const text of ["Cocinar 50", "cook 50"]) {
      expect(readRequirements(text, known).value).toEqual([{ key: "cook", name: "Cocinar", level: 50 }]);
    }
    expect(refusalOf(readRequirements("Cook 50", known))).toContain("Did you mean Cocinar?");
    expect(writeRequirements([{ key: "cook", name: "Cook", level: 50 }], new SkillIndex(known))).toBe("Cocinar 50");
  });

  test("tell a number in a name from a level", () => {
    const known = readSkillList("Name\nArea\nArea 51").skills;
    const read = readRequirements('Area 51; Area 51 30; "Area" 51', known).value;
    expect(read.map(({ key, level }) => [key, level])).toEqual([
      ["area-51", null],
      ["area-51", 30],
      ["area", 51],
    ]);
    expect(writeRequirements(read, new SkillIndex(known))).toBe('Area 51; Area 51 30; "Area" 51');
  });

  test("need a skill as well as a level", () =>
    expect(refusalOf(readRequirements("?! 50"))).toContain("not name a skill"));
});

describe("a name", () => {
  const skills = ["Cook", "Cookery Lore", "Horse Riding", "Horse Care", "Thieves’ Cant"].map((name) => ({ name }));

  test.each([
    ["cook", "Cook"],
    ["  HORSE   riding", "Horse Riding"],
    ["horseriding", "Horse Riding"],
    ["horse r", "Horse Riding"],
    ["thieves' cant", "Thieves’ Cant"],
  ])("typed as %j finds %s", (text, name) => expect(matchName(text, skills).value).toEqual({ name }));

  test("finds a renamed skill by its key, and not by its former name", () => {
    const renamed = [{ name: "Montar", key: "horse-riding" }];
    expect(matchName("horse-riding", renamed).value.name).toBe("Montar");
    expect(refusalOf(matchName("Horse Riding", renamed))).toContain("Nothing is called");
  });

  test.each([
    ["Horse", "more than one: Horse Riding, Horse Care."],
    ["Cok", "Did you mean Cook?"],
    ["Cook 10", "Did you mean Cook?"],
    ["Riding", "Did you mean Horse Riding?"],
  ])("typed as %j is never guessed", (text, words) => expect(refusalOf(matchName(text, skills))).toContain(words));

  test("that two share is ambiguous", () => {
    expect(refusalOf(matchName("Ash", [{ name: "Ash" }, { name: "ash" }]))).toContain("more than one");
  });
});
