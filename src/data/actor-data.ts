import type { HistoryRow } from "../ledger/entry.ts";
import { type Ledger, type OpenReward, openRewardsOf, type Totals, totalsOf, type Undos } from "../ledger/totals.ts";
import { integer, Model, type Schema } from "./fields.ts";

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
  declare undone: Undos;

  declare totals: Totals;
  declare esp: number;
  declare csp: number;
  declare cp: number;
  /** Every entry, oldest first. */
  declare history: HistoryRow[];
  declare openRewards: OpenReward[];
  /** What active effects add to each skill, by key. */
  declare skillMods: Record<string, number>;
  /** What active effects add to every percentage skill. */
  declare allSkillsMod: number;

  static override defineSchema(): Schema {
    return {
      hp: new SchemaField({ value: integer(10), max: integer(10) }),
      sp: new SchemaField({ value: integer(10), max: integer(10) }),
      biography: new HTMLField(),
      // Plain objects: Foundry re-initialises the model on every update, and typed fields would walk every entry.
      ledger: new ObjectField(),
      undone: new ObjectField(),
    };
  }

  override prepareBaseData(): void {
    const { items } = this.parent as unknown as { items: { contents: { key: string }[] } };
    const keys = items.contents.map(({ key }) => key);
    const totals = totalsOf(this.ledger, this.undone);
    this.totals = totals;
    this.esp = totals.esp;
    this.csp = totals.csp;
    this.cp = totals.cp;
    this.history = totals.history;
    this.openRewards = openRewardsOf(totals, keys);
    // An effect takes its type from the value that it finds, so each skill starts at a number.
    this.skillMods = Object.fromEntries(keys.map((key) => [key, 0]));
    this.allSkillsMod = 0;
  }
}
