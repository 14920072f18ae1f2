import { type Data, isPlain, randomID } from "../../common/objects.ts";
import { COLLECTIONS, type TopLevelName } from "../../common/protocol.ts";
import type { Document } from "../documents/document.ts";
import { configOf, game } from "../globals.ts";
import { Collection } from "./collection.ts";
import { ArrayField, DataField, NumberField, ObjectField, type Scope, StringField } from "./fields.ts";
import type { DataModel } from "./model.ts";

/** Accepts a document in place of its id, as Foundry's id fields do. */
export class IdField extends StringField {
  constructor(initial: unknown = null) {
    super({
      required: true,
      nullable: true,
      blank: false,
      initial,
      validate: (id) => /^[a-zA-Z0-9]{16}$/.test(id as string),
      validationError: "must be a valid 16-character alphanumeric ID",
    });
  }

  protected override cast(value: unknown): string {
    return typeof value === "object" ? (value as Document).id : super.cast(value);
  }
}

/** Stored as an id and read as the document, or as null once that has been deleted. */
export class ForeignField extends IdField {
  constructor(
    readonly documentName: TopLevelName,
    initial?: unknown,
  ) {
    super(initial);
  }

  override initialize(id: unknown, model: object): () => unknown {
    return () => {
      const { pack } = model as Document;
      const documents = pack ? game.packs.get(pack)?.folders : game[COLLECTIONS[this.documentName]];
      return documents?.get(id as string | null) ?? null;
    };
  }
}

/** `system`: its shape is that of the model which the system registered for the document's subtype. */
class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  override initialize(value: unknown, document: object): unknown {
    const parent = document as DataModel;
    const Model = this.#modelFor(parent._source.type as string);
    return Model ? new Model(value as Data, { parent, shared: true }) : super.initialize(value, document);
  }

  protected override cast(value: unknown, scope: Scope): unknown {
    const data = isPlain(value) ? value : {};
    return this.#modelFor(scope.type)?.cleanData(data, scope) ?? data;
  }

  protected override problemWith(value: unknown, scope: Scope): undefined {
    this.#modelFor(scope.type)?.schema.check(value, scope);
  }

  #modelFor(type = "base"): typeof DataModel | undefined {
    return configOf(this.documentName).dataModels[type];
  }
}

export class EmbeddedField extends ArrayField {
  constructor(readonly documentName: string) {
    super(new DataField());
  }

  /** Reuses the same embedded document instances each time that the parent is initialised. */
  override initialize(value: unknown, model: object): Collection<Document> {
    const parent = model as Document;
    const collection = (parent.collections[this.documentName] ??= new Collection());
    const previous = new Map(collection.entries());
    collection.clear();
    for (const source of value as Data[]) {
      let child = previous.get(source._id as string);
      if (child) child.rebind(source);
      else child = new (configOf(this.documentName).documentClass)(source, { parent, pack: parent.pack, shared: true });
      collection.set(child.id, child);
    }
    return collection;
  }

  protected override cast(value: unknown, { path, lenient }: Scope): Data[] {
    const { documentClass } = configOf(this.documentName);
    return (value as Data[]).map((given) => {
      const data = isPlain(given) ? given : (given as Document).toObject();
      return documentClass.cleanData({ ...data, _id: data._id ?? randomID() }, { path, lenient });
    });
  }

  protected override problemWith(value: unknown, { path }: Scope): undefined {
    const { schema } = configOf(this.documentName).documentClass;
    for (const source of value as Data[]) schema.check(source, { path, type: source.type as string });
  }
}

export function commonFields(): Record<string, DataField> {
  return { _id: new IdField(), flags: new ObjectField(), _stats: new ObjectField() };
}

/** The fields of anything that is listed in a sidebar directory. */
export function directoryFields(): Record<string, DataField> {
  return {
    ...commonFields(),
    name: new StringField({ required: true, blank: false }),
    folder: new ForeignField("Folder"),
    sort: new NumberField({ required: true, nullable: false, integer: true, initial: 0 }),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}

/** A subtype exists only if the manifest declares it, whatever `CONFIG` says. */
export function typeFields(documentName: string, initial?: "base"): Record<string, DataField> {
  const choices = (): string[] => ["base", ...Object.keys(game.system.documentTypes[documentName] ?? {})];
  return { type: new StringField({ required: true, choices, initial }), system: new TypeDataField(documentName) };
}

export function imageField(initial: unknown = null): DataField {
  return new StringField({
    required: true,
    nullable: true,
    blank: false,
    initial,
    validate: (path) => /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$|^data:image\//i.test(path as string),
    validationError: "does not have a valid file extension",
  });
}
