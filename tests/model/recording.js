// Runs in the playground's top page: records what each user did, rolled and sent, and what had reached them by then.
import { BASE_NPC, SEATS } from "./constants.js";

/**
 * The oracle reads this. `writes` are the writes to actors and their Items, as sent. `arrivals` lists, for each seat,
 * the index of each such write that has reached it, in the server's order. `quiet` has the number of stored writes
 * at each moment when nothing was in flight. `rounds` has each change to a combat, as each seat heard of it.
 */
export const recording = { active: false };

export function startRecording({ dice, clocks, backOutFaults, uuids }) {
  const bySeat = (make) => Object.fromEntries(SEATS.map((seat) => [seat, make()]));
  Object.assign(recording, { active: true, dice, clocks, uuids, diceRolled: 0, clockReads: 0, reloaded: null });
  Object.assign(recording, { backOutFaults, calls: [], rolls: [], writes: [], faults: [], quiet: [], rounds: [] });
  Object.assign(recording, { arrivals: bySeat(() => []), heard: bySeat(() => 0) });
}

export const nameOf = (uuid) => Object.keys(recording.uuids).find((name) => recording.uuids[name] === uuid);

/** How many writes and how many messages of any kind have reached a seat. A reload starts `seen` again. */
export function momentOf(seat) {
  return { seen: recording.arrivals[seat].length, heard: recording.heard[seat], reloaded: recording.reloaded === seat };
}

/** Makes a seat's next write to one type of document go wrong. */
export function spoilNextWrite(seat, { kind, documentName }) {
  playground.fault(seat, kind, { documentName });
  recording.faults.push({ seat, kind, documentName });
}

/** Numbers a write in its options, which the server passes on to every client. */
function noteSent(seat, json) {
  const message = JSON.parse(json);
  const { documentName, action, path, data, options } = message.call.operation ?? {};
  if (!recording.active || !["Actor", "Item"].includes(documentName)) return json;
  const actor = nameOf([...path, ...(documentName === "Actor" ? [["Actor", data[0]._id]] : [])].flat().join("."));
  options.modelWrite = recording.writes.length;
  const tag = options.modelCall;
  recording.writes.push({ seat, actor, documentName, action, data: data[0], tag, moment: momentOf(seat) });
  // No step sends a backing out, so a step's own fault would hardly ever hit one.
  const kind = json.includes('"overtaken":true') && recording.backOutFaults.shift();
  if (kind) spoilNextWrite(seat, { kind, documentName });
  return JSON.stringify(message);
}

function noteReceived(seat, json) {
  if (!recording.active) return;
  recording.heard[seat]++;
  if (json.startsWith('{"type":"world"')) {
    recording.reloaded = seat;
    recording.arrivals[seat] = [];
  }
  const [, index] = /"modelWrite":(\d+)/.exec(json) ?? [];
  if (index) recording.arrivals[seat].push(Number(index));
}

const receivers = {};

/** Drops a seat's connection and restores it, with the server's own two messages. */
export function reconnect(seat) {
  for (const connected of [false, true]) receivers[seat](JSON.stringify({ type: "socket", connected }));
}

/** Listens to each seat that connects from now on. */
export function tapConnections() {
  const { connectSeat } = window;
  window.connectSeat = (seat, seatApi) => {
    // A starting seat would read what it has put aside in the middle of its first write, between deciding and sending.
    // That is kept here instead, and given to it in a task of its own, so that what each write had seen is known.
    let [backlog, hasStarted] = [[], false];
    const receive = (json) => {
      const mayWait = hasStarted || !/^\{"type":"world"|"replyTo":\d+\}$/.test(json);
      if (backlog && mayWait) return void backlog.push(json);
      noteReceived(seat, json);
      seatApi.receive(json);
    };
    receivers[seat] = receive;
    const server = connectSeat(seat, { ...seatApi, receive });
    const started = (error) => {
      hasStarted = true;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        const waiting = backlog;
        backlog = undefined;
        waiting.forEach(receive);
        server.started(error);
      };
      port2.postMessage(null);
    };
    return { ...server, started, send: (json) => server.send(noteSent(seat, json)) };
  };
}

/** Records a seat's rolls, and gives it the sequence's dice and clock. */
export function instrumentSeat(name) {
  const seat = window.frames[name];
  const { Hooks, game } = seat;
  // A quarter of the time would go on drawing these, which no step uses.
  for (const panel of seat.document.querySelectorAll("#tokens, #combat, #actors")) panel.remove();
  // Scrolling the log makes the browser work out styles, even in a hidden seat.
  const still = { get: () => 0, set: () => undefined };
  Object.defineProperties(seat.document.querySelector(".chat-scroll"), { scrollHeight: still, scrollTop: still });
  const { evaluate } = seat.Roll.prototype;
  seat.Roll.prototype.evaluate = function (options) {
    playground.dice(
      Math.ceil((recording.dice[recording.diceRolled++ % recording.dice.length] * this.dice[0].faces) / 100),
    );
    return evaluate.call(this, options);
  };
  // No two readings are equal, so that random ids never decide the order of entries and a replay goes the same way.
  seat.Date.now = () =>
    recording.active
      ? Math.floor(performance.timeOrigin + performance.now()) +
        recording.clocks[SEATS.indexOf(name)] +
        recording.clockReads++
      : Date.now();
  // These users say yes to every question.
  seat.foundry.applications.api.DialogV2.confirm = () => Promise.resolve(true);

  const noteRound =
    (isOver) =>
    ({ id: combat, round }) => {
      if (recording.active) recording.rounds.push({ seat: name, combat, round, isOver, heard: recording.heard[name] });
    };
  Hooks.on("updateCombat", noteRound(false));
  Hooks.on("deleteCombat", noteRound(true));
  Hooks.on("lok.preRoll", ({ uuid }, { skill, modifiers: [{ label: tag }] }) => {
    const { combat } = game;
    const inFight = combat?.round > 0 && combat.combatants.some((row) => row.actor.uuid === uuid);
    const fight = inFight ? { combat: combat.id, round: combat.round } : null;
    const isBase = nameOf(uuid) === BASE_NPC && !game.scenes.active.tokens.some(({ actor }) => actor.uuid === uuid);
    recording.rolls.push({
      seat: name,
      actor: nameOf(uuid),
      isBase,
      tag,
      item: skill.id,
      fight,
      moment: momentOf(name),
    });
  });
  Hooks.on("preCreateChatMessage", (message) => {
    const { id, type, system, rolls } = message;
    if (!rolls.length) return;
    if (type === "damage") {
      Object.assign(recording.calls[Number(system.note)], { card: id, die: rolls[0].dice[0].total });
      // An entry's note is the weapon's name. With the step's number there instead, the oracle can tell cards apart.
      message.updateSource({ system: { source: system.note } });
      return;
    }
    const roll = recording.rolls.findLast((other) => other.seat === name && other.actor === nameOf(system.actor));
    Object.assign(roll, { card: id, die: rolls[0].dice[0].total, id: system.entry?.id, answer: system.answer });
    Object.assign(roll, { spent: system.spent?.id, left: system.ammunition?.left });
  });
}
