// What can stand in the brackets after a skill or a piece of gear.
import { accept, refuse, type Result } from "../../rules/result.ts";
import type { SkillSystem, SkillType } from "../../rules/skill.ts";
import { readDamageFormula } from "../damage-formula.ts";
import { checkNameLength, foldName } from "../names.ts";
import { readInteger } from "../numbers.ts";
import { USE_WORDS } from "../skill-list/columns.ts";
import { mask, splitAt } from "./punctuation.ts";
import type { Gear } from "./stat-block.ts";

/** A pattern for the folded text, and the fields that its first group gives. `typed` is the whole text, unfolded. */
type Detail<Fields> = [form: RegExp, read: (text: string, typed: string) => Result<Fields>];

export type SkillFields = Partial<SkillSystem> & { kind?: SkillType };
export type GearFields = Partial<Gear["system"]>;

function into<Key extends string, Value>(key: Key, read: (text: string) => Result<Value>) {
  return (text: string): Result<Record<Key, Value>> => {
    const result = read(text);
    return result.ok ? accept({ [key]: result.value } as Record<Key, Value>) : result;
  };
}

export const DAMAGE: Detail<{ damage: string }> = [
  /^(?:(?:damage|dmg)[ :=]+(.+)|((?:\d+ ?\+ ?)?\d*d\d.*?)(?: damage)?)$/,
  into("damage", readDamageFormula),
];

const HEALING: Detail<{ healing: string }> = [/^heal(?:s|ing)[ :=]+(\d*d?\d.*)$/, into("healing", readDamageFormula)];

/** A name after a word. It keeps its quotes until it has been looked up. */
function naming<Key extends string>(key: Key, word: string): Detail<Record<Key, string>> {
  const start = new RegExp(`^${word}[\\s:=]+(?=\\S)`, "i");
  return [start, (_text, typed) => into(key, checkNameLength)(typed.replace(start, ""))];
}

function readCost(text: string): Result<number> {
  const cost = readInteger(text);
  return cost.ok && cost.value < 0 ? refuse("LOK.Format.Negative", { text }) : cost;
}

export const SKILL_DETAILS: Detail<SkillFields>[] = [
  DAMAGE,
  HEALING,
  naming("inflicts", "inflicts"),
  naming("skill", "cast with"),
  [/^([+\-−–]?\d\S*) ?mep$|^mep[ :=]*([+\-−–]?\d.*)$/, into("mep", readCost)],
  [/^max(?:imum|\.)?[ :=]*([+\-−–]?\d.*)$/, into("max", readInteger)],
  [/^no max$/, () => accept({ max: null })],
  [/^(?:cost|price)[ :=]*([+\-−–]?\d.*)$/, into("cost", readInteger)],
  [new RegExp(`^(${[...USE_WORDS.keys()].join("|")})$`), (word) => accept({ use: USE_WORDS.get(word) })],
  [/^group$/, () => accept({ kind: "skillGroup" })],
  [/^action$/, () => accept({ kind: "combatSkill" })],
  [/^speciali[sz]ed$/, () => accept({ kind: "specialSkill" })],
];

export const GEAR_DETAILS: Detail<GearFields>[] = [
  DAMAGE,
  HEALING,
  naming("inflicts", "inflicts"),
  naming("ammunition", "uses"),
  [/^consumable$/, () => accept({ consumable: true })],
  [/^armou?r[ :=]*([+\-−–]?\d.*)$|^([+\-−–]?\d+) armou?r$/, into("armour", readInteger)],
  [/^(stowed|equipped|worn)$/, (word) => accept({ equipped: word !== "stowed" })],
];

const TRAILING = /(?:^| )(?:(?:damage|dmg):? )?\d*d\d+(?: ?[+\-−] ?(?:\d*d)?\d+)*(?: damage)?$|\(_+\)$/i;

export function readDetail<Fields>(piece: string, table: readonly Detail<Fields>[]): Result<Fields> | undefined {
  for (const [form, read] of table) {
    const match = form.exec(foldName(piece));
    if (match) return read(match[1] ?? match[2] ?? "", piece);
  }
  return undefined;
}

export interface Detailed<Fields> {
  before: string;
  fields: Fields;
  /** Whatever else was in the same brackets. */
  strays: string[];
}

/**
 * Takes dice and brackets off the end of a text. Brackets that hold no detail are part of the name, as in
 * `Rope (50 ft)`. `other` reads a detail that no table can list, such as a weapon's strike.
 */
export function splitDetails<Fields extends object>(
  text: string,
  table: readonly Detail<Fields>[],
  other?: (piece: string) => Result<Fields> | undefined,
): Result<Detailed<Fields>> {
  const split: Detailed<Fields> = { before: text, fields: {} as Fields, strays: [] };
  // Dice may stand on either side of the brackets.
  for (const _side of [0, 1]) {
    const start = mask(split.before).search(TRAILING);
    const pieces = start < 0 ? [] : splitAt(split.before.slice(start).replace(/^\((.*)\)$/, "$1"), /[,;]/g);
    const details = pieces.map((piece) => readDetail(piece, table) ?? other?.(piece));
    if (!details.some(Boolean)) break;
    for (const [at, detail] of details.entries()) {
      if (detail && !detail.ok) return detail;
      if (detail && !Object.keys(detail.value).some((key) => key in split.fields))
        Object.assign(split.fields, detail.value);
      else split.strays.push(pieces[at] ?? "");
    }
    const wasBracket = split.before.endsWith(")");
    split.before = split.before.slice(0, start).trim();
    if (wasBracket && split.before.endsWith(")")) break;
  }
  return accept(split);
}
