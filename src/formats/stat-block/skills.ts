// One skill in a stat block: `Sneak 34`, `Falconry 41 (max 90)`, `Block +2 (defense)` or `Punch +1 1d3`.
import { accept, refuse, type Result } from "../../rules/result.ts";
import {
  blankSystem,
  keyOf,
  needsSubject,
  type Skill,
  type SkillSystem,
  type SkillType,
  type Use,
} from "../../rules/skill.ts";
import { type AttributeValue, withLevelsFor } from "../attribute-formula.ts";
import { type NamedNumber, splitNumber } from "../named-numbers.ts";
import { checkNameLength, excerpt, foldName } from "../names.ts";
import { hasSign, readInteger } from "../numbers.ts";
import { splitLevel } from "../requirements.ts";
import type { SkillIndex } from "../skill-index.ts";
import { USE_WORDS } from "../skill-list/columns.ts";
import { type Details, readDetails, splitDice } from "./details.ts";
import { withoutLeader } from "./habits.ts";
import { hasOpenBracket, maskQuotes, splitDetails, unquote } from "./punctuation.ts";

/** What no name holds without quotes: the number of another phrase, as in `Sword +2 Dodge +1`, or stray dice. */
const RUN_TOGETHER = /(?:^| )(?:[+\-−]\d+|\d+%?|\d+d\d+\S*)(?: |$)/;
/** `Notice 45% / 98`, as the paper sheet has it. */
const OVER_MAX = /( [+\-−]?\d+%?) ?\/ ?([+\-−]?\d+%?)$/;
/** With no sign and no maximum to go by, a number above this is a percentage. */
const HIGHEST_BONUS = 20;

const KINDS = new Map<string, SkillType>([
  ["group", "skillGroup"],
  ["action", "combatSkill"],
  ["specialized", "specialSkill"],
  ["specialised", "specialSkill"],
]);

/** What the text says of a skill. */
interface Written extends NamedNumber {
  isQuoted: boolean;
  /** Given for a skill that has no number. */
  kind?: SkillType | undefined;
  fields: Pick<Partial<SkillSystem>, "max" | "use" | "damage" | "cost">;
}

export interface ReadSkill {
  skill: Skill;
  /** Whether the skill list lacks it. */
  isMadeUp: boolean;
  /** Whether the text gives its kind in full, as `toText()` does. The list then overrules nothing in it. */
  isExact: boolean;
}

function isSkillWord(word: string): boolean {
  return USE_WORDS.has(word) || KINDS.has(word) || word === "no max";
}

function fieldsOf({ numbers, words, damage }: Details): Written["fields"] {
  const use = words.map((word) => USE_WORDS.get(word)).find(Boolean);
  return {
    ...numbers,
    ...(words.includes("no max") && { max: null }),
    ...(use && { use }),
    ...(damage !== undefined && { damage }),
  };
}

function splitName(text: string, index: SkillIndex | undefined): NamedNumber & { isQuoted: boolean } {
  const end = /^"+/.exec(maskQuotes(text))?.[0].length ?? 0;
  const quoted = unquote(text.slice(0, end));
  const rest = splitNumber(text.slice(end));
  if (quoted !== undefined && !rest.name) return { ...rest, name: quoted, isQuoted: true };
  const split = index ? splitLevel(text, index) : splitNumber(text);
  // The number in `Lore (Area 51)` is part of the name.
  return { ...(hasOpenBracket(split.name) ? { name: text } : split), isQuoted: false };
}

function readWritten(phrase: string, index: SkillIndex): Result<Written> {
  // A listed name may itself end in what looks like a detail: `Lore (Other)`.
  if (foldName(index.listed(phrase)?.name ?? "") === foldName(phrase))
    return accept({ name: phrase, isQuoted: false, fields: {} });
  const last = splitDice(phrase.replace(OVER_MAX, "$1 (max $2)"));
  const bracket = splitDetails(last.before);
  const read = readDetails(bracket?.details ?? [], ["max", "cost"], isSkillWord);
  if (!read.ok) return read;
  // Brackets that hold anything else are part of the name, or hold the level: `Lore (Gods)`, `Sail (45)`.
  const hasDetails = bracket && read.value.others.length < bracket.details.length;
  const [stray] = read.value.others;
  if (hasDetails && stray !== undefined) return refuse("LOK.Format.StatSkillDetail", { text: excerpt(stray) });
  const { before, dice } = hasDetails ? splitDice(bracket.before) : last;
  const outside = readDetails([dice ?? last.dice ?? []].flat(), [], isSkillWord);
  if (!outside.ok) return outside;
  const fields = { ...(hasDetails && fieldsOf(read.value)), ...fieldsOf(outside.value) };
  const kind = read.value.words.map((word) => KINDS.get(word)).find(Boolean);
  const isComplete = kind !== undefined || (before.endsWith("%") && "max" in fields) || "use" in fields;
  return accept({ ...splitName(before, isComplete ? undefined : index), kind, fields });
}

/** The type that the text gives in so many words: a kind, or else a maximum and a number with `%` or a sign. */
function exactTypeOf({ kind, number = "", fields }: Written): SkillType | undefined {
  if (kind || !("max" in fields)) return kind;
  if (number.endsWith("%")) return "skill";
  return hasSign(number) ? "combatSkill" : undefined;
}

function guessType({ number, fields }: Written, level: number, isCombat: boolean): SkillType {
  const fights = isCombat || "use" in fields || "damage" in fields;
  if (number === undefined) return fights ? "combatSkill" : "specialSkill";
  if (number.endsWith("%") && !number.startsWith("+")) return "skill";
  return hasSign(number) || (fights && level <= HIGHEST_BONUS) ? "combatSkill" : "skill";
}

/** A level that does not suit a listed skill's type, as in `Cook +2` or `Sword 45`, is refused. */
function checkAgainst({ name, type, system }: Skill, { number, fields }: Written, level: number): Result<void> {
  if (number === undefined) return accept(undefined);
  if (typeof system.start !== "number") return refuse("LOK.Format.NoLevel", { name });
  if (type === "skill" && hasSign(number) && level >= 0) return refuse("LOK.Format.StatPercentage", { name });
  const highest = fields.max ?? system.max ?? HIGHEST_BONUS;
  const looksPercentage = number.endsWith("%") || (!hasSign(number) && level > highest);
  return type === "combatSkill" && looksPercentage ? refuse("LOK.Format.StatBonus", { name }) : accept(undefined);
}

function madeUpSystem(type: SkillType, written: Written, use: Use | undefined): SkillSystem {
  const system = blankSystem(type, keyOf(written.name) || "skill");
  const isRolled = written.number !== undefined || (!written.kind && "damage" in written.fields);
  if (!isRolled) return system;
  return { ...system, start: 0, use: use ?? (type === "combatSkill" ? "strike" : "") };
}

function checkName({ name, number, isQuoted }: Written, index: SkillIndex, isExact: boolean): Result<void> {
  const fits = checkNameLength(name);
  if (!fits.ok) return fits;
  if (!isExact && needsSubject(name)) return refuse("LOK.Format.StatSubject", { name: excerpt(name) });
  if (!isExact && index.isAmbiguous(name)) return refuse("LOK.Format.NameShared", { name: excerpt(name) });
  const isSound = isQuoted
    ? name.trim()
    : (isExact || keyOf(name)) && name && !RUN_TOGETHER.test(name) && !name.includes(":");
  if (isSound || index.find(name)) return accept(undefined);
  return refuse("LOK.Format.StatForm", { text: excerpt(`${name} ${number ?? ""}`) });
}

/** A listed skill keeps the details that the text leaves out. `use` is what the line's label, such as Attacks, implies. */
export function readSkill(phrase: string, index: SkillIndex, use: Use | undefined): Result<ReadSkill> {
  const plain = index.listed(phrase) ? phrase : withoutLeader(phrase);
  const read = readWritten(plain, index);
  if (!read.ok) return read;
  const written = read.value;
  const { name, number, kind, fields } = written;
  const exactType = exactTypeOf(written);
  const isExact = exactType !== undefined;
  const named = checkName(written, index, isExact);
  if (!named.ok) return named;
  const level = readInteger(number ?? "0");
  if (!level.ok) return level;
  if (kind && number !== undefined) return refuse("LOK.Format.NoLevel", { name });

  const found = index.find(name);
  const listed = !isExact || found?.type === exactType ? found : undefined;
  const fits = listed && !isExact ? checkAgainst(listed, written, level.value) : accept(undefined);
  if (!fits.ok) return fits;
  const type = listed?.type ?? exactType ?? guessType(written, level.value, use !== undefined);
  // In `Sword - 2`, the dash may be a minus sign or only a dash.
  if (plain !== phrase && type === "combatSkill" && number !== undefined && !hasSign(number))
    return refuse("LOK.Format.StatDash", { name: excerpt(name), number });
  const base = listed?.system ?? madeUpSystem(type, written, use);
  const given: Partial<SkillSystem> = {
    ...(isExact && ("use" in fields || kind === "combatSkill") && { damage: "" }),
    ...fields,
    ...(kind === "combatSkill" && { start: null }),
    ...(number !== undefined && { start: level.value }),
  };
  const unfit = !("start" in base) && Object.keys(given).some((field) => field !== "cost");
  if (unfit) return refuse("LOK.Format.NoLevel", { name: listed?.name ?? name });
  if ("start" in given) given.startFormula = "";
  if ("max" in given) given.maxFormula = "";
  const keepsName = !listed || (isExact && foldName(listed.name) !== foldName(name));
  const skill = { name: keepsName ? name : listed.name, type, system: { ...base, ...given } };
  return accept({ skill, isMadeUp: !listed, isExact });
}

/** A start or maximum that the text left to the list's formula is worked out, as a purchase would. A typed level stands. */
export function withPlainLevels(skill: Skill, attributes: readonly AttributeValue[]): SkillSystem {
  const { startFormula, maxFormula, start = null } = skill.system;
  if (!startFormula && !maxFormula) return skill.system;
  const worked = withLevelsFor(skill, attributes);
  const { system } = worked.ok ? worked.value : skill;
  return { ...system, ...(!startFormula && { start }), startFormula: "", maxFormula: "" };
}
