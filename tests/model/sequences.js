import fc from "fast-check";
import { ACTORS, BASE_NPC, FOR_SALE, GM_SEATS, mayWrite, SEATS } from "./constants.js";

const oneOf = (...values) => fc.constantFrom(...values);
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));

const anyone = oneOf(...SEATS);
const gm = oneOf(...GM_SEATS);
/** Which offer, entry or button to use, counting back from the newest that the user can see. */
const pick = oneOf(0, 0, 0, 1, 1, 2, 3, 5);
const delay = oneOf(1, 2, 10, 40, 150, 600);

/** Milliseconds until the next step. Null waits for every write to finish, which ends a burst of overlapping steps. */
const pause = oneOf(null, 0, 0, 0, 5, 25, 90, 400);

/**
 * Makes the next write go wrong for the acting seat. With `onGM` it hits both of the GM's tabs, which write the round
 * checks.
 */
const fault = weighted(
  [5, fc.constant(null)],
  [
    1,
    fc.record({
      kind: oneOf("refuse", "repeat", "lose", "lose-reply"),
      documentName: oneOf("Actor", "Actor", "Item", "ChatMessage", "Combatant", "Combat"),
      onGM: oneOf(false, false, true),
    }),
  ],
);

/** Most steps use `mainActor`, because a race needs two steps on one actor. Now and then the user does not own it. */
function stepsAround(mainActor) {
  const actor = weighted([5, fc.constant(mainActor)], [1, oneOf(...ACTORS)]);
  const owner = weighted([8, oneOf(...SEATS.filter((seat) => mayWrite(seat, mainActor)))], [1, anyone]);
  const step = (action, fields) =>
    fc.record({
      action: fc.constant(action),
      seat: owner,
      ...fields,
      // A seat that takes the same step at the same instant: another user, or the same one double-clicking.
      duplicateSeat: weighted([3, fc.constant(null)], [1, fields.seat ?? owner]),
      fault,
      pause,
    });
  const blind = oneOf(false, false, false, true);
  const award = { seat: gm, pool: oneOf("esp", "csp", "cp"), amount: fc.integer({ min: 1, max: 5 }) };

  const rolls = step("roll", { actor, skill: oneOf("ride", "ride", "ride", "cook", "cook", "swim"), blind });
  const strikes = step("roll", { actor, skill: oneOf("sword", "sword", "sword", "axe"), blind });
  const choices = step("choose", { actor, pick, choice: oneOf("level", "level", "esp", "special") });
  const undos = step("undo", { actor, pick });
  const applies = step("press", { button: fc.constant("apply"), pick });
  const awards = weighted(
    [3, step("award", { ...award, actor: weighted([4, actor], [1, fc.constant(BASE_NPC)]) })],
    [2, step("awardParty", award)],
    [1, step("press", { seat: gm, button: fc.constant("undoAll"), pick })],
  );
  const purchases = fc.oneof(
    step("learn", { actor, skill: oneOf(...FOR_SALE, "axe") }),
    step("bonus", { actor, skill: oneOf("sword", "axe") }),
  );
  const rounds = weighted(
    [2, step("move", { seat: anyone, how: fc.constant("nextTurn") })],
    [6, step("move", { seat: gm, how: oneOf("nextRound", "nextRound", "previousRound") })],
    [1, step("jump", { seat: gm, round: fc.nat(5) })],
    [2, step("removeCombatant", { seat: gm, actor })],
    [2, step("endOrBegin", { seat: gm })],
  );
  const lag = step("lag", { seat: anyone, delay });

  const learning = weighted([6, rolls], [4, choices], [2, undos], [2, applies], [1, lag]);
  const spending = weighted([7, purchases], [3, undos], [2, awards], [1, rolls], [1, lag]);
  const fighting = weighted([6, strikes], [6, rounds], [1, applies], [1, undos], [1, lag]);
  return [learning, spending, fighting, fc.oneof(learning, spending, fighting)];
}

function sequenceOf(step) {
  return fc.record({
    npcLearning: oneOf(true, true, false),
    espForBonuses: fc.boolean(),
    delays: fc.array(delay, { minLength: SEATS.length, maxLength: SEATS.length }),
    /** How far each seat's clock is off, in milliseconds. */
    clocks: fc.array(oneOf(0, -60_000, 60_000), { minLength: SEATS.length, maxLength: SEATS.length }),
    /** Used in turn, over and over. A d20 shows a fifth of the number, so 97 is also a natural 20. */
    dice: fc.array(oneOf(48, 48, 48, 19, 3, 97, 25, 26, 71), { minLength: 7, maxLength: 7 }),
    steps: fc.array(step, { minLength: 4, maxLength: 18, size: "max" }),
    /** Reloads a seat while writes are in flight. Reloading is slow, so few sequences do it. */
    reload: weighted([39, fc.constant(null)], [1, fc.record({ seat: anyone, after: fc.nat(10) })]),
  });
}

export const sequence = fc.oneof(...ACTORS.flatMap(stepsAround).map(sequenceOf));
