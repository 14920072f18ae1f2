// Works out an actor's state from what the server stores. It shares no code with the system, and ignores the order of
// entries.
import { BASE_NPC, isGoblin, SKILLS } from "./constants.js";

function mergedSourceOf({ actors, tokens }, name) {
  const base = actors.find((actor) => actor.name === (isGoblin(name) ? BASE_NPC : name));
  const delta = (isGoblin(name) && tokens.find((token) => token.name === name)?.delta) || {};
  return {
    ledger: { ...base.system.ledger, ...delta.system?.ledger },
    undone: { ...base.system.undone, ...delta.system?.undone },
    sp: delta.system?.sp?.value ?? base.system.sp.value,
    items: [...base.items, ...(delta.items ?? [])],
  };
}

export const changeIn = (entry, type) => entry.changes.find((change) => change.type === type);

export function sum(entries, ...types) {
  const changes = entries.flatMap((entry) => entry.changes).filter(({ type }) => types.includes(type));
  return changes.reduce((total, { by }) => total + by, 0);
}

/** One actor's ledger, and queries on it. `writes` says which skill Items the actor had when each entry was written. */
export function readStoredActor(world, name, writes) {
  const stored = mergedSourceOf(world, name);
  const entries = Object.entries(stored.ledger).map(([id, entry]) => ({ id, ...entry }));
  const withCause = (...causes) => entries.filter(({ cause }) => causes.includes(cause));
  const offers = entries.filter((entry) => changeIn(entry, "offer"));
  const offerOf = (answer) => offers.find(({ id }) => answer.id.startsWith(id));
  const madeWith = ({ id }, item) =>
    writes.findLast((write) => write.actor === name && write.id === id)?.items.includes(item);

  /** Whether an entry still counts. Undoing an offer cancels its answer, and refunding a skill cancels its bonuses. */
  function isActive(entry) {
    if (entry.id in stored.undone) return false;
    if (entry.cause === "answer") return !(offerOf(entry)?.id in stored.undone);
    if (entry.cause !== "bonus") return true;
    return !withCause("learn").some((purchase) => {
      const { key, item } = changeIn(purchase, "learned");
      return key === changeIn(entry, "level").key && madeWith(entry, item) && !isActive(purchase);
    });
  }
  const active = entries.filter(isActive);
  const gainsOf = (key) => active.filter((entry) => changeIn(entry, "level")?.key === key);
  const answersTo = (offer) => active.filter((entry) => entry.cause === "answer" && offerOf(entry) === offer);

  /** The lowest and highest level that would be correct. They differ only if a skill with gains was refunded. */
  function levelsOf({ _id, system: { key } }) {
    const { start, max } = SKILLS[key];
    const gains = gainsOf(key);
    // A refund removes the gains at once, even if the write that deletes the Item was lost.
    const refunded = withCause("learn").some((entry) => changeIn(entry, "learned").item === _id && !isActive(entry));
    const kept = refunded ? [] : gains.filter((gain) => madeWith(gain, _id));
    return [kept, gains].map((some) => Math.min(max, start + sum(some, "level")));
  }

  const open = offers.filter((offer) => isActive(offer) && !answersTo(offer).length).map(({ id }) => id);
  return { ...stored, name, entries, active, offers, open, withCause, isActive, gainsOf, answersTo, levelsOf };
}

/** What the rules say that a roll gives. */
export function changesDue({ skill: key, die, natural }, learns) {
  const { max, reward, use } = SKILLS[key];
  if (use) return die === 20 && learns ? [{ type: "csp", by: 1 }] : [];
  if (die > 95) return [{ type: "sp", by: -2 }];
  if (!learns) return [];
  const level = natural < max ? [{ type: "level", key, by: 1, max }] : [];
  const esp = natural >= 75 ? [{ type: "esp", by: 1 }] : [];
  if (die <= 5) return [...level, ...esp];
  if ((die % 10) * 10 + Math.floor(die / 10) <= natural) return [];
  return esp.length && reward ? [{ type: "offer", key, esp: true, special: reward }] : level;
}
