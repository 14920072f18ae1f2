import type { Row } from "../ledger/entry.ts";
import { type Ledger, type OpenReward, openRewardsOf, type Tally, tallyOf, type UndoMarks } from "../ledger/totals.ts";
import { Model, type Schema, whole } from "./fields.ts";

const { HTMLField, ObjectField, SchemaField } = foundry.data.fields;

export interface Resource {
  value: number;
  max: number;
}

/** The model of both characters and NPCs: they differ in rules and sheets, not in what they store. */
export class ActorData extends Model {
  declare hp: Resource;
  declare sp: Resource;
  declare biography: string;
  declare ledger: Ledger;
  declare undone: UndoMarks;

  declare tally: Tally;
  declare esp: number;
  declare csp: number;
  declare cp: number;
  /** Every entry, oldest first. */
  declare history: Row[];
  declare openRewards: OpenReward[];
  /** What active effects add to each skill, by key. */
  declare skillMods: Record<string, number>;
  /** What active effects add to every percentage skill. */
  declare allSkillsMod: number;

  static override defineSchema(): Schema {
    return {
      hp: new SchemaField({ value: whole(10), max: whole(10) }),
      sp: new SchemaField({ value: whole(10), max: whole(10) }),
      biography: new HTMLField(),
      // Plain objects: Foundry re-initialises the model on every update, and typed fields would walk every entry.
      ledger: new ObjectField(),
      undone: new ObjectField(),
    };
  }

  override prepareBaseData(): void {
    const { items } = this.parent as unknown as { items: { contents: { key: string }[] } };
    const keys = items.contents.map(({ key }) => key);
    const tally = tallyOf(this.ledger, this.undone);
    this.tally = tally;
    this.esp = tally.esp;
    this.csp = tally.csp;
    this.cp = tally.cp;
    this.history = tally.history;
    this.openRewards = openRewardsOf(tally, keys);
    // An effect takes its type from the value that it finds, so each skill starts at a number.
    this.skillMods = Object.fromEntries(keys.map((key) => [key, 0]));
    this.allSkillsMod = 0;
  }
}
