import type { HistoryRow, Ledger, Undos } from "../ledger/entry.ts";
import { type OpenReward, type Totals, totalsOf } from "../ledger/totals.ts";
import { type DataOf, integer, object } from "./fields.ts";
import { skillsOf } from "./item-types.ts";
import { oldCopiesAmong } from "./old-copies.ts";

const { HTMLField, SchemaField } = foundry.data.fields;

const actorSchema = () => ({
  hp: new SchemaField({ value: integer(10), max: integer(10) }),
  sp: new SchemaField({ value: integer(10), max: integer(10) }),
  biography: new HTMLField(),
  // Plain objects, because Foundry re-initialises the model on every update, and typed fields would walk every entry.
  ledger: object<Ledger>(),
  undone: object<Undos>(),
});

export type ActorSource = DataOf<typeof actorSchema>;

/** The model of both characters and NPCs. They differ in their rules and sheets, not in what they store. */
export class ActorData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof actorSchema>,
  foundry.abstract.Document.Any
> {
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

  static override defineSchema(): ReturnType<typeof actorSchema> {
    return actorSchema();
  }

  /** The values as they are stored, before any active effect. */
  get stored(): ActorSource {
    return this._source;
  }

  override prepareBaseData(): void {
    const skills = skillsOf(this.parent as Actor.Implementation);
    const itemIds = new Set(skills.map(({ id }) => id ?? ""));
    const totals = totalsOf(this.ledger, this.undone, { itemIds, oldCopies: oldCopiesAmong(skills) });
    this.totals = totals;
    this.esp = totals.esp;
    this.csp = totals.csp;
    this.cp = totals.cp;
    this.history = totals.history;
    this.openRewards = totals.openRewards;
    // Foundry adds an effect as a number only if it finds a number there, so each skill starts at 0.
    this.skillMods = Object.fromEntries(skills.map(({ key }) => [key, 0]));
    this.allSkillsMod = 0;
  }
}

export const ACTOR_MODELS = { character: ActorData, npc: ActorData };
export type ActorType = keyof typeof ACTOR_MODELS;
