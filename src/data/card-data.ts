// A card stores the facts of its moment and is never updated. Each viewer draws it from these and the ledger.
import type { NewEntry } from "../ledger/entry.ts";
import { type Lesson, LESSONS } from "../rules/learning.ts";
import { type Modifier, type Use, USES } from "../rules/skill.ts";
import {
  boolean,
  type Fields,
  integer,
  integerOrNull,
  listOf,
  Model,
  modifiers,
  oneOf,
  type Schema,
  text,
} from "./fields.ts";

const { ObjectField, SchemaField } = foundry.data.fields;

export interface ActorReference {
  /** The actor's UUID; blank for a roll that nobody in particular made. */
  actor: string;
  name: string;
}

export interface ProposedEntry extends ActorReference {
  /** The entry that the card proposes. While the ledger lacks it, the card offers Apply. */
  entry: NewEntry | null;
}

export interface RollFacts extends ActorReference {
  /** Whether the numbers are an NPC's, which players do not see. */
  npc: boolean;
  key: string;
  skill: string;
  die: number;
  level: number;
  modifiers: Modifier[];
}

export interface CardSystems {
  percentile: RollFacts & ProposedEntry & { natural: number; lesson: Lesson; note: string; request: string };
  combat: RollFacts & ProposedEntry & { use: Use; note: string; strike: { name: string; total: number } | null };
  reveal: RollFacts & { hidden: Modifier[] };
  use: ActorReference & { skill: string; description: string };
  /** Round 0 is a check made outside a combat. */
  round: { round: number; rows: (ProposedEntry & { hidden: boolean })[] };
  request: {
    /** Blank for a roll against the bare number in `level`. */
    key: string;
    skill: string;
    level: number | null;
    modifiers: Modifier[];
    learning: boolean;
    mode: "public" | "gm" | "blind";
    note: string;
    rows: ActorReference[];
  };
  award: { rows: ProposedEntry[] };
  report: { title: string; rows: { name: string; text: string }[] };
  welcome: object;
}

export type CardType = keyof CardSystems;

function actorReference(): Fields<ActorReference> {
  return { actor: text(), name: text() };
}

function proposedEntry(): Fields<ProposedEntry> {
  return { ...actorReference(), entry: new ObjectField({ required: true, nullable: true, initial: null }) };
}

function rollFacts(): Fields<RollFacts> {
  return {
    ...actorReference(),
    npc: boolean(),
    key: text(),
    skill: text(),
    die: integer(1),
    level: integer(),
    modifiers: modifiers(),
  };
}

const SCHEMAS: { [T in CardType]: () => Fields<CardSystems[T]> } = {
  percentile: () => ({
    ...rollFacts(),
    ...proposedEntry(),
    natural: integer(),
    lesson: oneOf(LESSONS, "unlearned"),
    note: text(),
    request: text(),
  }),
  combat: () => ({
    ...rollFacts(),
    ...proposedEntry(),
    use: oneOf(USES, ""),
    note: text(),
    strike: new SchemaField({ name: text(), total: integer() }, { nullable: true, initial: null }),
  }),
  reveal: () => ({ ...rollFacts(), hidden: modifiers() }),
  use: () => ({ ...actorReference(), skill: text(), description: text() }),
  round: () => ({ round: integer(), rows: listOf({ ...proposedEntry(), hidden: boolean() }) }),
  request: () => ({
    key: text(),
    skill: text(),
    level: integerOrNull(),
    modifiers: modifiers(),
    learning: boolean(true),
    mode: oneOf(["public", "gm", "blind"], "public"),
    note: text(),
    rows: listOf(actorReference()),
  }),
  award: () => ({ rows: listOf(proposedEntry()) }),
  report: () => ({ title: text(), rows: listOf({ name: text(), text: text() }) }),
  welcome: () => ({}),
};

function modelOf(schema: () => Schema): typeof Model {
  return class CardData extends Model {
    static override defineSchema(): Schema {
      return schema();
    }
  };
}

export const CARD_MODELS = Object.fromEntries(Object.entries(SCHEMAS).map(([type, schema]) => [type, modelOf(schema)]));
