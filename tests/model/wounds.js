// The rules for HP, SP and MEP, in the manner of rulebook.js.
import { changeIn, precedes, raised } from "./books.js";
import { armourOf, RESOURCES, START } from "./constants.js";

/** What a step means to do to an actor whose books are these. Filling up is worked out from its wounds. */
export function plannedChanges(books, { cause, field, amount }) {
  if (cause === "damage") return [{ type: field, by: -amount }];
  if (cause === "heal" && amount !== "full") return [{ type: field, by: amount }];
  const wounds = (cause === "rest" ? RESOURCES : [field]).map((type) => ({
    type,
    by: START[type] - books.resource(type),
  }));
  return wounds.filter(({ by }) => by > 0);
}

/** Damage, healing or a rest. Healing stops at the maximum, however the number has moved since the plan was made. */
export function healthChangesDue(books, { cause, tag }, plans) {
  const withinMaximum = ({ type, by }) => ({
    type,
    by: raised(books.resource(type), by, START[type]) - books.resource(type),
  });
  return plans
    .filter((changes) => changes.length)
    .map((changes) => ({ cause, identity: `health ${tag}`, changes: changes.map(withinMaximum) }));
}

/** A damage card counts once for an actor, until it is undone. With no reduction given, armour is taken off. */
export function hitsDue(books, { card, die }, reduction) {
  if (books.hitsFrom(card).length) return [];
  const changes = [{ type: "hp", by: -Math.max(0, die - (reduction ?? armourOf(books.name))) }];
  return [{ cause: "damage", card, changes, ...books.next(`${books.name} takes ${card}`) }];
}

/**
 * HP, SP or MEP once a deed is undone. A later typed total holds the undo back until that total is undone too.
 * Gives nothing if typed totals raced other changes, since no order of events is then the right one.
 */
export function resourceAfterUndo(books, type, id) {
  const deedOf = (fact) => (fact.kind === "undo" ? books.deed(fact.id) : fact);
  const story = books.facts.filter((fact) => deedOf(fact)?.changes && changeIn(deedOf(fact), type));
  const isTotal = ({ total }) => total !== undefined;
  const undone = books.deed(id);
  // An undo stops at the maximum, but a typed total may go back to what it replaced.
  const limit = Math.max(START[type], isTotal(undone) ? undone.total - changeIn(undone, type).by : 0);
  const undo = (by) => raised(books.resource(type), -by, limit);
  if (!story.some(isTotal)) return undo(changeIn(undone, type).by);
  if (story.some((fact, index) => index && (fact.actor !== story[0].actor || !precedes(story[index - 1], fact))))
    return undefined;

  let [totals, held, released] = [[], [], []];
  for (const fact of [...story, { kind: "undo", id }]) {
    if (isTotal(fact)) totals.push(fact);
    if (fact.kind !== "undo") continue;
    totals = totals.filter((total) => total.id !== fact.id);
    held.push(deedOf(fact));
    released = held.filter((deed) => !totals.some((total) => total.position > deed.position));
    held = held.filter((deed) => !released.includes(deed));
  }
  return undo(released.reduce((sum, deed) => sum + changeIn(deed, type).by, 0));
}
