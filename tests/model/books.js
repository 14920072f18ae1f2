// The oracle's own books. They share no code with the system, and hold no number that it worked out.
//
// A fact is one thing that the server stored, at a `position` in its order, by a user who had `seen` so many writes:
// a deed (what an entry should record), an undo, an Item added or removed, or a value of HP, SP or MEP.
import {
  ACTORS,
  BASE_NPC,
  isGoblin,
  OLD_ENTRIES,
  OWNED_AT_START,
  RESOURCES,
  SKILLS,
  START,
  startingItemId,
} from "./constants.js";

export const changeIn = ({ changes }, type) => changes.find((change) => change.type === type);

/** A gain stops at the maximum, and never lowers a number that is above it. */
export const raised = (value, by, max) => (by < 0 ? value + by : Math.max(value, Math.min(value + by, max)));

/** Whether the user who did `later` could see `earlier`. A base actor never shows what its tokens did. */
export function precedes(earlier, later) {
  return earlier.position < later.seen && [later.actor, BASE_NPC].includes(earlier.actor);
}

export function startingFacts() {
  const atStart = (actor) => ({ actor, position: -1, seen: -1 });
  return [...ACTORS.filter((name) => !isGoblin(name)), BASE_NPC].flatMap((actor) => [
    ...OWNED_AT_START.map((key) => ({ ...atStart(actor), kind: "add", item: startingItemId(key), key })),
    ...Object.entries(OLD_ENTRIES).map(([id, { cause, changes }]) => {
      const item = changes[0].key && startingItemId(changes[0].key);
      return { ...atStart(actor), kind: "deed", id, identity: id, cause, changes, item };
    }),
  ]);
}

/** Every level that these steps can lead to. Steps whose users could not see each other may count in either order. */
function levelsAfter(start, steps) {
  const tried = new Set();
  const levels = new Set();
  const visit = (level, left) => {
    const state = `${level} ${left.map(({ position }) => position).join()}`;
    if (tried.has(state)) return;
    tried.add(state);
    if (!left.length) levels.add(level);
    for (const step of left.filter((next) => !left.some((other) => precedes(other, next)))) {
      const { by, max } = changeIn(step, "level");
      visit(
        step.total ?? raised(level, by, max),
        left.filter((other) => other !== step),
      );
    }
  };
  visit(start, steps);
  return [...levels];
}

/** One actor's books once the server has stored `count` writes. A token's own facts lie over its base actor's. */
export class Books {
  constructor(allFacts, name, count) {
    const factsOf = (actor) => allFacts.filter((fact) => fact.actor === actor && fact.position < count);
    const inherited = isGoblin(name) && name !== BASE_NPC ? factsOf(BASE_NPC) : [];
    this.name = name;
    this.facts = [...inherited, ...factsOf(name)];
    /** Of two deeds with one identity, the one that was stored later stands. */
    this.deeds = [...new Map(this.factsOf("deed").map((deed) => [deed.identity, deed])).values()];
    this.undone = new Set(this.factsOf("undo").map(({ id }) => id));
    /** The fact that added each of the actor's Items. */
    this.items = this.#itemsAmong(inherited, factsOf(name));
    /** The skills that it can use. A token's own copy hides one that it inherits. */
    const base = inherited.length ? new Books(allFacts, BASE_NPC, count) : undefined;
    const ownKeys = this.items.filter(({ item }) => !base?.has(item)).map(({ key }) => key);
    this.copies = this.items.filter(({ item, key }) => !base?.has(item) || !ownKeys.includes(key));
    this.standing = this.deeds.filter((deed) => this.stands(deed));
  }

  #itemsAmong(inherited, own) {
    const latest = (facts) =>
      new Map(facts.filter(({ kind }) => kind === "add" || kind === "remove").map((fact) => [fact.item, fact]));
    const copies = latest(inherited);
    for (const [item, fact] of latest(own)) {
      // Deleting a token's Item hides its base's Item of that id only if the base had it at the time.
      const beneath = latest(inherited.filter(({ position }) => position < fact.position)).get(item);
      if (fact.kind === "add" || beneath?.kind === "add" || !copies.has(item)) copies.set(item, fact);
    }
    return [...copies.values()].filter(({ kind }) => kind === "add");
  }

  factsOf(kind) {
    return this.facts.filter((fact) => fact.kind === kind);
  }

  withCause(cause) {
    return this.deeds.filter((deed) => deed.cause === cause);
  }

  deed(id) {
    return this.deeds.find((deed) => deed.id === id);
  }

  /** An answer falls with its offer, and a bonus with the purchase of its skill. */
  stands({ id, cause, parent }) {
    if (this.undone.has(id) || this.undone.has(parent)) return false;
    return cause !== "answer" || changeIn(this.deed(parent), "offer") !== undefined;
  }

  /** History also strikes out the gains of a skill that is refunded and gone. */
  isStruckOut(deed) {
    const isGain = deed.changes.length === 1 && changeIn(deed, "level") !== undefined;
    return !this.stands(deed) || (isGain && this.isRefunded(deed.item) && !this.has(deed.item));
  }

  has(item) {
    return this.copies.some((copy) => copy.item === item);
  }

  copiesOf(key) {
    return this.copies.filter((copy) => copy.key === key);
  }

  wasRemoved(item) {
    return this.factsOf("remove").some((fact) => fact.item === item);
  }

  purchaseOf(item) {
    return this.withCause("learn").find((deed) => deed.item === item);
  }

  isRefunded(item) {
    return this.undone.has(this.purchaseOf(item)?.id);
  }

  stepsOf(item) {
    return this.standing.filter((deed) => deed.item === item && changeIn(deed, "level"));
  }

  /** The levels that would be correct for a copy. There are several only if a typed total raced another change. */
  levelsOf({ item, key }) {
    return levelsAfter(SKILLS[key].start, this.stepsOf(item));
  }

  pool(type) {
    return this.standing.reduce((total, deed) => total + (changeIn(deed, type)?.by ?? 0), 0);
  }

  /** HP, SP or MEP. As anywhere in Foundry, the later of two writes wins. */
  resource(type) {
    return this.factsOf("value").findLast((fact) => fact.type === type)?.value ?? START[type];
  }

  /** The latest value that a deed or an undo wrote. A token's bar leaves no trace in History. */
  latestValue(type) {
    return this.factsOf("value").findLast((fact) => fact.type === type && fact.source);
  }

  /** The deeds and undos that a number has come through: the latest, then the one that its user had seen, and so on. */
  sourcesOf(type) {
    const sources = [];
    for (let value = this.latestValue(type); value; value = value.basis) sources.push(value.source);
    return sources;
  }

  /** The numbers that a deed changed in vain, because a user who had not seen it wrote them afterwards. */
  overwrittenIn(deed) {
    return RESOURCES.filter((type) => changeIn(deed, type) && !this.sourcesOf(type).includes(deed.id));
  }

  /** The numbers that still hold a deed's change, although it is undone. */
  notGivenBackBy(deed) {
    const isHeld = (sources) => sources.includes(deed.id) && !sources.includes(`undo ${deed.id}`);
    return this.undone.has(deed.id) ? RESOURCES.filter((type) => isHeld(this.sourcesOf(type))) : [];
  }

  /** The deeds that take the damage of one card off this actor now. */
  hitsFrom(card) {
    return this.standing.filter(
      (deed) => deed.card === card && deed.actor === this.name && !this.overwrittenIn(deed).length,
    );
  }

  answersTo({ id }) {
    return this.standing.filter((deed) => deed.cause === "answer" && deed.parent === id);
  }

  get openOffers() {
    return this.standing.filter(
      (deed) => changeIn(deed, "offer") && this.has(deed.item) && !this.answersTo(deed).length,
    );
  }

  /** The identity of the next deed about a subject. Two users who act at once make the same one. */
  next(subject) {
    return { subject, identity: `${subject} ${this.deeds.filter((deed) => deed.subject === subject).length}` };
  }
}
