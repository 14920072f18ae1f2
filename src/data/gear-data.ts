import { boolean, type DataOf, integer, text } from "./fields.ts";

const gearSchema = () => ({
  quantity: integer(1),
  description: text(),
  equipped: boolean(),
  /** What it takes off damage while it is equipped. */
  armour: integer(),
  /** A formula. A weapon is a piece of gear that has one. */
  damage: text(),
  /** The key of the strike that wields it. */
  skill: text(),
});

export type GearSource = DataOf<typeof gearSchema>;

export class GearData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof gearSchema>,
  foundry.abstract.Document.Any
> {
  static override defineSchema(): ReturnType<typeof gearSchema> {
    return gearSchema();
  }

  /** Whether it is equipped, and any is left. */
  get isInUse(): boolean {
    return this.equipped && this.quantity > 0;
  }
}
