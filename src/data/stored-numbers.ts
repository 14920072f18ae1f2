// Where a document stores the numbers that the ledger derives. What is stored can be stale, after two writes have crossed.
import type { Books, NumberChange } from "../ledger/entry.ts";
import type { Base } from "../ledger/inheritance.ts";
import { GEAR_PREFIX, numberKeyOf } from "../ledger/number-keys.ts";
import type { Totals } from "../ledger/totals.ts";
import { ATTRIBUTE_PREFIX, AVERAGE_ATTRIBUTE } from "../rules/attributes.ts";
import { isResource, type Resource, RESOURCES } from "../rules/changes.ts";

export type StoredFields = Partial<Record<Resource, { value: number }>> & { attributes?: Record<string, number> };

/** Some of an actor's data: that of an update, a token's delta, or the whole. */
export interface ActorChanges {
  system?: (StoredFields & Partial<Books>) | null;
  items?: { _id?: string | null; name?: string; system?: { quantity?: number } }[];
}

/** Nothing checks what a macro stores for an attribute. */
function attributeValue(stored: unknown): number {
  return Number.isFinite(stored) ? Math.trunc(stored as number) : AVERAGE_ATTRIBUTE;
}

function sourceOf(actor: Actor.Implementation): Required<ActorChanges> & { system: Books } {
  return actor._source as object as Required<ActorChanges> & { system: Books };
}

export function storedNumber(actor: Actor.Implementation, key: string): number {
  const { system, items } = sourceOf(actor);
  if (isResource(key)) return system[key]?.value ?? 0;
  if (key.startsWith(ATTRIBUTE_PREFIX)) return attributeValue(system.attributes?.[key.slice(ATTRIBUTE_PREFIX.length)]);
  return items.find(({ _id }) => GEAR_PREFIX + _id === key)?.system?.quantity ?? 0;
}

/** The fields of an actor's `system` that hold these numbers. A pool has none, and a quantity is its Item's. */
export function storedFieldsOf({ numbers }: Totals, keys: Iterable<string>): StoredFields {
  const fields: StoredFields = {};
  for (const key of keys) {
    const value = numbers.get(key)?.value;
    if (value === undefined) continue;
    if (isResource(key)) fields[key] = { value };
    if (key.startsWith(ATTRIBUTE_PREFIX)) (fields.attributes ??= {})[key.slice(ATTRIBUTE_PREFIX.length)] = value;
  }
  return fields;
}

/** Puts the derived numbers in a copy of an actor's data. */
export function putDerivedNumbers({ system, items = [] }: ActorChanges, totals: Totals): void {
  const fields = storedFieldsOf(totals, totals.numbers.keys());
  for (const field of [...RESOURCES, "attributes"] as const) Object.assign(system?.[field] ?? {}, fields[field]);
  for (const item of items) {
    const quantity = totals.numbers.get(GEAR_PREFIX + item._id)?.value;
    if (item.system && quantity !== undefined) item.system.quantity = quantity;
  }
}

/** Each number that the data states, as a total. Foundry rounds a number field, and reads digits in a string. */
export function totalsStatedIn({ system, items = [] }: ActorChanges): (NumberChange & { to: number })[] {
  const total = (value: unknown) => ({ by: 0, to: Math.round(Number(value ?? NaN)) });
  return [
    ...RESOURCES.map((type) => ({ type, ...total(system?.[type]?.value) })),
    ...Object.entries(system?.attributes ?? {}).map(([attribute, value]) => {
      return { type: "attribute" as const, attribute, name: attribute.toUpperCase(), ...total(attributeValue(value)) };
    }),
    ...items.map(({ _id, name = "", system: gear }) => {
      return { type: "quantity" as const, gear: _id ?? "", name, ...total(gear?.quantity) };
    }),
  ].filter(({ to }) => Number.isFinite(to));
}

/** Takes these numbers out of an update. */
export function removeNumbers({ system }: ActorChanges, numbers: readonly NumberChange[]): void {
  for (const number of numbers) {
    if (number.type === "attribute") delete system?.attributes?.[number.attribute];
    else if (isResource(number.type)) Reflect.deleteProperty(system?.[number.type] ?? {}, "value");
  }
}

/** For an unlinked token's actor. */
export function baseOf({ token }: Actor.Implementation): Base | undefined {
  const base = token?.baseActor;
  if (!token || !base) return undefined;
  const books = sourceOf(base).system;
  // Any edit of an Item copies the whole of it into the delta, so only a quantity that differs is the token's own.
  const isOwn = (key: string, value: number): boolean =>
    isResource(key) ||
    key.startsWith(ATTRIBUTE_PREFIX) ||
    value !== (books.starts[key]?.value ?? storedNumber(base, key));
  const stated = totalsStatedIn((token._source.delta ?? {}) as ActorChanges);
  return { books, ownValues: stated.filter((total) => isOwn(numberKeyOf(total), total.to)).map(numberKeyOf) };
}
