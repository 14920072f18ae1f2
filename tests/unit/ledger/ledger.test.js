import { describe, expect, test } from "vitest";
import { answerEntryId, nextEntryId, roundEntryId } from "../../../src/ledger/entry-ids.ts";
import { fold } from "../../../src/ledger/steps.ts";
import { recapOf, recapTotalsOf } from "../../../src/ledger/recap.ts";
import { stableId } from "../../../src/ledger/stable-id.ts";
import { totalsOf } from "../../../src/ledger/totals.ts";
import { checkUndo } from "../../../src/ledger/undo.ts";
import { booksOf } from "./books.js";

const gain = (max = null, key = "cook") => ({ type: "level", key, by: 1, max });
const esp = (by) => ({ type: "esp", by });
const offer = { type: "offer", key: "cook", esp: true, special: "" };
const learned = (key) => ({ type: "learned", key, name: key, item: key, source: "" });

/** The entries here are of format 1, and each skill's Item has its key for an id. */
const KEYS = ["cook", "swim", "sword", "parry"];
const OWNED = { itemIds: new Set(KEYS), oldCopies: new Map(KEYS.map((key) => [key, key])) };

/** `{id: [cause, ...changes]}`, in order. */
function totals(entries, ...undone) {
  const ledger = Object.entries(entries).map(([id, [cause, ...changes]], order) => [
    id,
    { order, time: 0, user: "P1", cause, note: "", changes },
  ]);
  return totalsOf(
    booksOf(Object.fromEntries(ledger.toReversed()), Object.fromEntries(undone.map((id) => [id, {}]))),
    OWNED,
  );
}

const natural = (books, start, key = "cook") => fold(start, books.copies.get(key)?.steps ?? []);

function owned(books, key, start, more = {}) {
  const system = { key, family: "", group: "", requires: [], start, ...more };
  return { id: key, name: key, type: "skill", system, natural: natural(books, start, key) };
}

describe("totals", () => {
  test("are the entries that are not undone, oldest first", () => {
    const books = totals({ a: ["award", esp(25)], b: ["award", esp(5)], c: ["bonus", esp(-6)] }, "b");
    expect(books.esp).toBe(19);
    expect(books.history.map(({ id, undone }) => [id, undone])).toEqual([
      ["a", false],
      ["b", true],
      ["c", false],
    ]);
  });

  test("drop the excess of gains that raced past the maximum, and never lower a level above it", () => {
    const books = totals({ a: ["roll", gain(98)], b: ["roll", gain(98)] });
    expect([90, 97, 105].map((start) => natural(books, start))).toEqual([92, 98, 105]);
  });

  test("start afresh for a skill that is deleted or learned again", () => {
    for (const reset of [
      ["forget", { type: "forgotten", key: "cook" }],
      ["learn", learned("cook")],
    ]) {
      const books = totals({ a: ["roll", gain()], b: ["roll", offer], c: reset, d: ["roll", gain()] });
      expect([natural(books, 25), books.openRewards]).toEqual([26, []]);
    }
  });

  test("pass over whatever else a macro has left in the ledger", () => {
    const good = { order: 1, time: 0, user: "", cause: "award", note: "", changes: [esp(3)] };
    const ledger = {
      good,
      a: null,
      b: "text",
      c: { order: 2 },
      d: { ...good, changes: [esp("lots")] },
      e: { ...good, changes: [null] },
    };
    expect(totalsOf(booksOf(ledger), OWNED)).toMatchObject({ esp: 3, history: [{ id: "good" }] });
  });
});

describe("a choice of reward", () => {
  const entries = { "r-1": ["roll", offer], "r-1-0": ["answer", esp(1)] };
  const state = (books) => [books.esp, books.openRewards.length];

  test("closes when it is answered, and opens again when the answer is undone", () => {
    expect([state(totals(entries)), state(totals(entries, "r-1-0"))]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  test("is void with its answer when the roll is undone", () => {
    expect(state(totals(entries, "r-1"))).toEqual([0, 0]);
  });

  test("is void when a slower answer to the same request replaces its roll with one that offers nothing", () => {
    const entry = { format: 2, time: 0, user: "P1", note: "" };
    const ledger = {
      "r-1": { ...entry, order: 1, cause: "critical", changes: [{ ...gain(), item: "cook" }] },
      "r-1-0": { ...entry, order: 2, cause: "answer", parent: "r-1", changes: [{ ...gain(), item: "cook" }] },
    };
    expect(natural(totalsOf(booksOf(ledger), OWNED), 80)).toBe(81);
  });

  test("gives rivals one id, and a later attempt the next", () => {
    expect([answerEntryId({}, "r-1"), answerEntryId(entries, "r-1")]).toEqual(["r-1-0", "r-1-1"]);
  });
});

describe("ids", () => {
  test("tell an unlinked token from its base actor, and hold no dots", () => {
    const ids = ["Actor.a", "Scene.s.Token.t.Actor.a"].flatMap((uuid) => [
      roundEntryId("c", 1, uuid),
      nextEntryId({}, "bonus", uuid, "sword"),
    ]);
    expect(new Set(ids).size).toBe(4);
    expect(ids.join("")).toMatch(/^[\w-]+$/);
  });

  test("never change, because worlds store them", () => {
    expect(stableId("skill", "cook")).toBe("agwFfkQ1zHLUPuIo");
  });
});

describe("undo", () => {
  const player = { id: "P1", isGM: false };
  const refusal = (books, id, user, skills = []) =>
    checkUndo(
      books.history.find((row) => row.id === id),
      user,
      books,
      skills,
    ).reason;

  test("is the owner's for their own purchases and choices only", () => {
    const books = totals({ a: ["award", esp(9)], b: ["bonus", esp(-2), gain()] });
    expect(refusal(books, "b", player)).toBeUndefined();
    expect(refusal(books, "a", player).code).toBe("LOK.Refusal.NotYoursToUndo");
    expect(refusal(books, "b", { id: "P2", isGM: false }).code).toBe("LOK.Refusal.NotYoursToUndo");
    expect(refusal(books, "a", { id: "GM", isGM: true })).toBeUndefined();
  });

  test("does not let an owner take back ESP that are already spent", () => {
    const books = totals({ "r-1": ["roll", offer], "r-1-0": ["answer", esp(1)], b: ["bonus", esp(-1)] });
    expect(refusal(books, "r-1-0", player).code).toBe("LOK.Refusal.AlreadySpent");
  });

  test("names the later skill that needs a bonus, and the bonus that needs a skill", () => {
    const books = totals({
      a: ["learn", learned("sword")],
      b: ["bonus", gain(null, "sword")],
      c: ["learn", learned("parry")],
    });
    const skills = [
      owned(books, "sword", 0),
      owned(books, "parry", 0, { requires: [{ key: "sword", name: "", level: 1 }] }),
    ];
    expect(refusal(books, "b", player, skills)).toEqual({ code: "LOK.Refusal.SkillDepends", data: { name: "parry" } });
    expect(refusal(books, "a", player, skills).code).toBe("LOK.Refusal.BonusDepends");
    expect(refusal(books, "c", player, skills)).toBeUndefined();
  });
});

test("a recap tells what is new since the last one, an undo included", () => {
  const first = { a: ["award", esp(25)], b: ["roll", gain()] };
  const before = totals(first);
  const now = totals(
    { ...first, c: ["roll", gain()], d: ["learn", learned("swim"), esp(-6)], e: ["award", esp(5)] },
    "a",
  );
  const skills = [owned(now, "cook", 60), owned(now, "swim", 20)];
  expect(recapOf(recapTotalsOf(now, skills), recapTotalsOf(before, [owned(before, "cook", 60)]), skills, now)).toEqual({
    learned: ["swim"],
    refunded: [],
    specials: [],
    levels: [{ name: "cook", type: "skill", from: 61, to: 62 }],
    earned: [{ pool: "esp", by: -20 }],
    spent: [{ pool: "esp", by: 6 }],
  });
});
