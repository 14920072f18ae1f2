// Reads one actor's passages into its stat block.
import { partition } from "es-toolkit/array";
import { type Attribute, AVERAGE_ATTRIBUTE } from "../../rules/attributes.ts";
import { isResource } from "../../rules/changes.ts";
import { SILVER_PER_GOLD } from "../../rules/coins.ts";
import { accept, acceptAll, type Reason, refuse, type Result } from "../../rules/result.ts";
import type { Skill, Use } from "../../rules/skill.ts";
import { afterAttributePrefix } from "../attributes.ts";
import { splitNumber } from "../named-numbers.ts";
import { checkNameLength, collapseSpaces, foldName } from "../names.ts";
import { readInteger } from "../numbers.ts";
import type { SkillIndex } from "../skill-index.ts";
import { plainArmour, readGear } from "./gear.ts";
import { joinNumberCells, spellOutAllSilver, withoutLeader } from "./habits.ts";
import type { Outline, Passage, Section } from "./outline.ts";
import { checkPhrase, paragraphsOf, phrasesOf } from "./phrases.ts";
import { unquote } from "./punctuation.ts";
import { readSkill, withPlainLevels } from "./skills.ts";
import type { StatBlock } from "./stat-block.ts";
import { readResource, readScore, type Score, splitScores, splitStats, type Stat } from "./stats.ts";

export interface PastedActor extends StatBlock {
  /** The skills that the list lacks, so that a preview can show a typing mistake. They are in `skills` too. */
  madeUp: Skill[];
}

export interface LineFault {
  line: number;
  reason: Reason;
}

/** What the table plays with. */
export interface Lists {
  skills: SkillIndex;
  attributes: readonly Attribute[];
}

const USE_BY_SECTION: Partial<Record<Section, Use>> = { combat: "strike", defenses: "defense" };

/** Among belongings, `5 sp` is silver and not the pool. In every other way, a line of coins is a line of stats. */
function withSilverSpelledOut({ section, lines }: Passage): Passage {
  if (section !== "coins" && section !== "gear") return { section, lines };
  return {
    section: section === "coins" ? "stats" : section,
    lines: lines.map((line) => ({ ...line, text: spellOutAllSilver(line.text) })),
  };
}

class ActorReader {
  readonly actor: PastedActor;
  readonly faults: LineFault[] = [];
  /** The stats, attributes and skills that have been given. */
  readonly #given = new Set<string>();
  /** The skills by name, once all of them are read. */
  #owned: Map<string, Skill> | undefined;

  constructor(
    name: string,
    private readonly lists: Lists,
  ) {
    const empty = { race: "", notes: [], gmNotes: [], skills: [], gear: [], madeUp: [] };
    this.actor = { name, resources: {}, pools: {}, attributes: {}, ...empty };
  }

  read(passage: Passage): void {
    const { section, lines } = withSilverSpelledOut(passage);
    if (section === "notes" || section === "gmNotes") this.actor[section].push(...paragraphsOf(lines));
    else if (section === "race") this.#report(lines[0]?.number ?? 0, this.#setRace(paragraphsOf(lines).join(" ")));
    else {
      const joined = section === "gear" ? lines : lines.map((line) => ({ ...line, text: joinNumberCells(line.text) }));
      for (const { text, line } of phrasesOf(joined, (phrase) => this.#isKnown(phrase, section))) {
        const checked = checkPhrase(text);
        this.#report(line, checked.ok ? this.#readPhrase(text, section) : checked);
      }
    }
  }

  /** Call it last, since the attributes may come after the skills. */
  workOutFormulas(): void {
    const { skills, attributes } = this.actor;
    const values = this.lists.attributes.map((each) => ({ ...each, value: attributes[each.key] ?? AVERAGE_ATTRIBUTE }));
    for (const skill of skills) skill.system = withPlainLevels(skill, values);
  }

  /** A line's first fault is often the cause of its others, so only that one is kept. */
  #report(line: number, result: Result<unknown>): void {
    if (!result.ok && this.faults.at(-1)?.line !== line) this.faults.push({ line, reason: result.reason });
  }

  #claim(id: string, name: string): Result<void> {
    if (this.#given.has(id)) return refuse("LOK.Format.StatRepeated", { name });
    this.#given.add(id);
    return accept(undefined);
  }

  #isKnown(phrase: string, section: Section): boolean {
    if (splitStats(phrase, true).length) return true;
    return section !== "gear" && Boolean(this.lists.skills.find(splitNumber(phrase).name));
  }

  #readPhrase(typed: string, section: Section): Result<unknown> {
    const phrase = withoutLeader(typed);
    if (section === "attributes") return acceptAll(splitScores(phrase).map((part) => this.#readScore(part)));
    const parts = section === "stats" ? splitScores(phrase) : [];
    if (parts.length > 1 && parts.every((part) => splitStats(part, true).length || this.#scoreAmongStats(part)))
      return acceptAll(parts.map((part) => this.#readPhrase(part, section)));
    const stats = splitStats(phrase, section === "gear");
    if (stats.length && !stats.some((stat) => this.#isListedSkill(stat, section)))
      return acceptAll(stats.map((stat) => this.#addStat(stat)));
    if (section === "gear") return this.#addGear(typed);
    const score = section === "stats" ? this.#scoreAmongStats(phrase) : undefined;
    return score ? this.#addScore(score) : this.#addSkill(typed, section);
  }

  /** A table's own skill called Armour stays a skill, and so does one called ESP on a line of skills. */
  #isListedSkill({ name, word }: Stat, section: Section): boolean {
    const mayBeSkill = section === "stats" ? name === "armour" : section !== "gear";
    return mayBeSkill && Boolean(this.lists.skills.listed(word));
  }

  /** Beside skills, `Charm 40` is a skill. `CHR 40` and `attr:Charm 40` are the attribute. */
  #scoreAmongStats(phrase: string): Score | undefined {
    const score = readScore(phrase, this.lists.attributes);
    if (!score.ok) return undefined;
    const { word, attribute } = score.value;
    if (afterAttributePrefix(word) !== undefined) return score.value;
    const isAbbreviation = foldName(word) === attribute.key && foldName(word) !== foldName(attribute.name);
    return isAbbreviation && !this.lists.skills.listed(word) ? score.value : undefined;
  }

  #readScore(phrase: string): Result<unknown> {
    const score = readScore(phrase, this.lists.attributes);
    if (score.ok) return this.#addScore(score.value);
    const stats = splitStats(phrase, true);
    return stats.length ? acceptAll(stats.map((stat) => this.#addStat(stat))) : score;
  }

  #addScore({ attribute, value }: Score): Result<void> {
    this.actor.attributes[attribute.key] = value;
    return this.#claim(`attribute ${attribute.key}`, attribute.abbreviation);
  }

  #addStat({ name, word, number }: Stat): Result<unknown> {
    const { resources, pools, gear } = this.actor;
    if (isResource(name)) {
      const resource = readResource(number);
      if (!resource.ok) return resource;
      resources[name] = resource.value;
    } else {
      const read = readInteger(number);
      if (!read.ok) return read;
      const { value } = read;
      if (name === "armour") gear.push(plainArmour(value));
      else if (name !== "gold" && name !== "silver") pools[name] = value;
      else pools.silver = (pools.silver ?? 0) + value * (name === "gold" ? SILVER_PER_GOLD : 1);
    }
    return this.#claim(name, name.length > 3 ? word : name.toUpperCase());
  }

  #addSkill(phrase: string, section: Section): Result<unknown> {
    const read = readSkill(phrase, this.lists.skills, USE_BY_SECTION[section]);
    if (!read.ok) return read;
    const { skill, isMadeUp, isExact } = read.value;
    // A sheet can hold two skills whose names give one key, and its text must paste back.
    const { key } = skill.system;
    if (isExact && this.#given.has(`skill ${key}`)) skill.system.key = `${key}-${this.actor.skills.length + 1}`;
    while (isExact && this.#given.has(`skill ${skill.system.key}`)) skill.system.key += "-2";
    this.actor.skills.push(skill);
    if (isMadeUp) this.actor.madeUp.push(skill);
    return this.#claim(`skill ${skill.system.key}`, skill.name);
  }

  #addGear(phrase: string): Result<unknown> {
    const owned = (this.#owned ??= new Map(this.actor.skills.map((skill) => [foldName(skill.name), skill])));
    const gear = readGear(phrase, (name) => owned.get(foldName(name)) ?? this.lists.skills.find(name));
    if (gear.ok) this.actor.gear.push(gear.value);
    return gear;
  }

  #setRace(race: string): Result<void> {
    this.actor.race = race;
    const checked = checkNameLength(race);
    return checked.ok ? this.#claim("race", "Race") : checked;
  }
}

function readName(text: string): Result<string> {
  const typed = collapseSpaces(text);
  const name = (unquote(typed) ?? typed).trim();
  return name ? checkNameLength(name) : refuse("LOK.Format.NameBlank");
}

/** The actor is whole only if there is no fault. */
export function readActor({ name, passages }: Outline, lists: Lists): { actor: PastedActor; faults: LineFault[] } {
  const named = readName(name.text);
  const reader = new ActorReader(named.ok ? named.value : "", lists);
  if (!named.ok) reader.faults.push({ line: name.number, reason: named.reason });
  // Gear comes last, because it may name a strike from any line.
  const [gear, others] = partition(passages, ({ section }) => section === "gear");
  for (const passage of [...others, ...gear]) reader.read(passage);
  reader.workOutFormulas();
  return reader;
}
