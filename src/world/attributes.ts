import { attributeNamed, readAttributes } from "../formats/attributes.ts";
import { excerpt } from "../formats/names.ts";
import { Refusal } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import { type Attribute, ATTRIBUTE_PREFIX, type AttributeScore } from "../rules/attributes.ts";
import { ONE_ATTRIBUTE } from "../rules/effects.ts";

/** The table's attributes, in the GM's order. */
export function listedAttributes(): Attribute[] {
  const read = readAttributes(setting("attributes"));
  return read.ok ? read.value : [];
}

export function scoreOf(actor: Actor.Implementation, { key, name }: Attribute): AttributeScore {
  const natural = actor.system.numberAt(ATTRIBUTE_PREFIX + key);
  return { key, name, natural, level: actor.system.withEffects(natural, [ONE_ATTRIBUTE + key]) };
}

export function requireAttribute(name: string): Attribute {
  const attributes = listedAttributes();
  const attribute = attributeNamed(attributes, String(name));
  if (attribute) return attribute;
  const names = attributes.map(({ abbreviation }) => abbreviation);
  throw new Refusal("LOK.Refusal.NoAttribute", { name: excerpt(String(name)), names });
}

/** The type of the data that is dragged from a sheet's attribute to the hotbar. */
export const ATTRIBUTE_DRAG = "lok-attribute";
