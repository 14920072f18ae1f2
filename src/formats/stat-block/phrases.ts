// The shapes of lines and phrases: where a label, a name or an entry ends. Nothing here knows the table's lists.
import { TEXT_LIMITS } from "../../rules/limits.ts";
import { collapseSpaces } from "../names.ts";
import { mask, maskQuotes, splitAt } from "./punctuation.ts";
import { ANY_HP, ANY_LABEL, ANY_STAT, LABELS, PART, type Section, sectionNamed } from "./vocabulary.ts";

/** Room for a weapon's name and its strike's, with every quote doubled. The limit also keeps the patterns quick. */
export const MAX_PHRASE = 5 * TEXT_LIMITS.name;

/** A comma within `1,000` and a bar before a cell that holds only a number part nothing. */
const SEPARATOR =
  /[,;] and |(?<=[\d%)]) and |[;，、·•]|(?<!\d),|,(?!\d{3}(?!\d))|(?<=[\d%)])\.(?= )|\.$|[\t|](?! {0,2}[+\-−–]?\d[\d/]{0,20}%? {0,2}(?:[\t|(]|$))/g;
/** The gap in `INT 52 RES 47` or `Brawl 30% (15/6) Dodge 25%`. */
const RUN_ON = new RegExp(
  String.raw`(?<=[\p{L})"][ :=]{1,3}[+\-−]?\d[\d/dD+]{0,20}%?(?: \(_+\))?) (?=\p{Lu}|${ANY_STAT}\b)(?!Damage|DAMAGE)`,
  "gu",
);
const LEVEL =
  /(?:(?<=[\p{L})"])[ :=]*[-–—](?= ?[+\-−]?\d) ?|[ :=]+|(?=\+)(?<! \d+%?))(?<![ :=][-−–])([+\-−–]?\d+(?:[.,]\d+)*%?)(?: ?\/ ?([+\-−–]?\d+%?))?(?=[ (+]|$)/gu;
const SIGNED_LEVEL = /[ :=]+([-−–]\d+%?)(?: ?\/ ?([+\-−–]?\d+%?))?(?=[ (]|$)/u;

const MARKED_LABEL = new RegExp(String.raw`^(${ANY_LABEL})(?: {0,2}[:：\t|]| {1,2}[-–—](?= |$))`, "i");
const BARE_LABEL = new RegExp(String.raw`^(${ANY_LABEL})(?: +|$)`, "i");
const LATER_LABEL = new RegExp(
  String.raw`(?<=[,;|.\t] {0,2}|  |[\d%)] )(?=${ANY_LABEL}(?: ?:| [-–—] ))|(?<=  )(?=race |player )`,
  "i",
);
const GM = String.raw`(?:[gd]m|game ?master|keeper|referee)(?:['’]s)?`;
const GM_WORDS = String.raw`(?:${GM} (?:notes?|only|secrets?)|[gd]m|(?<=^|[([]|[.!?] )(?:secret|spoiler)s?)(?: \(\p{L}{1,20}\))?`;
/** Whatever may mark text as the GM's, wherever it stands. Only some of these are labels, and the rest are asked. */
export const SECRET_MARK = new RegExp(String.raw`(?<![\p{L}\d])${GM_WORDS}(?: ?[:：]| [-–—] )`, "iu");
export const SECRET_OPENING = new RegExp(String.raw`^${GM_WORDS}(?: ?[:：\t|]| [-–—] |$)`, "iu");
const HUSH = "(?:secrets?|private|spoilers?|hidden|confidential|keeper|referee)";
const NO_LEVEL = String.raw`(?! [+-]?\d+%?(?:,|$))`;
/** The writer quotes any text that holds one. */
export const SECRET_WORD = new RegExp(String.raw`\b(?:[gd]ms?|(?:game|dungeon) ?master|${HUSH})\b`, "i");
/** The GM is named anywhere, or a word for a secret is in brackets, in a label or alone. `DM 40` is only a number. */
const SECRET_HINT = new RegExp(
  String.raw`(?<![\p{L}\d])(?:[gd]ms?|(?:game|dungeon) ?master)(?!\p{L})${NO_LEVEL}|[([][^()[\]]{0,200}\b${HUSH}\b|\b${HUSH}\b[^:.,]{0,30}:${NO_LEVEL}|(?:^|[:–—-] )${HUSH}(?: ${ANY_LABEL})?(?:\.?$| [-–—] )`,
  "iu",
);
const BARE_NUMBER = /^[+\-−–]?\d[\d/ ]{0,20}%? *(?:$|[,;.(|\t]|\d*d\d| \p{L}+:)/iu;
const HP = new RegExp(String.raw`(?<![\p{L}]|current )${ANY_HP}[ :=\t|–—-]{0,5}[−]?\d|\d ?${ANY_HP}(?!\p{L})`, "iu");
const OPENING_HP = new RegExp(String.raw`^${ANY_HP}[ :=]*[-−]?\d+(?: ?/ ?[-−]?\d+)?(?:$|[,;.\t|]| \p{L}+:? ?\d)`, "iu");
const FIELD_END = new RegExp(
  String.raw`[\t|]| \((?=${ANY_STAT}\b)| (?=(?:${PART} )?${ANY_STAT}[ :=-]{0,3}\d|\p{L}+ ?:)|(?:[,;]| [-–—] |  )(?=[^\d:]{0,200}[\d:])`,
  "iu",
);

export function splitList(text: string): string[] {
  return splitAt(text, SEPARATOR).map((piece) => collapseSpaces(piece.replace(/[\t|](?=[^"]*$)/g, " ")));
}

export function firstIn(text: string): string {
  return splitList(text.slice(0, MAX_PHRASE))[0] ?? "";
}

export function splitRunOn(phrase: string): string[] {
  return splitAt(phrase, RUN_ON);
}

/** A name and its number: `Sneak 34`, `Notice: 45% / 98` or `Bite +3 1d6`. */
export interface Entry {
  name: string;
  number?: string;
  /** What follows a slash. */
  over?: string;
  /** Whatever stands between the name and the number, other than spaces. */
  mark: string;
  rest: string;
}

/** The number is the first with a `%` or a sign, or else the last. */
export function entryOf(phrase: string): Entry {
  const masked = mask(phrase);
  const levels = [...masked.matchAll(LEVEL)];
  const negative = SIGNED_LEVEL.exec(masked);
  const marked = levels.find(([, number = ""]) => /^[+\-−–]|%$/.test(number));
  const level = negative && negative.index < (marked?.index ?? Infinity) ? negative : (marked ?? levels.at(-1));
  if (!level?.index || /d\d+ ?$/i.test(masked.slice(0, level.index))) {
    const [, name = phrase, number] = /^(.+?) ?\(([+\-−]?\d+%?)\)$/.exec(phrase) ?? [];
    return { name, number, mark: "", rest: "" };
  }
  const { 0: whole, 1: number = "", 2: over, index } = level;
  const between = whole.slice(0, whole.indexOf(number));
  const mark = /^[-–—]$/.test(between) ? "touching" : between.trim();
  return { name: phrase.slice(0, index).trim(), number, over, mark, rest: phrase.slice(index + whole.length).trim() };
}

/** A label at the start of a text, and what follows it. `Armour: 2` is a number, and `Combat Training` a name. */
export function openingLabel(text: string): { section: Section; rest: string; isMarked: boolean } | undefined {
  const marked = MARKED_LABEL.exec(text);
  const [whole, word = ""] = marked ?? BARE_LABEL.exec(text) ?? [];
  const section = sectionNamed(word);
  if (!whole || !section) return undefined;
  const rest = text.slice(whole.length).trim();
  const isNumber = BARE_NUMBER.test(rest);
  if (marked) return section === "armour" && isNumber ? undefined : { section, rest, isMarked: true };
  const beginsNames = !/s$/i.test(word) && LABELS[section].holds !== "field" && section !== "gear";
  const isLabel = /^\P{Ll}/u.test(word) && !(rest && (beginsNames || isNumber || /^\p{Ll}/u.test(rest)));
  return isLabel || section === "gmNotes" ? { section, rest, isMarked: false } : undefined;
}

/** Where the next label on a line begins. Prose may hold any word. */
export function nextLabelIn(text: string, section: Section): number {
  return LABELS[section].holds === "prose" ? -1 : mask(text).search(LATER_LABEL);
}

/** `Dwarf, HP 56` gives the field `Dwarf`, and the stats that follow it. */
export function splitField(text: string): [field: string, rest: string] {
  const end = maskQuotes(text.slice(0, MAX_PHRASE)).search(FIELD_END);
  if (end < 0) return [text, ""];
  const rest = text.slice(end).replace(/^(?:[\s,;|]|[-–—] )+/, "");
  return [text.slice(0, end).replace(/[ ,;]+$/, ""), rest.replace(/^\((.*)\)\.?$/, "$1")];
}

/** What stands before a line's first colon and after it, unless the colon is a later entry's. */
export function splitHead(text: string): [head: string, rest: string] | undefined {
  const colon = mask(text.slice(0, MAX_PHRASE)).search(/[:：]/);
  const head = text.slice(0, Math.max(0, colon)).trim();
  return head && !hasHp(head) && !/\D\d+%?,? {1,2}\p{Lu}/u.test(mask(head))
    ? [head, text.slice(colon + 1).trim()]
    : undefined;
}

export const mayBeSecret = (text: string): boolean => SECRET_HINT.test(maskQuotes(text));
export const hasHp = (text: string): boolean => HP.test(maskQuotes(text));
export const opensWithHp = (text: string): boolean => OPENING_HP.test(text);
export const opensWithNumber = (text: string): boolean => BARE_NUMBER.test(text);

/** Whether a text reads as a sentence, which no name or entry does. */
export function isSentence(text: string): boolean {
  const masked = mask(text.slice(0, MAX_PHRASE));
  const [first = ""] = masked.split(/[,;:]/);
  return (
    /^(?:he|she|they|it|his|her|their|its|this|and|but|who|when|if) /i.test(first) ||
    /(?: \p{Ll}+){4}| \p{Ll}+ \p{Ll}+[.!?]$/u.test(first)
  );
}
