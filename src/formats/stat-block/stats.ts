// The numbers that every actor has: `HP 47/52`, `4 ESP`, `3 gold`, `Armour 1` and `INT 55`.
import { sum } from "es-toolkit/math";
import { isResource } from "../../rules/changes.ts";
import { acceptAll } from "../../rules/result.ts";
import { attributeNamed } from "../attributes.ts";
import { isCoinWord, readCoinCounts } from "../coins.ts";
import { readInteger } from "../numbers.ts";
import { type Entry, entryOf } from "./phrases.ts";
import type { Fact, Lists, Phrase, Reading } from "./readings.ts";
import { LABELS, statNamed } from "./vocabulary.ts";

const NUMBER_FIRST = /^([+\-−–]?\d[\d.,]*%?)(?: ?\/ ?([-−–]?\d+))? ?(\p{L}.*)$/u;

/** Unlike a skill, a stat may have its number first, or touching it: `4 ESP`, `HP30`. */
function statEntryOf(text: string): Entry {
  const [, number, over, name] = NUMBER_FIRST.exec(text) ?? [];
  return name ? { name, number, over, mark: "first", rest: "" } : entryOf(text.replace(/^(\p{L}+)(?=\d)/u, "$1 "));
}

/** The dash in `HP-38` or `INT –55` may be a minus sign or not, and so may one that would put the most HP below 0. */
function readingsOf(
  { number = "", over, mark, rest }: Entry,
  factOf: (value: number, over?: number) => Fact,
): Reading[] {
  const read = acceptAll([number, ...(over ? [over] : [])].map(readInteger));
  if (!read.ok) return [{ doubt: read.reason }];
  const [value = 0, max] = read.value;
  const fact = factOf(value, max);
  const isBelowNothing = fact.kind === "stat" && fact.name === "hp" && (fact.max ?? 0) < 0 && max === undefined;
  if (mark === "touching" || number.startsWith("–") || isBelowNothing)
    return [Math.abs(value), -Math.abs(value)].map((each) => ({
      fact: factOf(each, max),
      doubt: { code: "LOK.Question.Dash" },
    }));
  const unread = rest || (over && !("max" in fact) ? `/${over}` : "");
  return [
    unread ? { fact, isPartial: true, doubt: { code: "LOK.Question.Unread", data: { text: unread } } } : { fact },
  ];
}

export function readStat(text: string): Reading[] {
  const entry = statEntryOf(text);
  const stat = statNamed(entry.name);
  if (!stat || !entry.number) return [];
  const { name, part } = stat;
  return readingsOf(entry, (value, max) => {
    if (!isResource(name)) return { kind: "stat", name, value };
    // A plain number leaves room for a `Max HP`, and is the maximum too if none comes.
    const isPart = max === undefined && (part ?? value >= 0);
    return { kind: "stat", name, ...(isPart ? { [part ?? "value"]: value } : { value, max: max ?? value }) };
  });
}

/** `INT 55`, `55 INT`, `Intelligence: 55%` or `Intelligence (INT) 55`. */
export function readAttribute(text: string, { attributes }: Pick<Lists, "attributes">): Reading[] {
  const entry = statEntryOf(text);
  const [, name = entry.name, alias = name] = /^(.+) \((.+)\)$/.exec(entry.name) ?? [];
  const attribute = attributeNamed(attributes, name);
  if (!attribute || attribute !== attributeNamed(attributes, alias) || !entry.number) return [];
  return readingsOf(entry, (value) => ({ kind: "attribute", attribute, value }));
}

export function readPurse(text: string): Reading[] {
  const counts = readCoinCounts(text.replace(/ [-–—] /, " "));
  if (counts.ok) return [{ fact: { kind: "coins", silver: sum(counts.value) } }];
  const isCoins = counts.reason.code !== "LOK.Format.CoinsForm" && /\d/.test(text);
  return isCoins ? [{ doubt: counts.reason }] : [];
}

/**
 * Beside coins, `5 sp` and `10 cp` may be silver and copper pieces. Only `sp`, in lower case, among belongings or
 * straight after `gp`, is sure to be.
 */
export function readPieces({ text, section }: Phrase, previous = ""): Reading[] | undefined {
  const [, count, word = ""] = /^([-−]?\d+) ?([sc]p)$/i.exec(text) ?? [];
  const isOwned = section === "coins" || LABELS[section].holds === "gear";
  if (!count || !(isOwned || isCoinWord(previous.split(" ").at(-1) ?? ""))) return undefined;
  const silver = /s/i.test(word) ? readPurse(`${count} silver`) : [];
  if (word === "sp" && (isOwned || /gp$/i.test(previous))) return silver;
  const readings = word === "sp" || isOwned ? [...silver, ...readStat(text)] : [...readStat(text), ...silver];
  return readings.map((reading) => ({ ...reading, doubt: { code: "LOK.Question.Pieces" }, isUnlikely: word === "cp" }));
}
