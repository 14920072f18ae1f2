// The oracle's checks of damage, healing and rests.
import assert from "node:assert/strict";
import { changeIn } from "./books.js";
import { RESOURCES, START } from "./constants.js";

const shownRows = ({ books, world }) => world.clients[0].actors[books.name].history;

/** Undo on a card also bars an entry that has not been written yet. */
export function isUndoneOnCard(books, run, tag) {
  return books.undone.has(run.played.cards.find(({ entry }) => entry?.note === tag)?.entry.id);
}

function historyMarksLostChanges(context) {
  for (const { id, overwritten = [], undoOverwritten = [] } of shownRows(context)) {
    const { books } = context;
    const deed = books.deed(id);
    assert.deepEqual(new Set(overwritten), new Set(books.overwrittenIn(deed)), `what ${id} changed in vain`);
    assert.deepEqual(new Set(undoOverwritten), new Set(books.notGivenBackBy(deed)), `what ${id} was undone in vain`);
  }
}

/** Whether a number is a plain sum: no bar was dragged, no total typed, no undo cut short, and rivals agree. */
function isPlainSum(books, type) {
  const values = books.factsOf("value").filter((fact) => fact.type === type);
  const isPlain = ({ source, value, basis }) => {
    const deed = source && books.deed(source.replace("undo ", ""));
    if (!deed || deed.total !== undefined) return false;
    const step = value - (basis?.value ?? START[type]);
    return Math.abs(step) === Math.abs(changeIn(deed, type).by);
  };
  return values.every(isPlain);
}

/** A user who adds up the rows that History shows as counting arrives at the number on the sheet. */
function historyAddsUp(context) {
  const { books } = context;
  for (const type of RESOURCES.filter((each) => isPlainSum(books, each))) {
    const counts = (row) => !row.overwritten?.includes(type) && (!row.undone || row.undoOverwritten?.includes(type));
    const rows = shownRows(context).filter(counts);
    const sum = rows.reduce((total, row) => total + (changeIn(row, type)?.by ?? 0), START[type]);
    assert.equal(sum, books.resource(type), `History comes to ${sum} ${type}, and not ${books.resource(type)}`);
  }
}

function healthChangesAreSaved({ books, run, world, replay, recovered }) {
  for (const call of run.calls.filter(({ action, targets }) => action === "health" && targets.includes(books.name))) {
    const hasCard = world.cards.some(({ entry }) => entry?.note === call.tag);
    const isOwed = (call.outcome === "done" || (recovered && hasCard)) && !isUndoneOnCard(books, run, call.tag);
    if (!isOwed || books.deeds.some(({ identity }) => identity === `health ${call.tag}`)) continue;
    const hadNothingToDo = replay.plansOf(call, books.name).some((changes) => !changes.length);
    assert.ok(hadNothingToDo, `${call.cause} ${call.tag} is saved`);
  }
}

function hitsCountOnce({ books, run, calls }) {
  for (const { card } of run.calls.filter(({ action, card: id }) => action === "rollDamage" && id)) {
    assert.ok(books.hitsFrom(card).length <= 1, `the damage of ${card} is taken twice`);
  }
  for (const { card, tag } of calls("applyDamage").filter(({ outcome }) => outcome === "done")) {
    assert.ok(
      books.deeds.some((deed) => deed.card === card && deed.actor === books.name),
      `applying damage ${tag} is saved`,
    );
  }
}

export const HEALTH_INVARIANTS = [historyMarksLostChanges, historyAddsUp, healthChangesAreSaved, hitsCountOnce];
