// A card stores the facts of its moment and is never updated. Each viewer draws it from those facts and the ledger.
import type { NewEntry } from "../ledger/entry.ts";
import { LESSONS } from "../rules/learning.ts";
import { USES } from "../rules/skill.ts";
import {
  boolean,
  type DataOf,
  fieldsOrNull,
  integer,
  integerOrNull,
  listOf,
  modifiers,
  objectOrNull,
  oneOf,
  type Schema,
  text,
} from "./fields.ts";

/** `actor` is a UUID, or blank for a roll that no actor made. `name` is what the card calls the actor. */
const actorReference = () => ({ actor: text(), name: text() });

/** An actor that a card names only to those who may know of it. `hidden` is whether it was hidden at that moment. */
const mention = () => ({ ...actorReference(), hidden: boolean() });

/** The entry that a card proposes for one actor. While the actor's ledger lacks it, the card offers Apply. */
const proposedEntry = () => ({ ...actorReference(), entry: objectOrNull<NewEntry>() });

const rollFacts = () => ({
  ...actorReference(),
  /** Whether the numbers are an NPC's, which players do not see. */
  npc: boolean(),
  key: text(),
  skill: text(),
  die: integer(1),
  level: integer(),
  /** The effects that `level` includes. */
  effects: modifiers(),
  modifiers: modifiers(),
});

/** Whether a combat skill was used before Begin Combat, and so earned no round check. */
const beforeCombat = () => ({ beforeCombat: boolean() });

const CARD_SCHEMAS = {
  percentile: () => ({
    ...rollFacts(),
    ...proposedEntry(),
    ...beforeCombat(),
    natural: integer(),
    lesson: oneOf(LESSONS, "unlearned"),
    note: text(),
    /** The id of the request that this roll answers, if any. */
    request: text(),
  }),
  combat: () => ({
    ...rollFacts(),
    ...proposedEntry(),
    ...beforeCombat(),
    use: oneOf(USES, ""),
    note: text(),
    /** The strike that this defense answers, if any. */
    strike: fieldsOrNull({ ...mention(), total: integer() }),
  }),
  reveal: () => ({ ...rollFacts(), hidden: modifiers() }),
  use: () => ({ ...actorReference(), ...beforeCombat(), skill: text(), description: text() }),
  round: () => ({
    /** 0 for a check that was made outside a combat. */
    round: integer(),
    rows: listOf({ ...proposedEntry(), ...mention() }),
  }),
  request: () => ({
    /** The skill's key, or blank for a roll against the number in `level`. */
    key: text(),
    skill: text(),
    level: integerOrNull(),
    modifiers: modifiers(),
    learning: boolean(true),
    mode: oneOf(["public", "gm", "blind"], "public"),
    note: text(),
    rows: listOf(mention()),
  }),
  award: () => ({ rows: listOf({ ...proposedEntry(), ...mention() }) }),
  /** A row that is about no actor has a blank `actor`. */
  report: () => ({ title: text(), rows: listOf({ ...mention(), text: text() }) }),
  welcome: () => ({}),
};

export type CardType = keyof typeof CARD_SCHEMAS;
/** What each type of card stores under `system`. */
export type CardSystems = { [Type in CardType]: DataOf<(typeof CARD_SCHEMAS)[Type]> };
export type ActorReference = DataOf<typeof actorReference>;
export type Mention = DataOf<typeof mention>;
export type ProposedEntry = DataOf<typeof proposedEntry>;
export type RollFacts = DataOf<typeof rollFacts>;

function cardModel(schema: () => Schema): unknown {
  return class CardData extends foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any> {
    static override defineSchema(): Schema {
      return schema();
    }
  };
}

export const CARD_MODELS = Object.fromEntries(
  Object.entries(CARD_SCHEMAS).map(([type, schema]) => [type, cardModel(schema)]),
);
