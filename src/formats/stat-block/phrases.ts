// Splits a passage into its phrases. A line break may end a phrase, or may be where a long line was wrapped.
import { TEXT_LIMITS } from "../../rules/limits.ts";
import { refuse, type Result } from "../../rules/result.ts";
import { checkNameLength, collapseSpaces, excerpt } from "../names.ts";
import { spellOutSilver } from "./habits.ts";
import type { Line } from "./outline.ts";
import { hasOpenBracket, splitList, unquote } from "./punctuation.ts";

export interface Phrase {
  text: string;
  line: number;
}

/** A level, some dice or a bracket, which can only be the end of a phrase. */
const ENDING = /^(?:[(/]|[+\-−–]?\d[\d/ ]*%?(?: ?\(|$)|(?:[+\-−–]\d+ )?\d*d\d)/i;
const ONLY_A_NUMBER = /^[+\-−–]?\d+$/;

/** Room for a weapon's name and its strike's, with every quote doubled. The limit also keeps the patterns quick. */
const MAX_PHRASE = 5 * TEXT_LIMITS.name;

export function checkPhrase(phrase: string): Result<string> {
  const fits = checkNameLength(phrase, MAX_PHRASE);
  return fits.ok && hasOpenBracket(phrase) ? refuse("LOK.Format.StatBracket", { text: excerpt(phrase) }) : fits;
}

interface Hints {
  /** Whether the passage has commas, and so would have one between these two if they were separate. */
  hasCommas: boolean;
  /** Whether a text is a whole phrase, such as a listed skill or `5 silver`. */
  isKnown: (text: string) => boolean;
}

function isWrapped(before: string, after: string, { hasCommas, isKnown }: Hints): boolean {
  if (before.length > MAX_PHRASE) return false;
  if (hasOpenBracket(before) || (/^["“]/.test(before) && !/.["”]/.test(before))) return true;
  if (ONLY_A_NUMBER.test(before) || ENDING.test(after)) return true;
  if (/[\d%)"”]$/.test(before)) return false;
  if (isKnown(`${before} ${after}`)) return true;
  if (isKnown(before) || /^\d/.test(after)) return false;
  return hasCommas || (/^\p{Ll}/u.test(after) && /\p{Lu}/u.test(before));
}

export function phrasesOf(lines: readonly Line[], isKnown: Hints["isKnown"]): Phrase[] {
  const hints = { isKnown, hasCommas: lines.some(({ text }) => splitList(text).length > 1) };
  const phrases: Phrase[] = [];
  for (const { number, text: whole, isBullet } of lines) {
    const text = spellOutSilver(whole).replace(/\.$/, "");
    const last = phrases.at(-1);
    const [first = ""] = splitList(text);
    const wrapped = !isBullet && last?.text && isWrapped(last.text, first, hints) ? phrases.pop() : undefined;
    for (const [index, piece] of splitList(wrapped ? `${wrapped.text} ${text}` : text).entries())
      phrases.push({ text: piece, line: wrapped && index === 0 ? wrapped.line : number });
  }
  return phrases.filter(({ text }) => text);
}

/** The paragraphs of a passage of notes. */
export function paragraphsOf(lines: readonly Line[]): string[] {
  const paragraphs: string[][] = [];
  for (const { text, isBullet } of lines) if (isBullet || !paragraphs.at(-1)?.push(text)) paragraphs.push([text]);
  const texts = paragraphs.map((parts) => collapseSpaces(parts.join(" ")));
  return texts.map((text) => unquote(text) ?? text).filter(Boolean);
}
