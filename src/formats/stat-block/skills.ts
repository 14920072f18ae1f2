// One skill in a stat block: `Sneak 34`, `Falconry 41 (max 90)`, `Block +2 (defense)` or `Punch +1 1d3`.
import { pick } from "es-toolkit/object";
import { accept, type Reason, type Result } from "../../rules/result.ts";
import {
  blankSystem,
  keyOf,
  needsSubject,
  type Skill,
  type SkillSystem,
  type SkillType,
  usesOf,
} from "../../rules/skill.ts";
import { checkNameLength, excerpt, foldName } from "../names.ts";
import { hasSign, readInteger } from "../numbers.ts";
import { SKILL_DETAILS, type SkillFields, splitDetails } from "./details.ts";
import { withNamesFound } from "./named-details.ts";
import { entryOf } from "./phrases.ts";
import { hasOpenBracket, mask, unquote } from "./punctuation.ts";
import { LIMITS, type Lists, type Phrase, type Reading } from "./readings.ts";
import { LABELS } from "./vocabulary.ts";

/** Only decides which reading is suggested, and when a listed skill's bonus is worth a question. */
const HIGHEST_BONUS = 20;
/** What describes a person. Such a name is asked about even under a label for skills. */
const MEASURE = /^(?:age|move|build|speed|level|height|weight|size)$/i;
/** Names for which the notes are suggested, such as other games' abbreviations. */
const NO_SKILL = /^\p{Lu}[\p{Lu} ]+$|^\P{L}|^\p{Ll}\S* \S+ |^(?:Armou?r|Damage|Magic Points)\b/u;

/** What the text says of a skill. */
interface Written {
  name: string;
  isQuoted: boolean;
  number: string | undefined;
  level: number;
  mark: string;
  fields: SkillFields;
  /** What was left unread. */
  unread: string;
}

function readWritten(text: string, { skills, conditions }: Lists): Result<Written> {
  const bare = { isQuoted: false, number: undefined, level: 0, mark: "", fields: {}, unread: "" };
  // A listed name may itself end in what looks like a level or a detail: `Area 51`, `Lore (Other)`.
  if (foldName(skills.listed(text)?.name ?? "") === foldName(text)) return accept({ ...bare, name: text });
  const whole = splitDetails(text, SKILL_DETAILS);
  const { before, fields: typed, strays } = whole.ok ? whole.value : { before: text, fields: {}, strays: [] };
  const { name, number, over, mark, rest } = entryOf(before);
  if (!whole.ok && (!number || /mep|heal/i.test(rest) || LIMITS.includes(whole.reason.code))) return whole;
  const found = withNamesFound<SkillFields>(typed, { conditions, gearCalled: () => undefined });
  if (!found.ok) return found;
  const fields = found.value;
  if (fields.skill)
    fields.skill = unquote(fields.skill) ?? skills.named(fields.skill)?.system.key ?? keyOf(fields.skill);
  // Only a spell has these.
  if ("mep" in fields || fields.healing || fields.skill) fields.use ??= "spell";
  const [level, max] = [readInteger(number ?? "0"), readInteger(over ?? "0")];
  if (!level.ok) return level;
  if (!max.ok) return max;
  const quoted = unquote(name);
  const fits = checkNameLength(quoted ?? name);
  if (!fits.ok) return fits;
  return accept({
    name: fits.value,
    isQuoted: quoted !== undefined,
    number,
    level: level.value,
    mark,
    fields: { ...(over && { max: max.value }), ...fields },
    unread: [rest, ...strays].filter(Boolean).join(", "),
  });
}

/** The type that the text gives in so many words, if it does. */
function statedTypeOf({ number = "", fields }: Written): SkillType | undefined {
  if (number.endsWith("%")) return "skill";
  return hasSign(number) ? "combatSkill" : fields.kind;
}

/** Why the text does not suit a listed skill, as `Cook +2` and `Sword 45` do not. */
function misfitOf({ name, type, system }: Skill, written: Written): Reason | undefined {
  const { number, level, fields } = written;
  if (fields.kind && fields.kind !== type) return { code: "LOK.Question.OtherType", data: { name } };
  const isRolled = typeof system.start === "number";
  const hasFields = Object.keys(fields).some((field) => !["kind", "cost", ...Object.keys(system)].includes(field));
  if (hasFields || (number !== undefined && !isRolled)) return { code: "LOK.Format.NoLevel", data: { name } };
  if (type === "skill" && number?.startsWith("+")) return { code: "LOK.Format.StatPercentage", data: { name } };
  const isHigh = number && !hasSign(number) && level > (fields.max ?? system.max ?? HIGHEST_BONUS);
  if (type === "combatSkill" && (isHigh || number?.endsWith("%")))
    return { code: "LOK.Format.StatBonus", data: { name } };
  return undefined;
}

/** The skill of a type, or the listed one, with whatever the text gives. */
function readingOf(written: Written, base: Skill | SkillType, { section }: Phrase, isExact = false): Reading {
  const { name, number, level } = written;
  const { kind, ...fields } = written.fields;
  const isMadeUp = typeof base === "string";
  const { type, system } = isMadeUp ? { type: base, system: blankSystem(base, keyOf(name) || "skill") } : base;
  const isRolled = isMadeUp && type !== "specialSkill" && (number !== undefined || (!kind && "damage" in fields));
  const isWhole = isExact && ("use" in fields || kind === "combatSkill");
  const given: Partial<SkillSystem> = {
    ...(isRolled && { start: 0, use: LABELS[section].use ?? (type === "combatSkill" ? "strike" : "") }),
    ...(isMadeUp && !kind && LABELS[section].use === "spell" && { use: "spell" }),
    ...(isWhole && pick(blankSystem(type, ""), ["damage", "inflicts", "mep", "healing", "skill"])),
    ...fields,
    ...(kind === "combatSkill" && { start: null }),
    ...(number !== undefined && { start: level }),
  };
  if ("start" in given) given.startFormula = "";
  if ("max" in given) given.maxFormula = "";

  const use = given.use ?? system.use;
  const needsSpell =
    use !== "spell" && (type === "specialSkill" ? given.damage || given.inflicts : "mep" in fields || given.healing);
  if (needsSpell || (use && type !== "skillGroup" && !usesOf(type).includes(use)))
    return { doubt: { code: "LOK.Format.NotThatUse", data: { name } } };
  if (Object.keys(given).some((field) => !(field in system)))
    return { doubt: { code: "LOK.Format.NoLevel", data: { name } } };
  const keepsName = isMadeUp || (isExact && foldName(base.name) !== foldName(name));
  const skill = { name: keepsName ? name : base.name, type, system: { ...system, ...given } };
  return { fact: { kind: "skill", skill, isMadeUp, isExact } };
}

function doubted(readings: Reading[], doubt: Reason | undefined, more?: Partial<Reading>): Reading[] {
  return doubt ? readings.map((reading) => ({ ...reading, doubt, ...more })) : readings;
}

/** As a skill that the list lacks. A bare number among attacks may be a bonus or a percentage. */
function asTyped(written: Written, phrase: Phrase): Reading[] {
  const { number, level, fields } = written;
  const use = fields.use ?? LABELS[phrase.section].use;
  const fights = use !== "spell" && (use !== undefined || "damage" in fields || "inflicts" in fields);
  const stated = statedTypeOf(written) ?? (number ? undefined : fights ? "combatSkill" : "specialSkill");
  const either: SkillType[] = level > HIGHEST_BONUS ? ["skill", "combatSkill"] : ["combatSkill", "skill"];
  return (stated ? [stated] : fights ? either : ["skill" as const]).map((type) => readingOf(written, type, phrase));
}

function readingsOf(written: Written, phrase: Phrase, lists: Lists): Reading[] {
  const { isQuoted, number, fields, mark } = written;
  const { holds, family } = LABELS[phrase.section];
  const isSubject = family && !lists.skills.named(written.name) && !written.name.includes("(");
  const named = isSubject ? { ...written, name: `${family} (${written.name})` } : written;
  const { name } = named;
  const stated = statedTypeOf(written);
  const listed = lists.skills.named(name);
  if (stated && (fields.kind ? !number : "max" in fields) && (isQuoted || keyOf(name)))
    return [readingOf(named, listed?.type === stated ? listed : stated, phrase, true)];
  if (!keyOf(name) && !isQuoted) return [];
  if (needsSubject(name)) return [{ doubt: { code: "LOK.Format.StatSubject", data: { name: excerpt(name) } } }];
  if (listed) {
    const misfit = misfitOf(listed, written);
    const shared: Reason | false = lists.skills.isAmbiguous(name) && { code: "LOK.Format.NameShared", data: { name } };
    if (!misfit) return doubted([readingOf(named, listed, phrase)], shared || undefined);
    const { use } = listed.system;
    const typed = asTyped(use && number ? { ...named, fields: { use, ...fields } } : named, phrase);
    return doubted(
      stated || !("start" in listed.system) ? typed : [...typed, readingOf(named, listed, phrase)],
      misfit,
    );
  }
  const typed = asTyped(named, phrase);
  const near = isQuoted || number?.endsWith("%") || "max" in fields ? undefined : lists.nearSkill(name);
  if (near && !misfitOf(near, written))
    return doubted([readingOf(named, near, phrase), ...typed], {
      code: "LOK.Question.Near",
      data: { name: near.name },
    });
  const isOdd =
    MEASURE.test(name) || /\d|[:=]/.test(mask(name)) || hasOpenBracket(name) || (!number && /^\p{Ll}/u.test(name));
  const isVouched =
    stated !== undefined || fields.use === "spell" || (holds === "skills" && !phrase.isLoose && typed.length === 1);
  if (isQuoted || (isVouched && !isOdd)) return typed;
  const isStray = mark === ":" || (phrase.isLoose && !number) || phrase.section === "attributes";
  const isUnlikely = !stated && (isOdd || isStray || NO_SKILL.test(name));
  return doubted(typed, { code: "LOK.Question.Unlisted" }, { isUnlikely });
}

/** Under Languages, the brackets of `Dwarven (native)` hold a remark, and no subject. */
function withoutRemark(written: Written, { section }: Phrase, { skills }: Lists): Written {
  const { family } = LABELS[section];
  const [, name, remark] = /^(.+?) ?\(([^()]*)\)$/.exec(written.name) ?? [];
  if (!family || !name || written.isQuoted || keyOf(name) === keyOf(family) || skills.named(written.name))
    return written;
  return { ...written, name, unread: [remark, written.unread].filter(Boolean).join(", ") };
}

export function readSkill(phrase: Phrase, lists: Lists): Reading[] {
  const read = readWritten(phrase.text, lists);
  if (!read.ok) return [{ doubt: read.reason }];
  const written = withoutRemark(read.value, phrase, lists);
  const { mark, number = "", level, unread } = written;
  if (!written.name.trim()) return [];
  const readings = readingsOf(written, phrase, lists);
  if (unread) {
    const doubt: Reason = { code: "LOK.Question.Unread", data: { text: excerpt(unread) } };
    return readings.map((reading) => ({ ...reading, doubt: reading.doubt ?? doubt, isPartial: true }));
  }
  // In `Sneak-36`, `Sneak –36` and `Sword - 2`, the dash may be a minus sign or only a dash.
  const isBonus = readings.some(({ fact }) => fact?.kind === "skill" && fact.skill.type === "combatSkill");
  const isLong = number.startsWith("–");
  if (!(mark === "touching" || isLong || (isBonus && /[-–—]/.test(mark) && !hasSign(number)))) return readings;
  const other = readingsOf(
    { ...written, level: -level, number: isLong ? number.slice(1) : `-${number}` },
    phrase,
    lists,
  );
  return doubted(isLong && !isBonus ? [...other, ...readings] : [...readings, ...other], { code: "LOK.Question.Dash" });
}
