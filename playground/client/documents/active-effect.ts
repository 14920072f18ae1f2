import { getProperty, setProperty } from "../../common/objects.ts";
import { commonFields, IdField, imageField, typeFields } from "../data/document-fields.ts";
import * as fields from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { fieldsFor } from "../data/token-fields.ts";
import { Document } from "./document.ts";

export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority?: number | null;
}

/** A `custom` change does nothing unless a system handles it. */
const CHANGE_TYPES: Record<string, (current: number, value: number) => number> = {
  custom: (current) => current,
  multiply: (current, value) => current * value,
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

const PRIORITIES: Record<string, number> = {
  multiply: 10,
  add: 20,
  subtract: 20,
  downgrade: 30,
  upgrade: 40,
  override: 50,
};

const DURATION_UNITS = ["years", "months", "days", "hours", "minutes", "seconds", "rounds", "turns"];

export function priorityOf(change: EffectChange): number {
  return change.priority ?? PRIORITIES[change.type] ?? 0;
}

/**
 * If the key does not hold a number, it gets the raw value, which may be a string. Foundry's behaviour here is
 * unconfirmed.
 */
export function applyChange(actor: Document, { key, type, value }: EffectChange): void {
  if (!key || type === "custom") return;
  const current = getProperty(actor, key);
  setProperty(actor, key, typeof current === "number" ? CHANGE_TYPES[type]?.(current, Number(value) || 0) : value);
}

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Record<string, fields.DataField> {
    const change = new fields.SchemaField({
      key: new fields.StringField({ required: true }),
      type: new fields.StringField({ required: true, choices: Object.keys(CHANGE_TYPES), initial: "add" }),
      value: new fields.DataField({ required: true, nullable: true, initial: "" }),
      phase: new fields.StringField({ required: true, choices: ["initial", "final"], initial: "initial" }),
      priority: new fields.NumberField(),
    });
    return { changes: new fields.ArrayField(change) };
  }
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: { value: number | null; units: string; expired: boolean; label?: string };
  declare statuses: Set<string>;
  declare showIcon: number;
  declare img: string;
  declare system: { changes: EffectChange[] };

  static override defineSchema(): Record<string, fields.DataField> {
    return {
      ...commonFields(),
      ...typeFields("ActiveEffect", "base"),
      name: new fields.StringField({ required: true, blank: false }),
      img: imageField("icons/svg/aura.svg"),
      description: new fields.HTMLField(),
      disabled: new fields.BooleanField(),
      transfer: new fields.BooleanField({ initial: true }),
      duration: new fields.SchemaField({
        value: new fields.NumberField({ required: true, integer: true, min: 0 }),
        units: new fields.StringField({ required: true, choices: DURATION_UNITS, initial: "seconds" }),
        ...fieldsFor({ expiry: null, expired: false }),
      }),
      start: new fields.ObjectField({ nullable: true, initial: null }),
      folder: new IdField(),
      ...fieldsFor({ tint: "#ffffff", showIcon: 1 }),
      origin: new fields.StringField({ required: true, nullable: true, blank: false, initial: null }),
      statuses: new fields.ArrayField(new fields.StringField()),
      sort: new fields.NumberField({ required: true, nullable: false, initial: 0 }),
    };
  }

  /** No time passes here, so the whole duration is always left. An effect with none lasts for `Infinity`. */
  override prepareDerivedData(): void {
    this.statuses = new Set(this.statuses);
    const value = this.duration.value ?? Infinity;
    Object.assign(this.duration, { value, label: Number.isFinite(value) ? `${value} ${this.duration.units}` : "None" });
  }

  get isTemporary(): boolean {
    return Number.isFinite(this.duration.value);
  }

  /** An effect that has expired stays on its actor, and is not disabled. */
  get isSuppressed(): boolean {
    return this.duration.expired;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
}
