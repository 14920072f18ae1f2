// Foundry's fields, with the options that we always use. The types of our models are inferred from them.
const { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

export type Schema = foundry.data.fields.DataSchema;

/** The data that a schema holds. */
export type DataOf<Define extends () => Schema> = foundry.data.fields.SchemaField.InitializedData<ReturnType<Define>>;

/** A field that is known only by the type of its value. */
export type Field<Value> = foundry.data.fields.DataField<{ required: true }, Value | undefined, Value, Value>;

function holding<Value>(field: foundry.data.fields.DataField.Any): Field<Value> {
  return field as Field<Value>;
}

export function text(options: foundry.data.fields.StringField.Options = {}): Field<string> {
  return holding(new StringField({ required: true, blank: true, initial: "", ...options }));
}

export function oneOf<const Choice extends string, const Initial extends Choice | "">(
  choices: readonly Choice[],
  initial: Initial,
): Field<Choice | Initial> {
  return holding(new StringField({ required: true, blank: initial === "", choices: [...choices], initial }));
}

export function boolean(initial = false): Field<boolean> {
  return holding(new BooleanField({ initial }));
}

export function integer(initial = 0): Field<number> {
  return holding(new NumberField({ required: true, nullable: false, integer: true, initial }));
}

export function integerOrNull(initial: number | null = null): Field<number | null> {
  return holding(new NumberField({ required: true, nullable: true, integer: true, initial }));
}

/** A plain object, whose inside Foundry does not check. */
export function object<Value extends object>(): Field<Value> {
  return holding(new ObjectField());
}

export function objectOrNull<Value extends object>(): Field<Value | null> {
  return holding(new ObjectField({ required: true, nullable: true, initial: null }));
}

export function fieldsOrNull<Inner extends Schema>(schema: Inner): Field<DataOf<() => Inner> | null> {
  return holding(new SchemaField<Schema, { nullable: true; initial: null }>(schema, { nullable: true, initial: null }));
}

export function listOf<Inner extends Schema>(schema: Inner): Field<DataOf<() => Inner>[]> {
  return holding(new ArrayField(new SchemaField<Schema>(schema)));
}

export function modifiers(): Field<{ label: string; value: number }[]> {
  return listOf({ label: text(), value: integer() });
}
