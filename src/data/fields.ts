const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

export type Schema = foundry.data.fields.DataSchema;
type Field = foundry.data.fields.DataField.Any;

export function text(): Field {
  return new StringField({ required: true, blank: true, initial: "" });
}

export function oneOf(choices: readonly string[], initial: string): Field {
  return new StringField({ required: true, blank: initial === "", choices: [...choices], initial });
}

export function boolean(initial = false): Field {
  return new BooleanField({ initial });
}

export function integer(initial = 0): Field {
  return new NumberField({ required: true, nullable: false, integer: true, initial });
}

export function integerOrNull(initial: number | null = null): Field {
  return new NumberField({ required: true, nullable: true, integer: true, initial });
}

export function listOf(schema: Schema): Field {
  return new ArrayField(new SchemaField(schema));
}

export function modifiers(): Field {
  return listOf({ label: text(), value: integer() });
}

export type Fields<Stored> = Record<keyof Stored, Field>;

/** The base of our models. They declare their types with the rules' own interfaces, rather than infer them. */
export class Model extends foundry.abstract.TypeDataModel<Record<never, never>, foundry.abstract.Document.Any> {}
