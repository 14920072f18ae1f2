import { describe, expect, test } from "vitest";
import { higherTotal, natural20Reward, roundReward } from "../../../src/rules/combat.ts";

describe("combat", () => {
  test("a round's check pays on 25 and not on 26, with no criticals", () => {
    expect([1, 25, 26, 100].map((die) => roundReward(die).length)).toEqual([1, 1, 0, 0]);
  });

  test("a natural 20 pays on a strike or a defense only", () => {
    expect(["strike", "defense", "other", ""].map((use) => natural20Reward(20, use).length)).toEqual([1, 1, 0, 0]);
    expect(natural20Reward(19, "strike")).toEqual([]);
  });

  test("a defense is compared with its strike, and a tie is left to the GM", () => {
    expect([higherTotal(12, 11), higherTotal(11, 12), higherTotal(9, 9)]).toEqual(["strike", "defense", "tie"]);
  });
});
