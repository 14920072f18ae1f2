import { expect, test } from "vitest";
import { markOverwritten } from "../../../src/ledger/format-2.ts";

const wound = (id, writes) => ({ id, changes: [{ type: "sp", by: -2 }], writes });

/** Gives the marks of each row that has any. */
function marksOf(history, undos, latestWrite) {
  markOverwritten(history, { undone: undos, latestWrites: { sp: latestWrite } });
  return history
    .filter((row) => row.overwritten ?? row.undoOverwritten)
    .map(({ id, overwritten }) => `${id}: ${overwritten ? "did not count" : "still counts"}`);
}

test("a fumble of format 1 still counts if its undo is overwritten", () => {
  const history = [wound("old"), wound("new", { sp: { b: "" } })];
  expect(marksOf(history, { old: { writes: { sp: { a: "" } } } }, "b")).toEqual(["old: still counts"]);
});

test("a fumble and its undo, both of format 1, are not marked", () => {
  const history = [wound("old"), wound("new", { sp: { b: "" } })];
  expect(marksOf(history, { old: { order: 1 } }, "b")).toEqual([]);
});

test("nothing is marked once a macro has broken the chain of writes, or made a loop of it", () => {
  const historyAfter = (before) => [wound("lost", { sp: { a: "" } }), wound("latest", { sp: { b: before } })];
  expect(marksOf(historyAfter(""), {}, "b")).toEqual(["lost: did not count"]);
  expect(marksOf(historyAfter("gone"), {}, "b")).toEqual([]);
  expect(marksOf(historyAfter("b"), {}, "b")).toEqual([]);
});
