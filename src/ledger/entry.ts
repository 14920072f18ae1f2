import type {
  Change,
  LevelChange,
  Offer,
  PointChange,
  Pool,
  Resource,
  ResourceChange,
  SpecialReward,
} from "../rules/changes.ts";
import type { OwnedSkill } from "../rules/prerequisites.ts";
import type { Cause } from "./causes.ts";

/** The format of the entries that this release writes. */
export const FORMAT = 2;

/** What a change keeps of its moment, so that no later undo rewrites its row or its card. */
interface Numbers {
  /** The number before the change. Format 1 did not store it. */
  from?: number;
  /** Only on a typed total. The number becomes this, whatever came before. */
  to?: number;
}

/** A change to a skill belongs to one copy of it. Its `key` is kept for macros, and as a label. */
interface OfCopy {
  /** The id of the skill's Item. */
  item: string;
}

export type StoredLevelChange = LevelChange & OfCopy & Numbers;
export type StoredResourceChange = ResourceChange & Numbers;
/** An attribute is a stored number, as HP are. `name` is only a label. */
export interface AttributeChange extends Numbers {
  type: "attribute";
  attribute: string;
  name: string;
  by: number;
}
export type StoredOffer = Offer & OfCopy;

export interface Learned extends OfCopy {
  type: "learned";
  key: string;
  name: string;
  /** The UUID of the Item that it is copied from. */
  source: string;
  /** Only for a skill with a formula: what it came to when the skill was bought. */
  levels?: { start: number | null; max: number | null };
}

export interface Forgotten extends OfCopy {
  type: "forgotten";
  key: string;
  name: string;
}

/** The fields of an owned skill that decide what it can do or become. */
export const RECORDED_FIELDS = [
  "start",
  "max",
  "cost",
  "group",
  "use",
  "requires",
  "parts",
  "reward",
  "damage",
] as const;

/** One of those fields was edited. This and the next three changes only explain: no total depends on them. */
export interface FieldEdit extends OfCopy {
  type: "field";
  key: string;
  name: string;
  /** A name or a description is recorded only when it is updated from the skill list. */
  field: (typeof RECORDED_FIELDS)[number] | "name" | "description";
  /** Both as they read on the sheet. */
  was: string;
  now: string;
}

export interface MaximumEdit {
  type: "maximum";
  resource: Resource;
  was: number;
  now: number;
}

export interface AttributeEdit {
  type: "attributeEdit";
  attribute: string;
  name: string;
  was: number;
  now: number;
}

export interface EffectEdit {
  type: "effect";
  name: string;
  event: "added" | "changed" | "on" | "off" | "removed";
  /** What the effect does, as it reads on the sheet. */
  summary: string;
  /** The skills that it names. */
  keys: string[];
}

export type StoredChange =
  | PointChange
  | StoredResourceChange
  | AttributeChange
  | StoredLevelChange
  | StoredOffer
  | (SpecialReward & OfCopy)
  | Learned
  | Forgotten
  | FieldEdit
  | MaximumEdit
  | AttributeEdit
  | EffectEdit;

/** What happened, without who saved it or when. */
export interface EntryDetails {
  cause: Cause;
  note: string;
  /** An array, because Foundry replaces arrays whole and would mix the fields of two objects. */
  changes: StoredChange[];
  /** The entry that this one follows from, and is undone with: an answer's offer, or the purchase of a bonus's skill. */
  parent?: string;
  die?: number;
  /** Set when the die was not rolled in the open. */
  private?: true;
  round?: number;
  /** What was taken off the damage that a card showed. */
  reduction?: number;
}

/** An entry with its id, before the writer adds who saved it and when. */
export interface NewEntry extends EntryDetails {
  id: string;
}

/**
 * By a stored number's key: the id of a write to that number, with the id of the write before it, or a blank.
 * It is made of objects, which Foundry merges, so two users who save one entry at once each keep their write.
 */
export type Writes = Record<string, Record<string, string>>;

/** What the writer adds to an entry, and all that it stores of an undo. */
export interface Stamp {
  order: number;
  time: number;
  user: string;
  writes?: Writes;
}

export interface Entry extends EntryDetails, Stamp {
  /** Missing from an entry of format 1. */
  format?: number;
}

export interface HistoryRow extends Entry {
  id: string;
  undone: boolean;
  /** The stored numbers whose change was lost, because someone else wrote that number in the same instant. */
  overwritten?: string[];
  /** The stored numbers that still hold the change of an undone entry, because its undo was lost in that way. */
  undoOverwritten?: string[];
}

export type Ledger = Record<string, Entry>;

/** By an entry's id, who undid it and when. `order` is that of the latest entry at that moment. */
export type Undos = Record<string, Stamp>;

export function changeOf<T extends StoredChange["type"]>(
  { changes }: EntryDetails,
  type: T,
): (StoredChange & { type: T }) | undefined {
  return changes.find((change): change is StoredChange & { type: T } => change.type === type);
}

/** The change that an entry makes to a pool. */
export function pointsOf(entry: EntryDetails, pool: Pool): number {
  return changeOf(entry, pool)?.by ?? 0;
}

/** A skill that an actor owns, as the ledger needs it. */
export interface SkillCopy extends OwnedSkill {
  id: string;
}

/** Ties the rules' changes to the copy of a skill that they were worked out for. */
export function forCopy(
  changes: readonly Change[],
  { id, natural }: Pick<SkillCopy, "id" | "natural">,
): StoredChange[] {
  return changes.map((change) => {
    if (change.type === "level") return { ...change, item: id, from: natural ?? 0 };
    return "key" in change ? { ...change, item: id } : change;
  });
}
