import fc from "fast-check";
import { expect, test } from "vitest";
import { withSeen } from "../../../src/ledger/crossings.ts";
import { valueBefore } from "../../../src/ledger/steps.ts";
import { totalsOf } from "../../../src/ledger/totals.ts";
import { booksOf, NO_SKILLS } from "./books.js";

const MAX = 20;
const SEEDED = { seed: 1, numRuns: 500 };

/** What each action does to HP, said without the ledger. */
const RULES = {
  damage: (hp, amount) => hp - amount,
  heal: (hp, amount) => (hp >= MAX ? hp : Math.min(MAX, hp + amount)),
  adjust: (_hp, amount) => amount,
  rest: (hp) => Math.max(hp, MAX),
};
const hpAfter = (actions) => actions.reduce((hp, [cause, amount]) => RULES[cause](hp, amount), MAX);

/** The entry for an action that was made at `from` HP. Format 2 stored only what it came to. */
function entryOf([cause, amount], from, order, format) {
  const by = RULES[cause](from, amount) - from;
  const today = { heal: { by: amount, max: MAX }, rest: { full: true, max: MAX } }[cause];
  const change = { type: "hp", by, from, ...(cause === "adjust" && { to: amount }), ...(format === 3 && today) };
  return { format, order, time: 0, cause, changes: [change] };
}

/** Plays the actions, the first `old` of them in format 2, and then undoes those at the given places. */
function totalsAfter(actions, undone, old = 0) {
  const ledger = Object.fromEntries(
    actions.map((action, at) => [at, entryOf(action, hpAfter(actions.slice(0, at)), at + 1, at < old ? 2 : 3)]),
  );
  const marks = Object.fromEntries(undone.map((at) => [at, { format: 3, order: actions.length }]));
  const starts = { hp: { value: hpAfter(actions.slice(0, old)), max: MAX } };
  return [totalsOf(booksOf(ledger, marks, { starts }), NO_SKILLS), marks];
}

const action = (...causes) => fc.tuple(fc.constantFrom(...causes), fc.integer({ min: 1, max: 30 }));
const places = fc.uniqueArray(fc.nat(7));
const without = (actions, undone) => actions.filter((_, at) => !undone.includes(at));

test("after any undos, HP are what they would be had those entries never been made, and no row is reworded", () => {
  const law = (actions, undone) => {
    const [{ numbers }, marks] = totalsAfter(actions, undone);
    const { value, start, steps } = numbers.get("hp");
    expect(value).toBe(hpAfter(without(actions, undone)));
    for (const at of actions.keys())
      expect(valueBefore(`${at}`, start, steps, marks)).toBe(hpAfter(actions.slice(0, at)));
  };
  fc.assert(fc.property(fc.array(action(...Object.keys(RULES)), { maxLength: 8 }), places, law), SEEDED);
});

test("the same holds when the first entries are of format 2, unless it stored too little: healing that was cut short", () => {
  const law = (actions, undone, old) => {
    const isCut = ([cause, amount], at) => cause === "heal" && hpAfter(actions.slice(0, at)) + amount > MAX;
    const isIdle = ([cause], at) => cause === "rest" && hpAfter(actions.slice(0, at)) >= MAX;
    fc.pre(!actions.slice(0, old).some((each, at) => isCut(each, at) || isIdle(each, at)));
    expect(totalsAfter(actions, undone, old)[0].numbers.get("hp").value).toBe(hpAfter(without(actions, undone)));
  };
  fc.assert(fc.property(fc.array(action(...Object.keys(RULES)), { maxLength: 8 }), places, fc.nat(8), law), SEEDED);
});

test("hits that cross each other, a total or a rest all count, whatever the clocks say and however far ahead its writer was", () => {
  const law = (first, hits, times, ahead) => {
    const actions = [first, ...hits];
    const entries = actions.map((each, at) => [
      at,
      withSeen({ ...entryOf(each, 12, at ? 1 : 1 + ahead, 3), time: times[at] }, []),
    ]);
    const { numbers } = totalsOf(booksOf(Object.fromEntries(entries)), NO_SKILLS);
    expect(numbers.get("hp").value).toBe(hpAfter([["adjust", 12], ...actions]));
  };
  const times = fc.array(fc.nat(), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(
      action("damage", "adjust", "rest"),
      fc.array(action("damage"), { maxLength: 3 }),
      times,
      fc.nat(20),
      law,
    ),
    SEEDED,
  );
});

test.each([
  ["the bar then took 3", 9, 17],
  ["the bar then filled them", 20, 20],
])("an old wound of 8 is undone after %s, which format 2 did not record", (_what, stored, expected) => {
  const ledger = { wound: entryOf(["damage", 8], MAX, 1, 2) };
  const books = booksOf(ledger, { wound: { format: 3, order: 1 } }, { starts: { hp: { value: stored, max: MAX } } });
  expect(totalsOf(books, NO_SKILLS).numbers.get("hp").value).toBe(expected);
});

test("a wound that format 2 undid after a rest stays undone when the rest is undone now", () => {
  const ledger = { wound: entryOf(["damage", 6], MAX, 1, 2), rest: entryOf(["rest"], 14, 2, 2) };
  const marks = { wound: { order: 2 }, rest: { format: 3, order: 2 } };
  const books = booksOf(ledger, marks, { starts: { hp: { value: MAX, max: MAX } } });
  expect(totalsOf(books, NO_SKILLS).numbers.get("hp").value).toBe(MAX);
});
