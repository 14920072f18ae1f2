// What a line or a phrase could be, going by the table's lists and nothing that came before it.
import type { MarkedLine } from "./lines.ts";
import {
  entryOf,
  firstIn,
  hasHp,
  isSentence,
  MAX_PHRASE,
  openingLabel,
  opensWithHp,
  opensWithNumber,
  splitField,
  splitHead,
  splitList,
  splitRunOn,
} from "./phrases.ts";
import { hasOpenBracket, mask } from "./punctuation.ts";
import type { Lists } from "./readings.ts";
import { readAttribute, readPurse, readStat } from "./stats.ts";
import { LABELS } from "./vocabulary.ts";

/** A level, some dice or a bracket, which can only be the end of a phrase. */
const ENDING = /^(?:[(/]|[+\-−–]?\d[\d/ ]*%?(?: ?\(|$)|(?:[+\-−–]\d+ )?\d*d\d)/i;
/** Of a line that could be a heading, as `Dorn the Grey` could and `Tall and grey` could not. */
export const isCapitalized = (text: string): boolean => /(?:^| )[^\p{Ll}\d ]\S*$/u.test(text);

/** Whether any number, and whether HP, is still to come, and whether a name comes before any gap or HP. */
export interface Ahead {
  number: boolean;
  hp: boolean;
  name: boolean;
}

export class Recogniser {
  constructor(private readonly lists: Lists) {}

  isNumber(phrase: string): boolean {
    return [...readStat(phrase), ...readAttribute(phrase, this.lists), ...readPurse(phrase)].length > 0;
  }

  isListed(name: string): boolean {
    return Boolean(this.lists.skills.named(name) ?? this.lists.gearNamed(name));
  }

  /** Whether a text begins with a stat, or a listed skill and its level. */
  opensWithEntry(text: string): boolean {
    const [first = ""] = splitRunOn(firstIn(text));
    const { name, number } = entryOf(first);
    return this.isNumber(first) || (number !== undefined && Boolean(this.lists.skills.named(name)));
  }

  hasEntry(text: string): boolean {
    return splitList(text).some((phrase) => this.opensWithEntry(phrase));
  }

  /** `Wolf` and `Guard 2` could be names. `Spear +1`, `STR 10 CON 12` and a sentence could not. */
  isName(text: string): boolean {
    if (text.length > MAX_PHRASE || isSentence(text) || openingLabel(text) || this.opensWithEntry(text)) return false;
    return /[\p{L}"]/u.test(text) && !/[:：%\t|]|[+−]\d|\d.*[ ,]\d|\dd\d/i.test(mask(text)) && !hasHp(text);
  }

  /**
   * `Wolf: HP 12`, `Wolf - HP 12`, `Wolf (HP 12)` or `Wolf, HP 12`. Before a colon and HP, even a label is a name.
   * `isNext`: the actor above has its HP. `mayBeStats`: so `Stats: HP 12` cannot be its line.
   */
  namedWithHp(text: string, isNext: boolean, mayBeStats = isNext): [string, string] | undefined {
    if (!hasHp(text)) return undefined;
    const [head, label] = [splitHead(text), openingLabel(text)];
    if (head && opensWithHp(head[1]) && (mayBeStats || !label || LABELS[label.section].holds !== "stats")) return head;
    if (label?.isMarked || this.opensWithEntry(text)) return undefined;
    if (head && !opensWithNumber(head[1])) return isSentence(head[1]) ? undefined : head;
    const [name, rest] = splitField(text);
    return isNext && this.isName(name) && !isSentence(rest) && hasHp(rest) ? [name, rest] : undefined;
  }

  /** What follows each line, before the next heading or named line. */
  lookAhead(lines: readonly MarkedLine[]): Ahead[] {
    const ahead = lines.map(() => ({ number: false, hp: false, name: false }));
    for (let at = lines.length - 1; at > 0; at--) {
      const [line, later] = [lines[at], ahead[at]] as [MarkedLine, Ahead];
      const isHeading = this.isName(line.text) && (line.depth > 0 || (line.isAfterGap && isCapitalized(line.text)));
      const isNamed = this.namedWithHp(line.text, true, false) || openingLabel(line.text)?.section === "name";
      const isEntry = /\d/.test(line.text) && !isSentence(line.text);
      const goesOn = !isHeading && !isNamed;
      const isBeforeName = isNamed || (later.hp && this.isName(line.text)) || (later.name && !hasHp(line.text));
      ahead[at - 1] = {
        number: goesOn && (later.number || isEntry || !!openingLabel(line.text)),
        hp: goesOn && (later.hp || hasHp(line.text)),
        name: !line.isAfterGap && !line.isCell && Boolean(isBeforeName),
      };
    }
    return ahead;
  }

  /** A line break is a space, unless there is an entry on each side of it. */
  isWrapped(before: string, text: string, isInline: boolean): boolean | "likely" | "unlikely" {
    const after = firstIn(text);
    if (before.length > MAX_PHRASE || /[|\t]/.test(text)) return false;
    if (hasOpenBracket(before) || /^["“]/.test(mask(before).replace(/^"{2,}/, ""))) return true;
    if ((/^[+\-−–]?\d+$/.test(before) && !after.includes(":")) || ENDING.test(after)) return true;
    if (/[\d%)"”]$/.test(before)) return false;
    const whole = `${before} ${after}`.replace(/ \(.*/, "");
    if (this.isNumber(whole) || this.isListed(entryOf(whole).name)) return true;
    if (!isInline || /^\d/.test(after) || this.isListed(before) || this.isNumber(before) || this.opensWithEntry(after))
      return false;
    if (isSentence(text) || this.isListed(after)) return false;
    const { number = "", mark } = entryOf(after);
    if (/^\p{Ll}/u.test(after) || /^[+\-−]|%$/.test(number)) return mark !== ":";
    return number && mark !== ":" ? "likely" : "unlikely";
  }
}
