import { type Data, deepClone, difference, expandObject, merge } from "../../common/objects.ts";
import { type DataField, SchemaField, type Scope } from "./fields.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** The data is already clean, and is part of the parent's source: share it. */
  shared?: boolean;
  lenient?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export function defineHidden(object: object, key: string, value: unknown): void {
  Object.defineProperty(object, key, { value, writable: true, configurable: true });
}

/** As in Foundry, the constructor calls `_initialize`, which therefore runs before a subclass's class fields exist. */
export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data = {}, context: ModelContext = {}) {
    const Model = this.constructor as typeof DataModel;
    const source = context.shared ? data : Model.accept(deepClone(data), { lenient: context.lenient });
    defineHidden(this, "_source", source);
    defineHidden(this, "parent", context.parent ?? null);
    this._configure(context);
    this._initialize();
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    let schema = schemas.get(this);
    if (!schema) schemas.set(this, (schema = new SchemaField(this.defineSchema())));
    return schema;
  }

  /** Runs on partial updates too, and must return what it is given. */
  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(data: Data = {}, scope: Partial<Scope> = {}): Data {
    const source = this.migrateData(data);
    if (!source) throw new Error(`${this.name}.migrateData must return the source.`);
    const type = scope.type ?? (source.type as string | undefined);
    return this.schema.clean(source, { path: this.name, ...scope, source, type }) as Data;
  }

  /** Migrates, cleans and validates. Not part of Foundry's API. */
  static accept(data: Data, scope: Partial<Scope> = {}): Data {
    const source = this.cleanData(data, scope);
    this.schema.check(source, { path: this.name, ...scope, type: scope.type ?? (source.type as string | undefined) });
    return source;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(): void {
    for (const [key, field] of Object.entries(this.schema.fields)) {
      const value = field.initialize(this._source[key], this);
      // A link to another document is looked up on each read.
      if (typeof value === "function")
        Object.defineProperty(this, key, { get: value as () => unknown, configurable: true });
      else (this as unknown as Data)[key] = value;
    }
  }

  reset(): void {
    this._initialize();
  }

  /** Changes the data on this client only, without saving it, and returns what changed. */
  updateSource(changes: Data = {}): Data {
    const Model = this.constructor as typeof DataModel;
    const accepted = Model.accept(expandObject(changes), { partial: true, type: this._source.type as string });
    const changed = difference(this._source, accepted);
    merge(this._source, changed);
    this._initialize();
    return changed;
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const shown = Object.keys(this.schema.fields).map((key) => [key, (this as unknown as Data)[key]]);
    return JSON.parse(JSON.stringify(Object.fromEntries(shown))) as Data;
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}
