import { effectBonus } from "../data/effect-bonus.ts";
import { attributeNamed, readAttributes } from "../formats/attributes.ts";
import { excerpt } from "../formats/names.ts";
import { Refusal } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import { type Attribute, ATTRIBUTE_PREFIX, type AttributeScore } from "../rules/attributes.ts";
import { levelWithEffects, needsLevel, ONE_ATTRIBUTE } from "../rules/effects.ts";

/** The table's attributes, in the GM's order. */
export function listedAttributes(): Attribute[] {
  const read = readAttributes(setting("attributes"));
  return read.ok ? read.value : [];
}

export function scoreOf(actor: Actor.Implementation, { key, name }: Attribute): AttributeScore {
  const natural = actor.system.numberAt(ATTRIBUTE_PREFIX + key);
  const changes = actor.system.effectChanges.filter((change) => change.key === ONE_ATTRIBUTE + key);
  const level = changes.some(needsLevel)
    ? levelWithEffects(natural, changes)
    : natural + effectBonus(actor.system.attributeMods[key]);
  return { key, name, natural, level };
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
