import { expect, test } from "vitest";
import { numberAfterUndo } from "../../../src/ledger/stored-numbers.ts";

/** Plays steps on 10 of 10 SP, and gives SP after each. A number is typed, and `undo n` undoes the nth entry. */
function play(...steps) {
  const history = [];
  const undos = {};
  let value = 10;
  return steps.map((step) => {
    if (String(step).startsWith("undo")) {
      const row = history[Number(step.slice(5)) - 1];
      value = numberAfterUndo(row.changes[0], { value, max: 10 }, row, history, undos);
      row.undone = true;
      undos[row.id] = { order: history.length };
    } else {
      const change = step === "fumble" ? { by: -2 } : { by: step - value, to: step };
      const order = history.length + 1;
      history.push({ id: `entry-${order}`, order, undone: false, changes: [{ type: "sp", from: value, ...change }] });
      value += change.by;
    }
    return value;
  });
}

test("a typed total stands when an earlier fumble is undone, and undoing it then gives back both", () => {
  expect(play("fumble", 5, "undo 1", "undo 2")).toEqual([8, 5, 5, 10]);
});

test("a fumble that was undone before a total was typed is not given back again", () => {
  expect(play("fumble", "fumble", "undo 1", 5, "undo 3")).toEqual([8, 6, 8, 5, 8]);
});

test("a fumble that is undone behind two typed totals is given back once both are undone", () => {
  expect(play("fumble", 5, "undo 1", 3, "undo 2", "undo 3")).toEqual([8, 5, 5, 3, 3, 10]);
});
