import { describe, expect, test } from "vitest";
import { chanceToImprove, lessonOf, reversed, rewardOf, teaches } from "../../../src/rules/learning.ts";
import { facesOf, judge, needsNoRoll } from "../../../src/rules/percentile.ts";

const USUAL = { learning: true, espRewards: true, criticalEsp: true };
const DICE = Array.from({ length: 100 }, (_, index) => index + 1);
const cook = (natural, more) => ({ key: "cook", natural, max: null, reward: "", ...more });
const labelled = (...values) => values.map((value) => ({ label: "", value }));

/** What a roll brings, in a player's words. */
function gains(die, skill, rules = USUAL) {
  const words = lessonOf(die, skill, rules).changes.map((change) => {
    if (change.type === "offer") return `choice${change.esp ? " esp" : ""}${change.special ? " special" : ""}`;
    return change.type === "special" ? change.text : `${change.by} ${change.type}`;
  });
  return words.join(", ");
}

describe("the worked cases", () => {
  test.each([
    [60, [40], 95, 95, "success", 0, ""],
    [60, [-10, -10], 42, 40, "failure", -2, ""],
    [60, [-25, 10, 10], 57, 55, "failure", -2, "1 level"],
    [60, [], 6, 60, "success", 54, ""],
    [10, [-50], 5, 5, "criticalSuccess", 0, "1 level"],
    [74, [], 8, 74, "success", 66, "1 level"],
    [75, [], 8, 75, "success", 67, "choice esp"],
    [80, [], 3, 80, "criticalSuccess", 77, "1 level, 1 esp"],
    [110, [-30], 79, 80, "success", 1, "choice esp"],
    [40, [], 99, 40, "criticalFailure", -59, "-2 sp"],
  ])("natural %i with %j rolling %i", (natural, modifiers, die, target, verdict, margin, gained) => {
    expect(judge(die, natural, labelled(...modifiers))).toMatchObject({ target, verdict, margin });
    expect(gains(die, cook(natural))).toBe(gained);
  });

  test("the rolls that teach thin out as a skill grows, but never run out", () => {
    const teaching = (natural) => DICE.filter((die) => teaches(die, natural));
    expect([5, 50, 60, 75].map((natural) => teaching(natural).length)).toEqual([85, 45, 35, 21]);
    expect([teaching(95), teaching(120)]).toEqual([
      [69, 79, 89],
      [69, 79, 89],
    ]);
  });

  test("a hidden modifier is summed with the rest before the target is held to 95", () => {
    expect(judge(78, 60, labelled(40))).toMatchObject({ sum: 100, target: 95, margin: 17 });
    expect(judge(78, 60, labelled(40, -20))).toMatchObject({ target: 80, margin: 2 });
  });
});

test("all 100 rolls at natural levels 0 to 120 go as they would at a table with real dice", () => {
  for (let natural = 0; natural <= 120; natural++) {
    // Worked from the printed dice, as text, with none of the rules' own arithmetic.
    const expected = DICE.map((die) => {
      const [tens, ones] = String(die).padStart(2, "0").slice(-2);
      const needed = [5, natural, 95].sort((a, b) => a - b)[1];
      const seasoned = natural > 74;
      if (["96", "97", "98", "99", "00"].includes(tens + ones)) return ["criticalFailure", needed - die, "-2 sp"];
      if (tens === "0" && "12345".includes(ones))
        return ["criticalSuccess", needed - die, seasoned ? "1 level, 1 esp" : "1 level"];
      const swapped = Number(ones + tens);
      const reward = swapped > natural || swapped > 95 ? (seasoned ? "choice esp" : "1 level") : "";
      return [die > needed ? "failure" : "success", needed - die, reward];
    });
    const actual = DICE.map((die) => [
      judge(die, natural).verdict,
      judge(die, natural).margin,
      gains(die, cook(natural)),
    ]);
    expect(actual, `natural ${natural}`).toEqual(expected);
  }
});

test("the dice swap places, and 00 is 100", () => {
  expect([42, 7, 70, 10, 100].map(reversed)).toEqual([24, 70, 7, 1, 100]);
  expect([7, 70, 100].map(facesOf)).toEqual([
    [0, 7],
    [7, 0],
    [0, 0],
  ]);
});

describe("rewards", () => {
  test("a single legal reward applies itself", () => {
    expect(gains(48, cook(80, { max: 80 }))).toBe("1 esp");
    expect(gains(48, cook(60, { max: 60, reward: "A recipe" }))).toBe("A recipe");
    expect(gains(48, cook(80), { ...USUAL, espRewards: false })).toBe("1 level");
  });

  test("a special reward makes a choice at any level", () => {
    expect(gains(48, cook(20, { reward: "A recipe" }))).toBe("choice special");
  });

  test("with no legal reward the lesson says so", () => {
    expect(lessonOf(48, cook(60, { max: 60 }), USUAL)).toMatchObject({ lesson: "capped", changes: [] });
    expect(lessonOf(3, cook(60, { max: 50 }), USUAL)).toMatchObject({ lesson: "criticalCapped", changes: [] });
  });

  test("a critical's ESP needs both permissions, and not room to grow", () => {
    expect(gains(3, cook(80, { max: 80 }))).toBe("1 esp");
    expect(gains(3, cook(80), { ...USUAL, criticalEsp: false })).toBe("1 level");
    expect(gains(3, cook(80), { ...USUAL, espRewards: false })).toBe("1 level");
  });

  test("a roll that teaches nothing can still cost 2 SP", () => {
    const off = { ...USUAL, learning: false };
    expect([3, 48, 97].map((die) => gains(die, cook(60), off))).toEqual(["", "", "-2 sp"]);
  });

  test("the maximum is checked again when the choice is made", () => {
    const offer = { type: "offer", key: "cook", esp: true, special: "" };
    const full = cook(98, { max: 98 });
    expect(["level", "esp", "special"].map((choice) => rewardOf(choice, offer, full).ok)).toEqual([false, true, false]);
  });

  test("the chance to improve counts criticals, and nothing at the maximum", () => {
    expect([cook(60), cook(60, { max: 60 })].map((skill) => chanceToImprove(skill, USUAL))).toEqual([40, 0]);
  });
});

test("common knowledge starts at the threshold itself", () => {
  expect([49, 50].map((level) => needsNoRoll(level, 50))).toEqual([false, true]);
});
