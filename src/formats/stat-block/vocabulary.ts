// Every word that has a meaning of its own in a stat block. The writer quotes any name that begins with one.
import type { Use } from "../../rules/skill.ts";
import { foldName } from "../names.ts";

export interface Label {
  /** In the singular and in lower case. */
  words: readonly string[];
  /** One `field` of the actor, paragraphs of `prose`, or a list of any of the others. `stats` are numbers of any kind. */
  holds: "field" | "prose" | "stats" | "skills" | "gear";
  /** What a skill that the list lacks is used for. */
  use?: Use;
  /** The family that a bare subject belongs to. */
  family?: string;
}

const TABLE = {
  name: { holds: "field", words: ["name", "character name", "npc name"] },
  player: { holds: "field", words: ["player", "player name"] },
  race: { holds: "field", words: ["race"] },
  notes: { holds: "prose", words: ["note", "bio", "biography", "background"] },
  gmNotes: { holds: "prose", words: ["gm note", "gm's note", "gm’s note", "gm only", "gm secret"] },
  stats: { holds: "stats", words: ["stat"] },
  attributes: { holds: "stats", words: ["attribute", "characteristic"] },
  coins: { holds: "stats", words: ["coin", "money", "purse"] },
  skills: { holds: "skills", words: ["skill", "percentage skill", "specialized skill", "specialised skill"] },
  spells: { holds: "skills", use: "spell", words: ["spell"] },
  languages: { holds: "skills", family: "Language", words: ["language"] },
  combat: {
    holds: "skills",
    use: "strike",
    words: ["combat", "combat skill", "basic combat skill", "attack", "strike"],
  },
  defenses: { holds: "skills", use: "defense", words: ["defense", "defence"] },
  gear: { holds: "gear", words: ["gear", "equipment", "inventory", "item", "loot"] },
  weapons: { holds: "gear", use: "strike", words: ["weapon"] },
  armour: { holds: "gear", words: ["armour", "armor"] },
} as const satisfies Record<string, Label>;

export type Section = keyof typeof TABLE;
export const LABELS: Record<Section, Label> = TABLE;

const HP_WORDS = ["hp", "hit points", "hitpoints"];

/** The numbers that every actor has, beside its attributes and coins. */
const STATS = {
  hp: HP_WORDS,
  sp: ["sp"],
  mep: ["mep"],
  esp: ["esp"],
  csp: ["csp"],
  cp: ["cp"],
  armour: TABLE.armour.words,
};
export type StatName = keyof typeof STATS;

const SECTIONS = Object.keys(LABELS) as Section[];
const anyOf = (words: readonly string[]): string => `(?:${words.toSorted((a, b) => b.length - a.length).join("|")})`;

/** Sources of patterns. */
export const ANY_LABEL = `${anyOf(SECTIONS.flatMap((section) => LABELS[section].words))}s?`;
export const ANY_HP = anyOf(HP_WORDS);
export const ANY_STAT = anyOf(Object.values(STATS).flat());
export const PART = "(?:max(?:imum|\\.)?|total|current)";

export function sectionNamed(text: string): Section | undefined {
  const word = foldName(text).replace(/s$/, "");
  return SECTIONS.find((section) => LABELS[section].words.includes(word));
}

const STAT = new RegExp(`^(?:(${PART}) )?(${ANY_STAT})(?: \\(?(${PART})\\)?)?$`);

/** `Max HP` and `HP (current)` each give one part of a resource. */
export function statNamed(text: string): { name: StatName; part?: "value" | "max" } | undefined {
  const [, before, word = "", after] = STAT.exec(foldName(text)) ?? [];
  const name = (Object.keys(STATS) as StatName[]).find((stat) => STATS[stat].some((each) => each === word));
  const part = before ?? after;
  return name && { name, ...(part && { part: part === "current" ? "value" : "max" }) };
}
