// Goes through the stored writes in the server's order, finds the user's action behind each, and keeps the oracle's
// books from that action and the rules. A write that no action explains is a failure. Ids are only used as labels.
import assert from "node:assert/strict";
import { Books, changeIn, startingFacts } from "./books.js";
import { BASE_NPC, isGoblin, RESOURCES } from "./constants.js";
import { answersDue, bonusesDue, paymentsDue, purchasesDue, rollsDue, typingsDue } from "./rulebook.js";
import { healthChangesDue, hitsDue, plannedChanges, resourceAfterUndo } from "./wounds.js";

const ACTIONS_BY_CAUSE = { answer: ["choose"], learn: ["learn"], bonus: ["bonus"], adjust: ["setLevel", "type"] };

/** The id and the entry that a write adds, if any. */
export const entryIn = ({ data }) => Object.entries(data.system?.ledger ?? {})[0] ?? [];

/** Whether an entry says what a deed should: the same cause and changes, to the same copy. It may say more. */
function records({ cause, changes }, deed) {
  const says = (change, due) => Object.entries(due).every(([field, value]) => change[field] === value);
  const isCopy = ({ item = deed.item }) => !deed.item || item === deed.item;
  return (
    cause === deed.cause &&
    changes.length === deed.changes.length &&
    changes.every((change, index) => says(change, deed.changes[index]) && isCopy(change))
  );
}

export class Replay {
  facts = startingFacts();

  constructor(sequence, run) {
    Object.assign(this, { sequence, run, stored: run.arrivals[run.witness] });
    for (const roll of run.rolls) {
      const isAnswer = roll.tag.startsWith("ask");
      const call = run.calls[Number(roll.tag.replace("ask", ""))];
      Object.assign(roll, { skill: call.skill, blind: call.blind }, isAnswer ? { request: roll.tag } : { call });
    }
    for (const write of run.writes) write.call = this.#callBehind(write);
    for (const [position, index] of this.stored.entries()) {
      // The network may deliver one write twice.
      if (index === this.stored[position - 1]) continue;
      const write = run.writes[index];
      const origin = { actor: write.actor, seat: write.seat, position, seen: this.#seenAt(write.seat, write.moment) };
      const facts = this.#factsOf(write, this.booksAt(write.actor, write.seat, write.moment));
      this.facts.push(...facts.map((fact) => ({ ...fact, ...origin })));
    }
  }

  learns(name) {
    return this.sequence.npcLearning || !isGoblin(name);
  }

  booksAfter(name, count) {
    return new Books(this.facts, name, count);
  }

  /** An actor's books as one seat had them at some moment. */
  booksAt(name, seat, moment) {
    return this.booksAfter(name, this.#seenAt(seat, moment));
  }

  rollsDue(roll) {
    return rollsDue(this.booksAt(roll.actor, roll.seat, roll.moment), roll, this.learns(roll.actor));
  }

  /** What a step may have planned for an actor, at any moment between its start and its end. */
  plansOf(call, name) {
    const [first, last] = [call.started, call.ended].map((moment) => this.#seenAt(call.seat, moment));
    return Array.from({ length: last - first + 1 }, (_, n) => plannedChanges(this.booksAfter(name, first + n), call));
  }

  /** Whether the steps were over, and the GM was pressing every Apply. */
  #isRecovery({ seat, moment }) {
    return seat === "GM" && moment.heard >= this.run.played.heard;
  }

  /** A seat that has reloaded was given the earlier writes all at once. */
  #seenAt(seat, { seen, reloaded }) {
    return seen + (reloaded ? this.stored.length - this.run.arrivals[seat].length : 0);
  }

  /** A seat's calls on one actor take turns, so a write belongs to the first of its kind that had not yet ended. */
  #callBehind(write) {
    const actions = ACTIONS_BY_CAUSE[entryIn(write)[1]?.cause] ?? [];
    return this.#callsBy(write, ...actions).find(({ ended }) => ended.heard > write.moment.heard);
  }

  #callsBy({ seat, actor }, ...actions) {
    return this.run.calls.filter(
      (call) => call.seat === seat && (call.actor ?? actor) === actor && actions.includes(call.action),
    );
  }

  #factsOf(write, books) {
    const { documentName, action, data } = write;
    if (documentName === "Item")
      return [action === "create" ? this.#addition(write, books) : this.#removal(write, books)];
    const [id, entry] = entryIn(write);
    const [undone] = Object.keys(data.system.undone ?? {});
    if (entry) return this.#entryFacts(write, books, id, entry);
    if (undone) return this.#undoFacts(write, books, undone);
    const [[type, { value }]] = Object.entries(data.system);
    const dragged = this.#callsBy(write, "dragBar").some((call) => call.field === type && call.value === value);
    assert.ok(dragged, `${write.seat} changed ${type} to ${value} with no entry, and not by a token's bar`);
    return [{ kind: "value", type, value }];
  }

  #deedsDue(write, books, id, { cause, note, die, round, changes }) {
    const { call, seat, actor } = write;
    if (cause in ACTIONS_BY_CAUSE) {
      const due = { answer: answersDue, learn: purchasesDue, bonus: bonusesDue, adjust: typingsDue }[cause];
      return call ? due(books, call, this.sequence.espForBonuses) : [];
    }
    if (cause === "award") {
      const { action, actor: named, pool, amount } = this.run.calls[Number(note)];
      const reaches = action === "awardParty" ? !isGoblin(actor) : action === "award" && named === actor;
      return reaches ? [{ cause, identity: `award ${note}`, changes: [{ type: pool, by: amount }] }] : [];
    }
    if (["pay", "damage", "heal", "rest"].includes(cause)) return this.#notedDeedsDue(write, books, note);
    // `roundsAreCheckedOnce` counts these.
    if (cause === "round") return [{ cause, identity: id, round, changes: die <= 25 ? [{ type: "csp", by: 1 }] : [] }];
    if (cause === "forget") {
      const { item } = changes[0];
      const isExplained =
        this.run.calls.some((other) => other.action === "deleteSkill" && other.item === item) ||
        this.#isTwin(books, item);
      return isExplained
        ? [{ cause, item, changes: [{ type: "forgotten" }], ...books.next(`${actor} forgets ${item}`) }]
        : [];
    }
    // A blind roll counts only once it is applied. So does everything that is left, when the GM recovers it.
    const isApplied = ({ card }) =>
      this.#seenAt(seat, write.moment) >= this.run.played.stored ||
      this.#callsBy(write, "press").some((press) => press.card === card);
    return this.run.rolls
      .filter(
        (roll) => roll.actor === actor && roll.id === id && ((roll.seat === seat && !roll.blind) || isApplied(roll)),
      )
      .filter((roll) => this.#seenAt(roll.seat, roll.moment) <= this.#seenAt(seat, write.moment))
      .flatMap((roll) => this.rollsDue(roll));
  }

  /** A payment, damage, healing or a rest, whose note is the number of its step. */
  #notedDeedsDue(write, books, note) {
    const call = this.run.calls[Number(note)];
    if (call.action === "rollDamage") {
      const byMacro = this.#callsBy(write, "applyDamage").filter(({ card }) => card === call.card);
      const isPressed = this.#isRecovery(write) || this.#callsBy(write, "press").some(({ card }) => card === call.card);
      const reductions = byMacro.map(({ reduction }) => reduction);
      if (isPressed && call.targets.includes(write.actor)) reductions.push(null);
      return reductions.flatMap((reduction) => hitsDue(books, call, reduction));
    }
    if (!call.targets.includes(write.actor)) return [];
    if (call.action === "pay") return paymentsDue(books, call);
    return healthChangesDue(books, call, call.inChat ? this.plansOf(call, write.actor) : [plannedChanges(books, call)]);
  }

  #entryFacts(write, books, id, entry) {
    const due = this.#deedsDue(write, books, id, entry);
    const deed = due.find((candidate) => records(entry, candidate));
    const described = `${write.seat} wrote ${JSON.stringify(entry)} to ${write.actor}`;
    assert.ok(deed, `${described}, and the rules allow ${JSON.stringify(due.map(({ changes }) => changes))}`);
    assert.ok(!books.deeds.some(({ identity }) => identity === deed.identity), `${described} a second time`);

    const item = deed.cause === "learn" ? changeIn(entry, "learned").item : deed.item;
    const copy = books.copies.find((owned) => owned.item === item);
    const values = RESOURCES.filter((type) => changeIn(deed, type)).map((type) => ({
      kind: "value",
      type,
      value: books.resource(type) + changeIn(deed, type).by,
      source: id,
      basis: books.latestValue(type),
    }));
    for (const { type } of values) assert.equal(changeIn(entry, type).from, books.resource(type), described);
    return [{ ...deed, kind: "deed", id, item, levelsBefore: copy ? books.levelsOf(copy) : [] }, ...values];
  }

  #undoFacts(write, books, id) {
    const deed = books.deed(id);
    const entryOn = (card) => this.run.played.cards.find((posted) => posted.id === card)?.entry.id;
    const asks = ({ action, button, card, id: chosen }) =>
      action === "undo"
        ? chosen === id
        : button === "undoAll"
          ? entryOn(card) === id
          : button === "reopen" && card && deed?.request;
    const isTwin = deed?.cause === "learn" && this.#isTwin(books, deed.item);
    assert.ok(isTwin || this.#callsBy(write, "undo", "press").some(asks), `nobody undid ${id}`);

    const isGivenBack = (type) => deed && changeIn(deed, type) && !books.overwrittenIn(deed).includes(type);
    const values = RESOURCES.filter(isGivenBack).map((type) => ({
      kind: "value",
      type,
      value: resourceAfterUndo(books, type, id) ?? write.data.system[type].value,
      source: `undo ${id}`,
      basis: books.latestValue(type),
    }));
    return [{ kind: "undo", id }, ...values];
  }

  /** Whether a token has inherited this copy from its base actor, and has had one of its own. */
  #isTwin(books, item) {
    const added = books.factsOf("add");
    const inherited = added.find((fact) => fact.item === item && fact.actor === BASE_NPC);
    return added.some(({ actor, key, item: other }) => actor !== BASE_NPC && key === inherited?.key && other !== item);
  }

  #addition(write, books) {
    const item = write.data._id;
    const key =
      this.#callsBy(write, "addSkill").find((call) => call.item === item)?.skill ?? books.purchaseOf(item)?.key;
    assert.ok(key, `${write.seat} gave ${write.actor} a skill that nobody bought or added`);
    return { kind: "add", item, key };
  }

  #removal(write, books) {
    const item = write.data._id;
    const byHand = this.#callsBy(write, "deleteSkill").some((call) => call.item === item);
    const isExplained = byHand || books.isRefunded(item) || this.#isTwin(books, item);
    assert.ok(isExplained, `${write.seat} took from ${write.actor} a skill that nobody deleted or refunded`);
    return { kind: "remove", item };
  }
}
