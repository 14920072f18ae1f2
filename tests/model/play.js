// Runs in the playground's top page: plays one sequence as its users would, and reports what happened.
import { ACTORS, GM_SEATS, SEATS, SKILLS } from "./constants.js";
import { drain, advanceClock, useRealClock, useFakeClock, runUntil } from "./clock.js";
import {
  actorOf,
  beginCombat,
  endCombats,
  recording,
  seatOf,
  resetWorld,
  takeSnapshot,
  instrumentSeat,
  cloneInto,
} from "./test-world.js";

export { prepareWorld } from "./test-world.js";

const newest = (list, pick) => list.at(-1 - (pick % list.length));
const buttonsOf = (seat, name) => [...seat.document.querySelectorAll(`#chat [data-click="${name}"]`)];

/**
 * What each kind of step does. An action may record what it chose on `call`. The call's number, `call.tag`, goes in a
 * note or a modifier's label, so that the oracle can match entries to calls.
 */
const ACTIONS = {
  roll: (seat, actor, { skill, blind, tag }) => {
    const options = cloneInto(seat, { modifiers: [{ label: tag, value: 0 }], messageMode: blind ? "blind" : "public" });
    return SKILLS[skill].use ? actor.rollCombat(skill, options) : actor.rollSkill(skill, options);
  },
  choose: (_seat, actor, call) => {
    call.id = newest(actor.system.openRewards, call.pick)?.id ?? "none";
    return actor.chooseReward(call.id, call.choice);
  },
  undo: (_seat, actor, call) => {
    call.id = newest(actor.system.history, call.pick).id;
    return actor.undo(call.id);
  },
  press: (seat, _actor, call) => {
    const button = newest(buttonsOf(seat, call.button), call.pick);
    call.card = button?.closest("[data-message-id]").dataset.messageId;
    button?.click();
  },
  award: (_seat, actor, { pool, amount, tag }) => actor.award(pool, amount, tag),
  awardParty: ({ game }, _actor, { pool, amount, tag }) => game.lok.command(`/lok award ${amount} ${pool} # ${tag}`),
  learn: (_seat, actor, { skill }) => actor.learn(skill),
  bonus: (_seat, actor, { skill }) => actor.buyBonus(skill),
  move: ({ game }, _actor, { how }) => game.combat?.[how](),
  jump: (seat, _actor, { round }) => seat.game.combat?.update(cloneInto(seat, { round })),
  removeCombatant: ({ game }, actor) => game.combat?.combatants.find((row) => row.actor === actor)?.delete(),
  // Only one user begins fights, so that there are never two at once.
  endOrBegin: (seat, _actor, call) => {
    if (seat.game.combat) return seat.game.combat.delete();
    if (recording.calls.some((other) => other.began)) return undefined;
    call.began = true;
    return beginCombat(seat);
  },
  lag: (_seat, _actor, { seat, delay }) => playground.latency(delay, seat),
};

/** Starts a call and does not wait. Its outcome stays "pending" if it never settles. */
function start(step) {
  const call = { ...step, tag: String(recording.calls.length), outcome: "pending" };
  recording.calls.push(call);
  const seat = seatOf(call.seat);
  void (async () => {
    try {
      await ACTIONS[call.action](seat, call.actor && actorOf(seat, call.actor), call);
      call.outcome = "done";
    } catch (error) {
      Object.assign(call, { outcome: error.name === "Refusal" ? "refused" : "threw", reason: error.message });
    }
  })();
}

async function reload(name) {
  for (const call of recording.calls) if (call.seat === name && call.outcome === "pending") call.outcome = "abandoned";
  recording.faults.push({ seat: name, kind: "reload" });
  await runUntil(playground.reload(name));
  instrumentSeat(name);
}

async function playSteps({ steps, reload: planned }) {
  for (const [index, { duplicateSeat, fault, pause, ...step }] of steps.entries()) {
    for (const seat of fault ? (fault.onGM ? ["GM", "GM~2"] : [step.seat]) : []) {
      playground.fault(seat, fault.kind, { documentName: fault.documentName });
      recording.faults.push({ seat, ...fault });
    }
    start(step);
    if (duplicateSeat) start({ ...step, seat: duplicateSeat });
    await (pause === null ? drain() : advanceClock(pause));
    if (pause === null) recording.burst++;
    if (planned?.after === index) await reload(planned.seat);
  }
  await drain();
}

/** A purchase or refund writes an entry and then an Item. If the second write may be lost, the GM presses Finish. */
async function finishPurchases(actor) {
  const { history } = actor.system;
  const bought = history.flatMap(({ changes: [first], undone }) => (first?.item ? [{ ...first, undone }] : []));
  if (bought.every(({ item, undone }) => actor.items.has(item) !== undone)) return;
  const { element } = await runUntil(actor.sheet.render(true));
  element.querySelector('[name="tab"][value="history"]')?.click();
  await drain();
  for (const button of element.querySelectorAll('[data-click="finish"]')) button.click();
  await drain();
  await runUntil(actor.sheet.close());
}

/** The network recovers, the fight ends, and the GM presses every Apply and Finish that is offered. */
async function recover() {
  const gm = seatOf(GM_SEATS[0]);
  recording.burst++;
  await runUntil(endCombats());
  await drain();
  for (const name of ACTORS) await finishPurchases(actorOf(gm, name));
  for (const button of buttonsOf(gm, "apply")) button.click();
  await drain();
}

/**
 * Lists the write queues that are stuck. Undoing an unknown entry waits in the queue and is then refused, so it writes
 * nothing.
 */
async function stuckQueues() {
  const waiting = new Set();
  for (const seat of SEATS) {
    for (const name of ACTORS) {
      const queue = `${seat}: ${name}`;
      waiting.add(queue);
      actorOf(seatOf(seat), name)
        .undo("none")
        .catch(() => waiting.delete(queue));
    }
  }
  await drain();
  return [...waiting];
}

export async function play(sequence) {
  playground.latency(0);
  await resetWorld(sequence);
  await playground.idle();

  useFakeClock();
  SEATS.forEach((seat, index) => playground.latency(sequence.delays[index], seat));
  await playSteps(sequence);
  playground.clearFaults();
  playground.latency(0);
  const played = takeSnapshot();
  await recover();
  const stuck = await stuckQueues();
  await advanceClock(10);
  useRealClock();
  return JSON.stringify({ ...recording, played, recovered: takeSnapshot(), stuck });
}
