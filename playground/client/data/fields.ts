import { type Data, deepClone, isDeletion, isPlain } from "../../common/objects.ts";
import { notModelled } from "../strict.ts";

/** An invalid value. Foundry reports this error and skips the write. Any other error rejects the write's promise. */
export class ValidationError extends Error {}

export interface Scope {
  path: string;
  /** True for an update, which names only what changes. Absent fields get no default and are not errors. */
  partial?: boolean;
  /** True for stored data, where unknown fields are dropped, as in Foundry. In other data they are errors. */
  lenient?: boolean;
  /** The whole of the document being cleaned, and its subtype. */
  source?: Data;
  type?: string;
}

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: readonly unknown[] | Data | (() => readonly unknown[] | Data);
  validate?: (value: unknown) => boolean | void;
  validationError?: string;
  label?: string;
  hint?: string;
  blank?: boolean;
  trim?: boolean;
  integer?: boolean;
  positive?: boolean;
  min?: number;
  max?: number;
}

const OPTIONS = new Set(
  "required nullable initial choices validate validationError label hint blank trim integer positive min max".split(
    " ",
  ),
);

const usedFields = new WeakSet<DataField>();

function fail(scope: Scope, problem: string): never {
  throw new ValidationError(`${scope.path}: ${problem}`);
}

export class DataField {
  readonly options: FieldOptions;

  constructor(options: FieldOptions = {}, defaults: FieldOptions = {}) {
    for (const key of Object.keys(options)) if (!OPTIONS.has(key)) throw notModelled(`field option "${key}"`);
    this.options = { required: false, nullable: false, ...defaults, ...options };
  }

  getInitialValue(source: Data = {}): unknown {
    const { initial, required, nullable } = this.options;
    if (initial !== undefined) return typeof initial === "function" ? initial(source) : deepClone(initial);
    if (!required) return undefined;
    return this.emptyValue() ?? (nullable ? null : undefined);
  }

  /** Cleaning runs before validation and silently coerces values, so a number out of range is clamped, not refused. */
  clean(value: unknown, scope: Scope): unknown {
    if (value === null && this.options.nullable) return null;
    const given = value ?? this.getInitialValue(scope.source);
    return given === undefined || given === null ? given : this.cast(given, scope);
  }

  check(value: unknown, scope: Scope): void {
    const { required, nullable, choices, validate, validationError = "is not a valid value" } = this.options;
    if (value === undefined) return required ? fail(scope, "may not be undefined") : undefined;
    if (value === null) return nullable ? undefined : fail(scope, "may not be null");
    if (value === "" && this.options.blank) return;
    const problem = this.problemWith(value, scope);
    if (problem) fail(scope, problem);
    const allowed = typeof choices === "function" ? choices() : choices;
    if (allowed && !(Array.isArray(allowed) ? allowed.includes(value) : (value as string) in allowed)) {
      fail(scope, `${JSON.stringify(value)} is not a valid choice`);
    }
    try {
      if (validate?.(value) !== false) return;
    } catch (error) {
      fail(scope, (error as Error).message);
    }
    fail(scope, validationError);
  }

  /** Returns the value that the model exposes. It must be a copy, so that changing it leaves the source alone. */
  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  protected emptyValue(): unknown {
    return undefined;
  }

  protected cast(value: unknown, _scope: Scope): unknown {
    return value;
  }

  protected problemWith(_value: unknown, _scope: Scope): string | undefined {
    return undefined;
  }
}

export class BooleanField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { required: true, initial: false });
  }

  protected override cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { nullable: !options?.choices });
  }

  protected override cast(value: unknown): number | null {
    const { integer, nullable, min = -Infinity, max = Infinity } = this.options;
    if (value === "" && nullable) return null;
    const number = integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, min), max);
  }

  protected override problemWith(value: unknown): string | undefined {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.options.positive && (value as number) <= 0 ? "must be a positive number" : undefined;
  }
}

export class StringField extends DataField {
  constructor(options?: FieldOptions, defaults?: FieldOptions) {
    super(options, { blank: !options?.choices, trim: true, ...defaults });
  }

  override clean(value: unknown, scope: Scope): unknown {
    const text = typeof value === "string" && this.options.trim ? value.trim() : value;
    return super.clean(text, scope);
  }

  protected override emptyValue(): unknown {
    return this.options.blank ? "" : undefined;
  }

  protected override cast(value: unknown): string {
    return String(value);
  }

  protected override problemWith(value: unknown): string | undefined {
    return value === "" ? "may not be a blank string" : undefined;
  }
}

export class HTMLField extends StringField {
  constructor(options?: FieldOptions) {
    super(options, { required: true, blank: true });
  }
}

export class ObjectField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { required: true });
  }

  protected override emptyValue(): unknown {
    return this.options.nullable ? undefined : {};
  }

  protected override cast(value: unknown, _scope: Scope): unknown {
    return isPlain(value) ? value : {};
  }
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options?: FieldOptions,
  ) {
    super(options, { required: true });
  }

  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? value.map((item) => this.element.initialize(item, model)) : value;
  }

  protected override emptyValue(): unknown {
    return [];
  }

  /** An array is replaced whole, so its elements are complete even in an update. */
  protected override cast(value: unknown, scope: Scope): unknown[] {
    const items: unknown[] = Array.isArray(value) ? value : isPlain(value) ? Object.values(value) : [value];
    return items.map((item) => this.element.clean(item, { ...scope, partial: false }));
  }

  protected override problemWith(value: unknown, scope: Scope): string | undefined {
    const items = value as unknown[];
    const { min = 0, max = Infinity } = this.options;
    items.forEach((item, index) =>
      this.element.check(item, { ...scope, partial: false, path: `${scope.path}.${index}` }),
    );
    return items.length < min || items.length > max ? "has the wrong number of elements" : undefined;
  }
}

export class SchemaField extends DataField {
  constructor(
    readonly fields: Record<string, DataField>,
    options?: FieldOptions,
  ) {
    super(options, { required: true });
    for (const [key, field] of Object.entries(fields)) {
      if (usedFields.has(field)) throw new Error(`The field "${key}" already belongs to another schema.`);
      usedFields.add(field);
    }
  }

  override initialize(value: unknown, model: object): unknown {
    if (!isPlain(value)) return value;
    const shown: Data = {};
    for (const [key, field] of Object.entries(this.fields)) shown[key] = field.initialize(value[key], model);
    return shown;
  }

  protected override emptyValue(): unknown {
    return {};
  }

  protected override cast(value: unknown, scope: Scope): Data {
    const given = isPlain(value) ? value : {};
    const unknown = Object.keys(given).find((key) => !Object.hasOwn(this.fields, key));
    if (unknown && !scope.lenient) throw new Error(`${scope.path} has no field "${unknown}"; Foundry would drop it.`);
    const cleaned: Data = {};
    for (const [key, field] of Object.entries(this.fields)) {
      if (scope.partial && given[key] === undefined) continue;
      if (isDeletion(given[key])) fail(scope, `the field "${key}" cannot be deleted`);
      const result = field.clean(given[key], { ...scope, path: `${scope.path}.${key}` });
      if (result !== undefined) cleaned[key] = result;
    }
    return cleaned;
  }

  protected override problemWith(value: unknown, scope: Scope): undefined {
    for (const [key, field] of Object.entries(this.fields)) {
      const inner = (value as Data)[key];
      if (!scope.partial || inner !== undefined) field.check(inner, { ...scope, path: `${scope.path}.${key}` });
    }
  }
}
