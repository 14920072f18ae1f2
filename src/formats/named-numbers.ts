import { TEXT_LIMITS } from "../rules/limits.ts";
import { acceptAll, refuse, type Result } from "../rules/result.ts";
import { checkNameLength, collapseSpaces } from "./names.ts";

/** Room for a name and a number. The limit also keeps the patterns below quick. */
const MAX_PHRASE_LENGTH = 2 * TEXT_LIMITS.name + 20;
const MAX_PHRASES = 100;

const PHRASE = /[ \t]*(?:"(?:[^"\n]|""){0,400}")?[^;\n]*/g;
const QUOTED = /^"((?:[^"]|"")*)"(.*)$/;
const TRAILING_NUMBER = /(?:[ :=>≥]{1,4}|(?=\+))\(?([+\-−–—]? ?\d[\d.,]{0,20} ?%?)\)?\+?$/;

/** A name, and the number after it as it was typed. */
export interface NamedNumber {
  name: string;
  number?: string;
}

/** Phrases end at a semicolon or a line break, except within a quoted name. */
export function splitPhrases(text: string): Result<string[]> {
  const phrases = (text.match(PHRASE) ?? []).map(collapseSpaces).filter(Boolean);
  if (phrases.length > MAX_PHRASES) return refuse("LOK.Format.TooManyEntries", { limit: MAX_PHRASES });
  return acceptAll(phrases.map((phrase) => checkNameLength(phrase, MAX_PHRASE_LENGTH)));
}

/** `Cook 50`, `Cook: 50%`, `Cook (50)` and `Sword+2` all end in a number. */
export function splitNumber(phrase: string): NamedNumber {
  const match = TRAILING_NUMBER.exec(phrase);
  return match?.[1] ? { name: phrase.slice(0, match.index).trim(), number: match[1].trim() } : { name: phrase };
}

/** Quotes settle where a name ends: `"Area 51"`, `"Area" 51`. Undefined for a phrase in any other form. */
export function readQuoted(phrase: string): NamedNumber | undefined {
  const [, quoted, rest = ""] = QUOTED.exec(phrase) ?? [];
  if (quoted === undefined) return undefined;
  const { name, number } = splitNumber(rest);
  return name ? undefined : { name: quoted.replaceAll('""', '"'), number };
}

export function quote(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
