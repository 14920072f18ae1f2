import { accept, refuse, type Result } from "../rules/result.ts";
import { excerpt, MAX_NAME, tidy } from "./names.ts";

/** A name and a number. The bound also keeps the patterns below cheap. */
const MAX_ENTRY = 2 * MAX_NAME + 20;
const MAX_ENTRIES = 100;

const ENTRY = /[ \t]*(?:"(?:[^"\n]|""){0,400}")?[^;\n]*/g;
const QUOTED = /^"((?:[^"]|"")*)"(.*)$/;
const TRAILING_NUMBER = /(?:[ :=>≥]{1,4}|(?=\+))\(?([+\-−–—]? ?\d[\d.,]{0,20} ?%?)\)?\+?$/;

/** A name, and the number after it as it was typed. */
export interface Entry {
  name: string;
  number?: string;
}

export function checkEntry(entry: string): Result<string> {
  if (entry.length <= MAX_ENTRY) return accept(entry);
  return refuse("LOK.Format.TooLong", { text: excerpt(entry), limit: MAX_NAME });
}

/** Entries end at a semicolon or a line break, except within a quoted name. */
export function splitEntries(text: string): Result<string[]> {
  const entries = (text.match(ENTRY) ?? []).map(tidy).filter(Boolean);
  if (entries.length > MAX_ENTRIES) return refuse("LOK.Format.TooManyEntries", { limit: MAX_ENTRIES });
  return entries.map(checkEntry).find((result) => !result.ok) ?? accept(entries);
}

/** `Cook 50`, `Cook: 50%`, `Cook (50)` and `Sword+2` all end in a number. */
export function splitNumber(entry: string): Entry {
  const match = TRAILING_NUMBER.exec(entry);
  return match?.[1] ? { name: entry.slice(0, match.index).trim(), number: match[1].trim() } : { name: entry };
}

/** Quotes settle where a name ends: `"Area 51"`, `"Area" 51`. Undefined for an entry in any other form. */
export function readQuoted(entry: string): Entry | undefined {
  const [, quoted, rest = ""] = QUOTED.exec(entry) ?? [];
  if (quoted === undefined) return undefined;
  const { name, number } = splitNumber(rest);
  return name ? undefined : { name: quoted.replaceAll('""', '"'), number };
}

export function quote(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Commas within parentheses belong to a name: `Lore (Gods, Old)`. */
export function splitCommas(text: string): string[] {
  const pieces: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of text.matchAll(/[(),]/g)) {
    if (mark !== ",") depth = Math.max(0, depth + (mark === "(" ? 1 : -1));
    else if (!depth) {
      pieces.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...pieces, text.slice(start)].map(tidy).filter(Boolean);
}
