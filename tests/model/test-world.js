// Runs in the playground's top page: builds the world for a sequence, records what happens, and reads the result.
import { ACTORS, BASE_NPC, FOR_SALE, isGoblin, OWNERS, SEATS, SKILLS, START } from "./constants.js";

export const seatOf = (name) => window.frames[name];

/** Copies data into a seat's own frame, so that its prototypes are that frame's, as they are for real input. */
export const cloneInto = (seat, data) => seat.JSON.parse(JSON.stringify(data));

/** What the sequence did and saw. The oracle reads it. */
export const recording = {};

export const actorOf = (seat, name) => seat.fromUuidSync(recording.uuids[name]);
const nameOf = ({ uuid }) => Object.keys(recording.uuids).find((name) => recording.uuids[name] === uuid);

/** Records each roll and each actor update that a seat makes, and gives the seat the sequence's dice and clock. */
export function instrumentSeat(name) {
  const seat = seatOf(name);
  const { Hooks, game } = seat;
  // A quarter of the time would go on drawing these, which no step uses.
  for (const panel of seat.document.querySelectorAll("#tokens, #combat, #actors")) panel.remove();
  const callOf = ([{ label }]) => recording.calls[Number(label)];
  const { evaluate } = seat.Roll.prototype;
  seat.Roll.prototype.evaluate = function (options) {
    playground.dice(
      Math.ceil((recording.dice[recording.diceRolled++ % recording.dice.length] * this.dice[0].faces) / 100),
    );
    return evaluate.call(this, options);
  };
  seat.Date.now = () => Date.now() + recording.clocks[SEATS.indexOf(name)];

  Hooks.on("lok.preRoll", (actor, { skill, modifiers }) => {
    const { combat } = game;
    const inFight = combat?.round > 0 && combat.combatants.some((row) => row.actor.uuid === actor.uuid);
    const fight = inFight ? { combat: combat.id, round: combat.round } : null;
    Object.assign(callOf(modifiers), { natural: skill.system.natural, fight });
  });
  Hooks.on("preCreateChatMessage", ({ id, system, rolls }) => {
    if (rolls.length) Object.assign(callOf(system.modifiers), { card: id, die: rolls[0].dice[0].total });
  });
  Hooks.on("preUpdateActor", (actor, { system }) => {
    const items = actor.items.map(({ id }) => id);
    const [id] = Object.keys(system.ledger ?? {});
    recording.writes.push({ seat: name, actor: nameOf(actor), id, items, sp: "sp" in system, burst: recording.burst });
  });
}

export async function prepareWorld() {
  const { game } = seatOf("GM");
  const rows = FOR_SALE.map((key) => SKILLS[key]).map(({ name, type, cost, start, max, use = "" }) =>
    [name, type === "skill" ? "percentage" : "combat", cost, start, max, use].join(),
  );
  await game.lok.importSkills(["Name,Type,Cost,Start,Max,Use", ...rows].join("\n"));
  await game.settings.set("land-of-karn", "hideStarterSkills", true);
  await game.settings.set("land-of-karn", "welcomed", true);
  for (const name of SEATS) await seatOf(name).game.settings.set("land-of-karn", "rewardPopup", false);
  await playground.idle();
  playground.showSeats(false);
  SEATS.forEach(instrumentSeat);
}

function sourceOf(name, { users }) {
  const owners = OWNERS[isGoblin(name) ? "Goblin A" : name].map((owner) => [users.getName(owner).id, 3]);
  const changes = ["esp", "csp"].map((type) => ({ type, by: START[type] }));
  const offer = { type: "offer", key: "ride", esp: true, special: SKILLS.ride.reward };
  const start = { time: 0, user: "", note: "start" };
  const ledger = {
    "a-start": { ...start, order: 1, cause: "award", changes },
    "r-start": { ...start, order: 2, cause: "roll", changes: [offer] },
  };
  return {
    name,
    type: isGoblin(name) ? "npc" : "character",
    ownership: { default: 2, ...Object.fromEntries(owners) },
    system: { ledger },
    items: Object.entries(SKILLS)
      .filter(([key]) => !FOR_SALE.includes(key))
      .map(([, { name: label, type, ...system }]) => ({ name: label, type, system })),
  };
}

export function beginCombat(seat) {
  const scene = seat.game.scenes.active;
  const combatants = scene.tokens.map(({ id, actorId }, index) => ({
    _id: seat.foundry.utils.randomID(),
    sceneId: scene.id,
    tokenId: id,
    actorId,
    initiative: 20 - index,
  }));
  return seat.Combat.create(cloneInto(seat, { scene: scene.id, active: true, round: 1, turn: 0, combatants }));
}

export async function endCombats() {
  await Promise.all(seatOf("GM").game.combats.map((combat) => combat.delete()));
}

/**
 * Replaces the last sequence's actors, tokens and cards. The seats do not reload, so their in-memory state carries
 * over.
 */
export async function resetWorld({ npcLearning, espForBonuses, dice, clocks }) {
  Object.assign(recording, { calls: [], writes: [], faults: [], burst: 0, diceRolled: 0, dice, clocks });
  const gm = seatOf("GM");
  const { game, Actor, ChatMessage } = gm;
  const scene = game.scenes.active;
  const idsOf = (collection) => collection.map(({ id }) => id);
  await ChatMessage.deleteDocuments(idsOf(game.messages));
  await scene.deleteEmbeddedDocuments("Token", idsOf(scene.tokens));
  await Actor.deleteDocuments(idsOf(game.actors));
  for (const [key, value] of Object.entries({ npcLearning, espForBonuses })) {
    if (game.settings.get("land-of-karn", key) !== value) await game.settings.set("land-of-karn", key, value);
  }

  const sources = ["Maglosh", "Bryn", BASE_NPC].map((name) => sourceOf(name, game));
  await Actor.createDocuments(cloneInto(gm, sources));
  const placed = [...ACTORS, "Bryn"].map((name) => ({
    name,
    actorId: game.actors.getName(isGoblin(name) ? BASE_NPC : name).id,
    actorLink: !isGoblin(name),
  }));
  const tokens = await scene.createEmbeddedDocuments("Token", cloneInto(gm, placed));
  recording.uuids = Object.fromEntries(tokens.map(({ name, actor }) => [name, actor.uuid]));
  recording.uuids[BASE_NPC] = game.actors.getName(BASE_NPC).uuid;
  await beginCombat(gm);
}

function viewOf({ system, items }) {
  const { esp, csp, cp, sp, ledger, undone, openRewards } = system;
  const levels = items.map(({ system: { key, natural } }) => [key, natural]).sort();
  return { esp, csp, cp, sp: sp.value, levels, open: openRewards.map(({ id }) => id).sort(), ledger, undone };
}

/** What the server stores, and what each client makes of it. */
export function takeSnapshot() {
  const { actors, scenes, messages } = playground.world();
  const clients = SEATS.map(seatOf).map((seat) => ({
    actors: Object.fromEntries(Object.keys(recording.uuids).map((name) => [name, viewOf(actorOf(seat, name))])),
    messages: seat.game.messages.map(({ id }) => id).sort(),
  }));
  const cards = messages.map(({ _id, type, system }) => ({ id: _id, type, rows: system.rows }));
  return { actors, tokens: scenes[0].tokens, cards, clients };
}
