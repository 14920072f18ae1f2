// The numbers that every actor has: `HP 47/52`, `4 ESP`, `3 gold`, `Armour 1` and `INT 55`.
import type { Attribute } from "../../rules/attributes.ts";
import { accept, refuse, type Result } from "../../rules/result.ts";
import type { Resource, SkillPool } from "../../rules/changes.ts";
import { attributeNamed } from "../attributes.ts";
import { splitNumber } from "../named-numbers.ts";
import { excerpt, foldName } from "../names.ts";
import { readInteger } from "../numbers.ts";

export type StatName = Resource | SkillPool | "gold" | "silver" | "armour";

const OTHER_NAMES: Record<string, StatName> = { "hit points": "hp", gp: "gold", armor: "armour" };
const STAT = /^(hp|sp|mep|esp|csp|cp|hit points|gp|armou?r|gold|silver)$|^(gold|silver) (?:coin|piece)s?$/;
const NUMBER = String.raw`[+\-−–]?\d[\d.,]*(?: ?/ ?[\-−–]?\d+)?%?`;
const NUMBER_FIRST = new RegExp(String.raw`^(${NUMBER}) ?(\p{L}.*)$`, "u");
const NUMBER_LAST = new RegExp(String.raw`^(\p{L}[\p{L} ]*?)[ :=]*(${NUMBER})$`, "u");
const HP_OR_SP = /^(hp|sp|hit points)(?!\p{L})[ :=]*(.*)$/iu;
const TWO_COINS = /^([-−]?\d+ ?(?:gold|gp|silver)) (?:and )?([-−]?\d+ ?(?:gold|gp|silver))$/i;

export function statNamed(text: string): StatName | undefined {
  const [, word, coin] = STAT.exec(foldName(text)) ?? [];
  const name = word ?? coin;
  return name === undefined ? undefined : (OTHER_NAMES[name] ?? (name as StatName));
}

/** One of those numbers, as it was typed. */
export interface Stat {
  name: StatName;
  word: string;
  number: string;
}

/**
 * Nothing if the phrase is something else. `3 gold 5 silver` is the one phrase that holds two.
 * Without `needsNumber`, `HP lots` counts too, so that it is refused and not made into a skill.
 */
export function splitStats(phrase: string, needsNumber = false): Stat[] {
  const coins = TWO_COINS.exec(phrase);
  if (coins) return coins.slice(1).flatMap((part) => splitStats(part));
  const first = NUMBER_FIRST.exec(phrase)?.slice(1).reverse();
  const last = (NUMBER_LAST.exec(phrase) ?? (needsNumber ? null : HP_OR_SP.exec(phrase)))?.slice(1);
  const [word = "", number = ""] = first ?? last ?? [];
  const name = statNamed(word);
  return name ? [{ name, word, number }] : [];
}

/** `47/52`, or one number for both. */
export function readResource(text: string): Result<{ value: number; max: number }> {
  const [, current = text, maximum = text] = /^([^/]+)\/([^/]+)$/.exec(text) ?? [];
  const [value, max] = [readInteger(current), readInteger(maximum)];
  if (!value.ok) return value;
  return max.ok ? accept({ value: value.value, max: max.value }) : max;
}

/** `INT 55 ALT 62` or `HP 9/12 SP 10` is two phrases, as it would be on a paper sheet. */
export function splitScores(phrase: string): string[] {
  return /^\p{L}/u.test(phrase) ? phrase.split(/(?<= \d[\d/]*%?) (?=\p{L})/u) : [phrase];
}

export interface Score {
  attribute: Attribute;
  /** The attribute's name as it was typed. */
  word: string;
  value: number;
}

/** `INT 55`, `55 INT`, `Intelligence: 55%` or `Intelligence (INT) 55`. */
export function readScore(phrase: string, attributes: readonly Attribute[]): Result<Score> {
  const [, leading, rest] = NUMBER_FIRST.exec(phrase) ?? [];
  const { name: word, number = "" } = rest ? { name: rest, number: leading } : splitNumber(phrase);
  const attribute = attributeNamed(attributes, word.replace(/ ?\(.*\)$/, ""));
  if (!attribute) {
    const names = attributes.map(({ abbreviation }) => abbreviation);
    return refuse("LOK.Format.StatAttribute", { text: excerpt(phrase), names });
  }
  if (!number) return refuse("LOK.Format.StatScore", { name: attribute.abbreviation });
  const value = readInteger(number);
  return value.ok ? accept({ attribute, word, value: value.value }) : value;
}
