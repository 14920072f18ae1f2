// Reads one actor's phrases into its stat block. One reading is taken. None, several or a doubtful one is a question.
import { partition, uniqBy } from "es-toolkit/array";
import { AVERAGE_ATTRIBUTE } from "../../rules/attributes.ts";
import { isResource } from "../../rules/changes.ts";
import type { Reason } from "../../rules/result.ts";
import type { Skill } from "../../rules/skill.ts";
import { withLevelsFor } from "../attribute-formula.ts";
import { checkNameLength, collapseSpaces, foldName } from "../names.ts";
import { type Asker, choice, type Question } from "../questions.ts";
import { DAMAGE, readDetail } from "./details.ts";
import { gearFinder, PLAIN_GEAR, readBelonging, type Wielder } from "./gear.ts";
import type { Line } from "./lines.ts";
import type { Outline } from "./outline.ts";
import { entryOf, MAX_PHRASE, mayBeSecret } from "./phrases.ts";
import { unquote } from "./punctuation.ts";
import { type Aside, asidesFor, type Fact, LIMITS, type Lists, type Phrase, type Reading } from "./readings.ts";
import { readSkill } from "./skills.ts";
import type { StatBlock } from "./stat-block.ts";
import { readAttribute, readPieces, readPurse, readStat } from "./stats.ts";
import { LABELS } from "./vocabulary.ts";
import { describeFact } from "./write.ts";

export interface PastedActor extends StatBlock {
  /** The name that the text gives for whoever plays it. */
  player: string;
  /** The skills that the list lacks, so that a preview can show a typing mistake. They are in `skills` too. */
  madeUp: Skill[];
  questions: Question[];
}

export interface LineFault {
  line: number;
  reason: Reason;
}

/** What the actors of one paste share. */
export interface Paste {
  lists: Lists;
  asker: Asker;
  notes: Exclude<Aside, "leave">;
  faults: LineFault[];
  leftOut: Line[];
}

export const UNNAMED = "Unnamed";
const STRIKES_OFFERED = 10;

/** Two facts that share one of these say the same thing twice. */
function subjectsOf(fact: Fact | undefined): string[] {
  if (fact?.kind === "stat") return ["value", "max"].flatMap((part) => (part in fact ? `${fact.name} ${part}` : []));
  if (fact?.kind === "attribute") return [`attribute ${fact.attribute.key}`];
  return fact?.kind === "skill" && !fact.isExact ? [`skill ${fact.skill.system.key}`] : [];
}

class ActorReader {
  readonly #given = new Set<string>();
  readonly #skills = new Map<string, Extract<Fact, { kind: "skill" }>>();
  /** By the part that was given. */
  readonly #stats: Partial<Record<string, { value?: number; max?: number }>> = {};
  readonly #asides: (Line & { place: Aside })[] = [];
  #previous: { text: string; fact?: Fact | undefined } = { text: "" };
  #wielder: Wielder | undefined;

  constructor(
    private readonly actor: PastedActor,
    private readonly paste: Paste,
    private readonly gearCalled: Wielder["gearCalled"],
  ) {}

  read(phrase: Phrase): void {
    const { text, section, line } = phrase;
    if (section === "notes" || section === "gmNotes") return void this.#asides.push({ ...phrase, place: section });
    const isField = section === "race" || section === "player";
    const fits = checkNameLength(isField ? (unquote(text) ?? text) : text, isField ? undefined : MAX_PHRASE);
    if (!fits.ok) return void this.paste.faults.push({ line, reason: fits.reason });
    if (isField && !this.actor[section]) return void (this.actor[section] = fits.value);
    if (/^(?:none|n\/a|[-–—])$/i.test(text)) return;
    const readings = isField ? [{ doubt: { code: "LOK.Question.Twice" } } as const] : this.#withRespellings(phrase);
    const limit = readings.find(({ doubt }) => doubt && LIMITS.includes(doubt.code))?.doubt;
    if (limit) return void this.paste.faults.push({ line, reason: limit });
    const fact = this.#choose(phrase, readings);
    if (fact) this.#add(fact);
    this.#previous = { text, fact };
  }

  /** `1,200 silver`, `34 Sneak` and `Money: 35` are in no form that is known, so what they may mean is offered. */
  #withRespellings(phrase: Phrase): Reading[] {
    const { text, section } = phrase;
    const readings = this.#readingsOf(phrase);
    if (readings.some(({ fact, isUnlikely }) => fact && !isUnlikely)) return readings;
    const [, number, name = ""] = /^([+\-−]?\d+%?) (.+)$/.exec(text) ?? [];
    const plain = text.replace(/(?<=\d)[.,](?=\d{3}(?!\d))/g, "");
    const coins = section === "coins" && /^\d+$/.test(plain) ? [`${plain} silver`, `${plain} gold`] : [];
    const turned = this.paste.lists.skills.named(name) ? [`${name} ${number}`] : [];
    const doubt = readings[0]?.doubt ?? { code: "LOK.Question.Unknown" };
    const others = [...coins, ...turned, ...(plain === text ? [] : [plain])].flatMap((each) =>
      this.#readingsOf({ ...phrase, text: each }),
    );
    return [...others.map((reading) => ({ ...reading, doubt })), ...readings];
  }

  #readingsOf(phrase: Phrase): Reading[] {
    const { lists } = this.paste;
    const { text, section, isLoose } = phrase;
    const { holds } = LABELS[section];
    const { fact: before } = this.#previous;
    const damage = /^(?:damage|dmg)?[ :=]*[\dd+ ]*d\d|^\w+:? \d+$/i.test(text) && readDetail(text, [DAMAGE]);
    if (damage && before?.kind === "skill" && typeof before.skill.system.start === "number")
      return [damage.ok ? { fact: { kind: "damage", ...damage.value } } : { doubt: damage.reason }];
    const { name, number = "" } = entryOf(text);
    const isListed = Boolean(lists.skills.named(name));
    const numbers = readPieces(phrase, this.#previous.text) ?? [...readStat(text), ...readPurse(text)];
    if (holds !== "gear" || !/^\d/.test(text)) numbers.push(...readAttribute(text, lists));
    if (holds === "gear" && !numbers.length) {
      const skills = (isListed && number) || /^[+\-−]|%$/.test(number) ? readSkill(phrase, lists) : [];
      const isSkill = skills.length && (isLoose || (isListed && text.includes(":")));
      return isSkill ? skills : [...skills, ...readBelonging(phrase, lists, this.#wielderOnce())];
    }
    const skills = readSkill(phrase, lists);
    if (!numbers.length || skills.some(({ fact }) => fact?.kind === "skill" && fact.isExact && !text.includes("/")))
      return skills;
    // A skill may have the name of a stat or an attribute.
    if (holds === "skills" && !isLoose && (isListed || number.endsWith("%")))
      return isListed ? skills : [...skills, ...numbers];
    return isListed && section !== "attributes" ? [...numbers, ...skills] : numbers;
  }

  #wielderOnce(): Wielder {
    const facts = this.#wielder ? [] : [...this.#skills.values()];
    const owned = new Map(facts.map(({ skill }) => [foldName(skill.name), skill]));
    return (this.#wielder ??= {
      conditions: this.paste.lists.conditions,
      gearCalled: this.gearCalled,
      findSkill: (name) => owned.get(foldName(name)) ?? this.paste.lists.skills.find(name),
      strikes: [...owned.values()].filter(({ system }) => system.use === "strike").slice(0, STRIKES_OFFERED),
      isExact:
        this.#given.has("sp value") &&
        this.paste.lists.attributes.every(({ key }) => key in this.actor.attributes) &&
        facts.every(({ isExact }) => isExact),
    });
  }

  #choose({ line, text, section }: Phrase, found: readonly Reading[]): Fact | undefined {
    const readings = found.map((reading): Reading => {
      // `Armour 3` may be the total of what is worn.
      const worn = reading.fact?.kind === "gear" ? reading.fact.gear.system.armour : 0;
      const total = this.#stats.armour?.value;
      const isCounted = worn && total && (worn === total || (section === "armour" && !/armou?r/i.test(text)));
      const isRepeat = isCounted || subjectsOf(reading.fact).some((subject) => this.#given.has(subject));
      return isRepeat ? { ...reading, doubt: { code: "LOK.Question.Twice" }, isUnlikely: true } : reading;
    });
    const doubt = readings.find((reading) => reading.doubt)?.doubt;
    if (readings.length === 1 && !doubt) return readings[0]?.fact;
    const options = readings.flatMap((reading) => {
      if (!reading.fact) return [];
      const plain = describeFact(reading.fact);
      const label: Reason = reading.isPartial ? { code: "LOK.Question.AndNotes", data: { reading: plain } } : plain;
      return { id: JSON.stringify(plain), label, reading };
    });
    const [unlikely, likely] = partition(
      uniqBy(options, ({ id }) => id),
      ({ reading }) => Boolean(reading.isUnlikely),
    );
    const reason = doubt ?? { code: readings.length ? "LOK.Question.Several" : "LOK.Question.Unknown" };
    const notes = mayBeSecret(text) ? "gmNotes" : this.paste.notes;
    const chosen = this.paste.asker.ask({ line, text, reason }, [...likely, ...asidesFor(notes), ...unlikely]);
    if (!("reading" in chosen)) return void this.#asides.push({ line, text, place: chosen.id });
    if (chosen.reading.isPartial) this.#asides.push({ line, text, place: notes });
    return chosen.reading.fact;
  }

  #add(fact: Fact): void {
    const { pools, attributes, gear } = this.actor;
    for (const subject of subjectsOf(fact)) this.#given.add(subject);
    if (fact.kind === "coins") pools.silver = (pools.silver ?? 0) + fact.silver;
    else if (fact.kind === "attribute") attributes[fact.attribute.key] = fact.value;
    else if (fact.kind === "gear") gear.push(fact.gear);
    else if (fact.kind === "stat") this.#stats[fact.name] = { ...this.#stats[fact.name], ...fact };
    else if (fact.kind === "damage") {
      if (this.#previous.fact?.kind === "skill") this.#previous.fact.skill.system.damage = fact.damage;
    } else {
      // A sheet can hold two skills whose names give one key, and its text must paste back.
      const { system } = fact.skill;
      while (fact.isExact && this.#skills.has(system.key)) system.key += `-${this.#skills.size + 1}`;
      this.#skills.set(system.key, fact);
      this.#given.add(`skill ${system.key}`);
    }
  }

  /** Call it last, since the attributes that a formula needs may come after the skills. */
  finish(): void {
    const { actor } = this;
    const values = this.paste.lists.attributes.map((each) => ({
      ...each,
      value: actor.attributes[each.key] ?? AVERAGE_ATTRIBUTE,
    }));
    for (const { skill, isMadeUp } of this.#skills.values()) {
      const { startFormula, maxFormula, start = null } = skill.system;
      if (startFormula || maxFormula) {
        const worked = withLevelsFor(skill, values);
        const { system } = worked.ok ? worked.value : skill;
        skill.system = { ...system, ...(!startFormula && { start }), startFormula: "", maxFormula: "" };
      }
      actor.skills.push(skill);
      if (isMadeUp) actor.madeUp.push(skill);
    }
    for (const [name, { value, max } = {}] of Object.entries(this.#stats)) {
      const number = value ?? max ?? 0;
      if (isResource(name)) actor.resources[name] = { value: number, max: max ?? number };
      else if (name === "armour") actor.gear.unshift({ name: "Armour", system: { ...PLAIN_GEAR, armour: number } });
      else actor.pools = { ...actor.pools, [name]: number };
    }
    for (const { line, text, place } of this.#asides.sort((a, b) => a.line - b.line)) {
      const plain = collapseSpaces(text);
      if (place === "leave") this.paste.leftOut.push({ line, text });
      else actor[place].push(unquote(plain) ?? plain);
    }
  }
}

export function readActor({ name, scope, phrases, questions }: Outline, paste: Paste): PastedActor {
  paste.asker.scope = scope;
  const asked = paste.asker.questions.length;
  const typed = collapseSpaces(name.text);
  const named = checkNameLength((unquote(typed) ?? typed).trim());
  if (!named.ok) paste.faults.push({ line: name.line, reason: named.reason });
  else if (!named.value) {
    const doubt = { line: name.line, text: phrases[0]?.text ?? "", reason: { code: "LOK.Question.NoName" } } as const;
    paste.asker.ask(doubt, [choice("unnamed", "LOK.Question.Called", { name: UNNAMED })]);
  }
  const lists = { notes: [], gmNotes: [], skills: [], gear: [], madeUp: [], questions: [] };
  const actor: PastedActor = {
    name: (named.ok && named.value) || UNNAMED,
    race: "",
    player: "",
    resources: {},
    pools: {},
    attributes: {},
    ...lists,
  };

  // Gear comes last, because it may name a strike from any line.
  const [gear, others] = partition(phrases, ({ section }) => LABELS[section].holds === "gear");
  const reader = new ActorReader(actor, paste, gearFinder(gear, paste.lists));
  for (const phrase of [...others, ...gear]) reader.read(phrase);
  reader.finish();
  actor.questions = [...questions, ...paste.asker.questions.slice(asked)].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return actor;
}
