// The table's list of attributes as text: `Intelligence (INT); Resistance (RES)`. One whose abbreviation has been
// edited also gives its key: `Dexterity (DX) [dex]`.
import { type Attribute, ATTRIBUTE_PREFIX } from "../rules/attributes.ts";
import { TEXT_LIMITS } from "../rules/limits.ts";
import { accept, refuse, type Result } from "../rules/result.ts";
import { collapseSpaces, excerpt, foldName } from "./names.ts";

/** Six of the game's ten attributes are known by name. */
export const DEFAULT_ATTRIBUTES =
  "Intelligence (INT); Resistance (RES); Alertness (ALT); Charm (CHR); Beauty (BTY); Endurance (END)";

export const MAX_ATTRIBUTES = 30;
const NAME_AND_ABBREVIATION = /^([^()]+)\(\s*([^()]*?)\s*\)(?: ?\[(\p{L}[\p{L}\p{N}]{0,7})\])?$/u;
const ABBREVIATION = /^\p{L}[\p{L}\p{N}]{0,7}$/u;
/** A stat block reads these as something else, and a formula reads `x` as times. */
const RESERVED = ["hp", "sp", "mep", "esp", "csp", "cp", "gold", "silver", "armour", "armor", "x"];

function readAttribute(phrase: string): Result<Attribute> {
  const text = excerpt(phrase);
  const [, before = phrase, abbreviation = phrase, kept = abbreviation] =
    phrase.length > TEXT_LIMITS.name ? [] : (NAME_AND_ABBREVIATION.exec(phrase) ?? []);
  const name = before.trim();
  if (!ABBREVIATION.test(abbreviation) || !/^\p{L}[\p{L}\p{M} '’-]*$/u.test(name))
    return refuse("LOK.Format.AttributeForm", { text });
  const key = kept.toLowerCase();
  if ([key, abbreviation, name].some((word) => RESERVED.includes(foldName(word))))
    return refuse("LOK.Format.AttributeReserved", { text });
  return accept({ key, name, abbreviation: abbreviation.toUpperCase() });
}

/** A short name with no abbreviation, such as `Luck`, is its own. A blank list has no attributes. */
export function readAttributes(text: string): Result<Attribute[]> {
  const phrases = text
    .split(/[;,\n]/)
    .map(collapseSpaces)
    .filter(Boolean);
  if (phrases.length > MAX_ATTRIBUTES) return refuse("LOK.Format.TooManyEntries", { limit: MAX_ATTRIBUTES });
  const attributes: Attribute[] = [];
  for (const phrase of phrases) {
    const read = readAttribute(phrase);
    if (!read.ok) return read;
    const twin = wordsOf(read.value)
      .map((word) => attributeNamed(attributes, word))
      .find(Boolean);
    if (twin) return refuse("LOK.Format.AttributeRepeated", { text: excerpt(phrase), name: twin.name });
    attributes.push(read.value);
  }
  return accept(attributes);
}

export function writeAttributes(attributes: readonly Attribute[]): string {
  const phrases = attributes.map(({ name, abbreviation, key }) => {
    const isOwn = key !== abbreviation.toLowerCase() && key.toUpperCase() !== abbreviation;
    return `${name} (${abbreviation})${isOwn ? ` [${key}]` : ""}`;
  });
  return phrases.join("; ");
}

/** All that an attribute answers to. A formula that was written before its abbreviation changed has its key. */
export function wordsOf({ name, abbreviation, key }: Attribute): string[] {
  return [name, abbreviation, key];
}

/** What follows `attr:`, or nothing if the text does not begin with it. */
export function afterAttributePrefix(text: string): string | undefined {
  const folded = foldName(text);
  return folded.startsWith(ATTRIBUTE_PREFIX) ? folded.slice(ATTRIBUTE_PREFIX.length).trim() : undefined;
}

/** By its whole name, its abbreviation or its key, in any letter case, with or without `attr:`. */
export function attributeNamed(attributes: readonly Attribute[], text: string): Attribute | undefined {
  const wanted = afterAttributePrefix(text) ?? foldName(text);
  return attributes.find((attribute) => wordsOf(attribute).some((word) => foldName(word) === wanted));
}
