// Finds the marks that give a stat block its shape. Whatever is inside a quoted name is not such a mark.
import { splitOutsideBrackets } from "../named-numbers.ts";

/** A quote opens only at the start of a word, so that the one in `6" nail` stays an inch. */
const QUOTED = /(?<![\p{L}\p{N}"“])(?:"(?:[^"]|"")*"(?!")|“[^“”]*”)/gu;
const WHOLLY_QUOTED = /^(?:"((?:[^"]|"")*)"|“([^“”]*)”)$/;
/** Markdown's emphasis, and its backslash before punctuation. The mark in `Guard_1` is part of the name. */
const MARKDOWN = /\*{2,}|(?<![\p{L}\p{N}])[*_`]+|(?<![*_`])[*_`]+(?![\p{L}\p{N}*_`])|\\(?=[-+.()#]|$)/gu;

/** The same text at the same length, with each quoted name turned into a row of quotation marks. */
export function maskQuotes(text: string): string {
  return text.replace(QUOTED, (quoted) => '"'.repeat(quoted.length));
}

/** What is between the quotes, or nothing if the text is not one quoted name. */
export function unquote(text: string): string | undefined {
  const [, straight, curly] = WHOLLY_QUOTED.exec(text) ?? [];
  return straight?.replaceAll('""', '"') ?? curly;
}

/** `pattern` is global, and sees each quoted name as a row of quotation marks. */
export function replaceUnquoted(text: string, pattern: RegExp, replacement: string): string {
  let replaced = "";
  let end = 0;
  for (const { 0: found, index } of maskQuotes(text).matchAll(pattern)) {
    replaced += text.slice(end, index) + replacement;
    end = index + found.length;
  }
  return replaced + text.slice(end);
}

export function withoutMarkdown(text: string): string {
  const mask = maskQuotes(text);
  return text.replace(MARKDOWN, (mark: string, index: number) => (mask[index] === '"' ? mark : ""));
}

/** Splits at commas, semicolons, tabs and bars, except within brackets. Blank pieces are kept. */
export function splitList(text: string): string[] {
  return splitOutsideBrackets(text, ",;\t|，", maskQuotes(text));
}

export function hasOpenBracket(text: string): boolean {
  const mask = maskQuotes(text);
  return mask.split("(").length > mask.split(")").length;
}

/** `Long sword (Sword, 1d8)` gives `Long sword` and two details. Nothing, if the phrase does not end in brackets. */
export function splitDetails(phrase: string): { before: string; details: string[] } | undefined {
  const open = phrase.endsWith(")") ? maskQuotes(phrase).lastIndexOf("(") : -1;
  const details = open > 0 ? splitList(phrase.slice(open + 1, -1)).filter(Boolean) : [];
  return details.length ? { before: phrase.slice(0, open).trim(), details } : undefined;
}
