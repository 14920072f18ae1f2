// The oracle: checks what the server stores after a sequence against what its users did and were told.
import assert from "node:assert/strict";
import { readStoredActor, changeIn, changesDue, sum } from "./stored-actor.js";
import { ACTORS, BASE_NPC, FOR_SALE, GM_SEATS, isGoblin, mayWrite, SEATS, SKILLS, START } from "./constants.js";

const FOUNDRY_ACTIONS = ["move", "jump", "removeCombatant", "endOrBegin"];
const POOLS = ["esp", "csp", "cp"];

const isDone = ({ outcome }) => outcome === "done";
const isDrop = ({ kind }) => ["lose", "lose-reply", "reload"].includes(kind);
const distinct = (values) => new Set(values).size;

function assertBetween(count, least, most, what) {
  assert.ok(count >= least && count <= most, `${what}: ${count}, and not from ${least} to ${most}`);
}

function clientsAgree({ stored, world }) {
  const { ledger, undone, sp, active, items, name } = stored;
  const pools = Object.fromEntries(POOLS.map((pool) => [pool, sum(active, pool)]));
  const { levels } = world.clients[0].actors[name];
  for (const [index, { actors }] of world.clients.entries()) {
    const expected = { ...pools, sp, levels, open: stored.open.toSorted(), ledger, undone };
    assert.deepEqual(actors[name], expected, `${SEATS[index]} sees what the history adds up to`);
  }
  assert.equal(levels.length, items.length, "clients have the server's skills");
  for (const item of items) {
    const [key, level] = levels.find(([owned]) => owned === item.system.key);
    assertBetween(level, ...stored.levelsOf(item), `the level of ${key}`);
  }
}

function awardsCountOnce({ stored, run, world, recovered }) {
  const reaches = ({ action, actor }) =>
    action === "awardParty"
      ? !isGoblin(stored.name)
      : action === "award" && (actor === stored.name || (actor === BASE_NPC && isGoblin(stored.name)));
  const awards = run.calls.filter(reaches);
  for (const call of awards) {
    const paid = stored.withCause("award").filter(({ note }) => note === call.tag);
    const card = world.cards.find(({ type, rows }) => type === "award" && rows[0].entry.note === call.tag);
    const takenBack = card && card.rows[0].entry.id in stored.undone;
    const owed = (isDone(call) || (recovered && card)) && !takenBack;
    assertBetween(paid.length, owed ? 1 : 0, 1, `entries for award ${call.tag}`);
    for (const { changes } of paid) assert.deepEqual(changes, [{ type: call.pool, by: call.amount }]);
  }
  const known = ["start", ...awards.map(({ tag }) => tag)];
  for (const { note } of stored.withCause("award")) assert.ok(known.includes(note), `award ${note} went astray`);
}

function rollsCountOnce({ stored, calls, run, world, recovered, learns }) {
  const entries = stored.withCause("roll", "critical", "fumble", "natural20").filter(({ note }) => note !== "start");
  const rolls = calls("roll").filter(({ card }) => card);
  for (const call of rolls) {
    const due = changesDue(call, learns);
    const paid = entries.filter(({ id }) => id.includes(call.card));
    const posted = world.cards.some(({ id }) => id === call.card);
    const applied = recovered || run.calls.some(({ action, card }) => action === "press" && card === call.card);
    const hasSkill = stored.items.some(({ system }) => system.key === call.skill);
    const owed = (isDone(call) && !call.blind) || (recovered && posted && hasSkill);
    const allowed = due.length > 0 && (applied || !call.blind);
    assert.ok(posted || !isDone(call), `roll ${call.tag} has a card`);
    assertBetween(paid.length, Number(allowed && owed), Number(allowed), `entries for roll ${call.tag}`);
    for (const { changes } of paid) assert.deepEqual(changes, due, `what roll ${call.tag} gave`);
  }
  for (const { id } of entries)
    assert.ok(
      rolls.some(({ card }) => id.includes(card)),
      `nobody rolled ${id}`,
    );
}

function offersHaveOneAnswer({ stored, calls }) {
  for (const offer of stored.offers) {
    const choices = calls("choose").filter(({ id }) => id === offer.id);
    const takenBack = calls("undo").some(({ id }) => id.startsWith(offer.id));
    const answers = stored.answersTo(offer);
    assertBetween(answers.length, Number(choices.some(isDone) && !takenBack), 1, `answers to ${offer.id}`);
    for (const { changes } of answers) {
      assert.ok(changes.length === 1 && choices.some(({ choice }) => choice === changes[0].type), "it was chosen");
    }
  }
}

function skillsArePaidOnce({ stored, calls, recovered }) {
  for (const key of FOR_SALE) {
    const tries = calls("learn").filter(({ skill }) => skill === key);
    const purchases = stored.withCause("learn").filter((entry) => changeIn(entry, "learned").key === key);
    const active = purchases.filter(stored.isActive);
    const takenBack = purchases.some(({ id }) => id in stored.undone);
    assertBetween(
      active.length,
      Number(tries.some(isDone) && !takenBack),
      Math.min(1, tries.length),
      `prices of ${key}`,
    );
    const copies = stored.items.filter(({ system }) => system.key === key);
    assertBetween(copies.length, recovered ? active.length : 0, recovered ? active.length : 1, `copies of ${key}`);
    // A GM gives an NPC its skills for nothing.
    const prices = tries.map(({ seat }) => (isGoblin(stored.name) && GM_SEATS.includes(seat) ? 0 : SKILLS[key].cost));
    for (const entry of purchases) assert.ok(prices.includes(-sum([entry], ...POOLS)), `the price of ${key}`);
  }
}

/** Two people who buy the same step at once get it once, and pay once. */
function bonusesArePaidOnce({ stored, calls, world }) {
  const levels = Object.fromEntries(world.clients[0].actors[stored.name].levels);
  for (const key of ["sword", "axe"]) {
    const { start, cost } = SKILLS[key];
    const tries = calls("bonus").filter(({ skill }) => skill === key);
    const bought = stored.withCause("bonus").filter((entry) => changeIn(entry, "level").key === key);
    const mostByOne = Math.max(...SEATS.map((seat) => tries.filter((c) => c.seat === seat && isDone(c)).length));
    assertBetween(bought.length, mostByOne, tries.length, `bonuses to ${key}`);
    const gained = (levels[key] ?? start) - start;
    assert.equal(sum(stored.gainsOf(key), ...POOLS) + gained * cost, 0, `what was paid for +${gained} to ${key}`);
  }
}

function roundsAreCheckedOnce({ stored, calls, run, world, recovered, learns }) {
  const strikes = learns ? calls("roll").filter(({ skill, fight }) => SKILLS[skill].use && fight) : [];
  const checks = stored.withCause("round");
  // Deleting a combatant deletes its record of rounds fought. If the entry and the card both fail too, the check is
  // lost.
  const writeFailed = (kind) => run.faults.some((fault) => fault.kind !== "repeat" && fault.documentName === kind);
  const cutOff =
    (writeFailed("Actor") && writeFailed("ChatMessage")) || run.faults.some(({ kind }) => kind === "reload");
  const deleted = run.calls.some(({ action }) => action === "removeCombatant" || action === "endOrBegin");
  for (const round of new Set([...strikes.map(({ fight }) => fight.round), ...checks.map((check) => check.round)])) {
    const fights = (some) => distinct(some.filter(({ fight }) => fight.round === round).map((c) => c.fight.combat));
    const owed = recovered && !(cutOff && deleted) ? fights(strikes.filter(isDone)) : 0;
    assertBetween(
      checks.filter((check) => check.round === round).length,
      owed,
      fights(strikes),
      `checks for round ${round}`,
    );
  }
  for (const { id, die, changes } of checks) {
    assert.deepEqual(changes, die <= 25 ? [{ type: "csp", by: 1 }] : [], `what a check of ${die} gave`);
    const cards = world.cards.filter(({ type, rows }) => type === "round" && rows.some(({ entry }) => entry.id === id));
    if (!run.faults.length) assertBetween(cards.length, 1, 1, "cards for one check");
  }
}

function undoneStaysUndone({ stored, calls, run }) {
  for (const { id } of calls("undo").filter(isDone)) assert.ok(id in stored.undone, `${id} stays undone`);
  const awards = run.played.cards.filter(({ id }) => run.calls.some((c) => c.button === "undoAll" && c.card === id));
  const undoneByUsers = [...calls("undo").map(({ id }) => id), ...awards.map(({ rows }) => rows[0].entry.id)];
  for (const id of Object.keys(stored.undone)) assert.ok(undoneByUsers.includes(id), `nobody undid ${id}`);
  assert.deepEqual(stored.withCause("forget"), [], "a refund is not also a deletion");
}

/** When two clients write SP at the same time the later write wins, as anywhere in Foundry, so that case is skipped. */
function fumblesCostOnce({ stored, run }) {
  const writes = run.writes.filter(({ actor, sp }) => sp && actor === stored.name);
  const lostConnection = (seat) => run.faults.some((fault) => fault.seat === seat && isDrop(fault));
  const cross = (a, b) => a !== b && a.burst === b.burst && (a.seat !== b.seat || lostConnection(a.seat));
  if (writes.some((a) => writes.some((b) => cross(a, b)))) return;
  assert.equal(stored.sp, START.sp - 2 * stored.withCause("fumble").filter(stored.isActive).length, "SP");
}

/** A pool may go below zero only if two seats spent from it, an entry was undone, or a connection dropped. */
function nobodyOverspends({ stored, calls, run }) {
  const seats = [...calls("learn"), ...calls("bonus"), ...calls("choose")].map(({ seat }) => seat);
  if (distinct(seats) > 1 || Object.keys(stored.undone).length || run.faults.some(isDrop)) return;
  for (const pool of POOLS) assertBetween(sum(stored.active, pool), 0, Infinity, pool);
}

const INVARIANTS = [
  clientsAgree,
  awardsCountOnce,
  rollsCountOnce,
  offersHaveOneAnswer,
  skillsArePaidOnce,
  bonusesArePaidOnce,
  roundsAreCheckedOnce,
  undoneStaysUndone,
  fumblesCostOnce,
  nobodyOverspends,
];

function everyCallIsAnswered({ calls, stuck }) {
  assert.deepEqual(stuck, [], "stuck queues");
  for (const { action, seat, actor, outcome, reason } of calls.filter(
    (call) => !FOUNDRY_ACTIONS.includes(call.action),
  )) {
    assert.ok(outcome !== "pending" && outcome !== "threw", `${seat}'s ${action}: ${reason ?? outcome}`);
    if (actor && !mayWrite(seat, actor)) assert.notEqual(outcome, "done", `${seat} does not own ${actor}`);
  }
}

/** Throws if an invariant is broken, either after the last step or after the GM has recovered the lost writes. */
export function assertCorrect({ npcLearning }, run) {
  everyCallIsAnswered(run);
  for (const phase of ["played", "recovered"]) {
    const world = run[phase];
    for (const { messages } of world.clients) assert.deepEqual(messages, world.cards.map(({ id }) => id).sort());
    for (const name of [...ACTORS, BASE_NPC]) {
      const stored = readStoredActor(world, name, run.writes);
      const calls = (action) => run.calls.filter((call) => call.action === action && call.actor === name);
      const learns = npcLearning || !isGoblin(name);
      for (const invariant of INVARIANTS) {
        try {
          invariant({ stored, calls, run, world, learns, recovered: phase === "recovered" });
        } catch (error) {
          throw new Error(`${invariant.name}, for ${name}, once ${phase}: ${error.message}`, { cause: error });
        }
      }
    }
  }
}
