// One piece of gear in a stat block: `Long sword (Sword, 1d8+2)`, `Leather coat (armour 2)` or `3 Torches (stowed)`.
import { accept, refuse, type Result } from "../../rules/result.ts";
import { keyOf, type Skill } from "../../rules/skill.ts";
import { checkNameLength, excerpt } from "../names.ts";
import { readInteger } from "../numbers.ts";
import { readDetails, splitDice } from "./details.ts";
import { maskQuotes, splitDetails, unquote } from "./punctuation.ts";
import type { Gear } from "./stat-block.ts";

const WORDS = ["stowed", "equipped", "worn"];
/** `3 Torches` and `3x Torch`, but not `50 ft rope`. */
const COUNT_FIRST = /^([-−]?\d[\d.]*)(?: ?[x×])? (?!(?:ft|feet|foot|m|yards?)\b)/i;
/** `Torch x3` and `Torch (3)`. */
const COUNT_LAST = / (?:[x×] ?(\d+)|\([x×]?(\d+)\))$/i;

type SkillFinder = (name: string) => Skill | undefined;

/** What `Armour 2` makes, since an actor's armour is the sum of its gear. */
export function plainArmour(armour: number): Gear {
  return { name: "Armour", system: { quantity: 1, equipped: true, armour, damage: "", skill: "" } };
}

function splitCount(text: string): { name: string; count: string } {
  const mask = maskQuotes(text);
  const first = COUNT_FIRST.exec(mask);
  if (first?.[1]) return { name: text.slice(first[0].length), count: first[1] };
  const last = COUNT_LAST.exec(mask);
  return last ? { name: text.slice(0, last.index), count: last[1] ?? last[2] ?? "" } : { name: text, count: "1" };
}

/** The key of the strike with this name. A name in quotes need not be a strike that anyone has yet. */
function strikeNamed(text: string, findSkill: SkillFinder): string | undefined {
  const quoted = unquote(text);
  const system = findSkill(quoted ?? text)?.system;
  if (quoted !== undefined) return system?.key ?? keyOf(quoted);
  return system?.use ? system.key : undefined;
}

export function readGear(phrase: string, findSkill: SkillFinder): Result<Gear> {
  const bracket = splitDetails(phrase);
  const inside = readDetails(bracket?.details ?? [], ["armour"], (word) => WORDS.includes(word));
  if (!inside.ok) return inside;
  const { numbers, words, others } = inside.value;
  const strike = others.find((other) => strikeNamed(other, findSkill) !== undefined);
  const stray = others.find((other) => other !== strike);
  // Brackets that hold nothing known are part of the name: `Rope (50 ft)`.
  const hasDetails = bracket && (strike !== undefined || others.length < bracket.details.length);
  if (hasDetails && stray !== undefined) return refuse("LOK.Format.StatGearDetail", { text: excerpt(stray) });

  const { before, dice } = splitDice(hasDetails ? bracket.before : phrase);
  const outside = readDetails(dice ? [dice] : [], [], () => false);
  if (!outside.ok) return outside;
  const { name: typed, count } = splitCount(before);
  const quantity = readInteger(count);
  if (!quantity.ok) return quantity;
  const quoted = unquote(typed);
  const name = quoted ?? typed;
  if (!(quoted?.trim() ?? /\p{L}/u.test(name))) return refuse("LOK.Format.StatGearName", { text: excerpt(phrase) });
  const fits = checkNameLength(name);
  if (!fits.ok) return fits;
  const system = {
    quantity: quantity.value,
    equipped: !words.includes("stowed"),
    armour: numbers.armour ?? 0,
    damage: inside.value.damage ?? outside.value.damage ?? "",
    skill: (strike && strikeNamed(strike, findSkill)) ?? "",
  };
  return accept({ name, system });
}
