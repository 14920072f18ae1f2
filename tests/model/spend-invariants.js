// The oracle's checks that no race overdraws a pool or a stack. That a spend is backed out only when it is short is
// checked as the write is replayed.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { Books } from "./books.js";
import { STOCKS } from "./constants.js";
import { entryIn } from "./replay.js";

const backedOutIn = (books) =>
  books.factsOf("undo").flatMap(({ id, overtaken, actor }) => (overtaken && actor === books.name ? id : []));

/** Whether a backing out may wait for its seat to reconnect: it was refused, or its token was linked meanwhile. */
function isBackingOutDue({ calls, writes, faults }) {
  if (calls.some(({ action }) => action === "link")) return true;
  const isRefused = ({ seat, position }) =>
    position === undefined && faults.some((fault) => fault.seat === seat && fault.kind === "refuse");
  return writes.some((write) => Object.values(write.data.system?.undone ?? {})[0]?.overtaken && isRefused(write));
}

/** A number may be below zero only if an undo took it there, and nothing has lowered it since but more undos. */
function assertDebtsExplained(books) {
  const backedOut = books.factsOf("undo").filter(({ overtaken }) => overtaken);
  const facts = books.facts.filter((fact) => !backedOut.some(({ id }) => id === fact.id));
  const latestFirst = facts.filter(({ position }) => position >= 0).sort((a, b) => b.position - a.position);
  for (const type of STOCKS.filter((each) => books.number(each) < 0)) {
    const numberAfter = (count) => new Books(facts, books.name, count).number(type);
    for (const { kind, position, seat, cause } of latestFirst) {
      const after = numberAfter(position + 1);
      if (after >= 0) break;
      const isExplained = kind !== "deed" || after >= numberAfter(position);
      assert.ok(isExplained, `${type} is ${books.number(type)}: ${seat}'s ${cause} took it to ${after}`);
    }
  }
}

/** Whenever all is quiet, since a later award would hide a debt. */
function onlyUndosMakeDebts({ books, run, replay, recovered }) {
  if (!recovered && isBackingOutDue(run)) return;
  for (const count of recovered ? [] : run.quiet) assertDebtsExplained(replay.booksAfter(books.name, count));
  assertDebtsExplained(books);
}

/** A user who is told that a spend succeeded had the means, and keeps what they bought. */
function successIsNotBackedOut({ books, run, replay }) {
  for (const write of run.writes.filter(({ actor, call }) => actor === books.name && call?.outcome === "done")) {
    const { call, position } = write;
    const [id] = entryIn(write);
    if (!id || write.seat !== call.seat || write.moment.heard >= call.ended.heard) continue;
    assert.ok(!backedOutIn(books).includes(id), `${call.action} ${call.tag} succeeded, and was then backed out`);
    if (position === undefined) continue;
    const { changes } = books.facts.find((fact) => fact.kind === "deed" && fact.position === position);
    // A repeat of a rival's purchase spends nothing more, so it had the means if the rival had.
    const copies = books.factsOf("deed").filter((deed) => deed.id === id && isDeepStrictEqual(deed.changes, changes));
    const hasMeans = (then) => then.deed(id) && !(then.stands(then.deed(id)) && then.isShortFor(then.deed(id)));
    const since = [
      ...copies.map((deed) => replay.booksAfter(books.name, deed.position + 1)),
      ...replay.booksDuring(call, books.name),
    ];
    assert.ok(since.some(hasMeans), `${call.action} ${call.tag} succeeded, and was short`);
  }
}

function backedOutPurchasesMakeNoItem({ books }) {
  for (const { item, key } of books.withCause("learn").filter(({ id }) => backedOutIn(books).includes(id))) {
    assert.ok(!books.factsOf("add").some((fact) => fact.item === item), `${key} was made, and backed out`);
  }
}

export const SPEND_INVARIANTS = [onlyUndosMakeDebts, successIsNotBackedOut, backedOutPurchasesMakeNoItem];
