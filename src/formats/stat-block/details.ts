// What can stand in the brackets after a skill or a piece of gear.
import { accept, type Result } from "../../rules/result.ts";
import { readDamageFormula } from "../damage-formula.ts";
import { foldName } from "../names.ts";
import { readInteger } from "../numbers.ts";
import { maskQuotes } from "./punctuation.ts";

type NumberName = "max" | "cost" | "armour";

const SPELLINGS = new Map(Object.entries({ maximum: "max", "max.": "max", price: "cost", armor: "armour" }));
const NAME_FIRST = /^([a-z]+\.?)[ :=]*([+\-−–]?\d.*)$/;
const NUMBER_FIRST = /^([+\-−–]?\d+) (armou?r)$/;
const DAMAGE = /^(?:(?:damage|dmg)[ :=]+(.+)|((?:\d+ ?\+ ?)?\d*d\d.*?)(?: damage)?)$/;
const TRAILING_DICE = / (\d*d\d+(?: ?[+\-−] ?(?:\d*d)?\d+)*)(?: damage)?$/i;

export interface Details {
  numbers: Partial<Record<NumberName, number>>;
  /** In lower case. */
  words: string[];
  damage?: string;
  /** Whatever is none of the above, as it was typed. */
  others: string[];
}

/** `Bite +3 1d6` gives `Bite +3` and its dice. */
export function splitDice(text: string): { before: string; dice?: string | undefined } {
  const match = TRAILING_DICE.exec(maskQuotes(text));
  return match ? { before: text.slice(0, match.index), dice: match[1] } : { before: text };
}

export function readDetails(
  pieces: readonly string[],
  numberNames: readonly NumberName[],
  isWord: (word: string) => boolean,
): Result<Details> {
  const details: Details = { numbers: {}, words: [], others: [] };
  for (const piece of pieces) {
    const text = foldName(piece);
    const [, labelled, dice] = DAMAGE.exec(text) ?? [];
    const formula = labelled ?? dice;
    const [word = "", number = ""] =
      NAME_FIRST.exec(text)?.slice(1) ?? NUMBER_FIRST.exec(text)?.slice(1).reverse() ?? [];
    const name = numberNames.find((known) => known === (SPELLINGS.get(word) ?? word));
    if (formula !== undefined) {
      const damage = readDamageFormula(formula);
      if (!damage.ok) return damage;
      details.damage = damage.value;
    } else if (name) {
      const value = readInteger(number);
      if (!value.ok) return value;
      details.numbers[name] = value.value;
    } else if (isWord(text)) details.words.push(text);
    else details.others.push(piece);
  }
  return accept(details);
}
