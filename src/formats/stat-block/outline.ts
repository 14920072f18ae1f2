// The first step of reading: which lines belong to which actor, and under which label.
import { collapseSpaces, foldName } from "../names.ts";
import { maskQuotes, withoutMarkdown } from "./punctuation.ts";

/** `stats` is the line with the actor's name, which may hold numbers and skills of any kind. So may `coins`. */
export type Section =
  "stats" | "coins" | "attributes" | "skills" | "combat" | "defenses" | "gear" | "race" | "notes" | "gmNotes";

export interface Line {
  /** From 1. */
  number: number;
  text: string;
  /** A bullet always begins something new, while any other line may be the rest of a wrapped one. */
  isBullet: boolean;
}

export interface Passage {
  section: Section;
  lines: Line[];
}

export interface Outline {
  name: Line;
  passages: Passage[];
}

/** In the singular. The writer quotes an actor's name that begins like one of these. */
const LABELS = new Map<string, Section>(
  Object.entries({
    stats: ["stat"],
    coins: ["coin", "money", "purse"],
    attributes: ["attribute"],
    skills: ["skill"],
    combat: ["combat", "combat skill", "attack", "strike"],
    defenses: ["defense", "defence"],
    gear: ["gear", "equipment", "inventory", "weapon", "item", "armour", "armor"],
    race: ["race"],
    notes: ["note", "bio", "biography"],
    gmNotes: ["gm note", "gm's note"],
  }).flatMap(([section, labels]) => labels.map((label) => [label, section as Section] as const)),
);

const QUOTE_MARKS = /^(?:> ?)+/;
const HEADING = /^#{1,6}\s+/;
const BULLET = /^(?:[-*+•◦▪–]|\d{1,3}[.)])\s+/;
/** A horizontal rule, a heading's underline, or the fence of a code block. */
const DIVIDER = /^(?:[-=*_ ]{3,}|```\w*)$/;
/** What follows the colon of `HP: 12` or `Sneak: 34%`. It is never how an actor's stats begin. */
const BARE_NUMBER = /^[+\-−–]?\d[\d/ ]{0,20}%?\s*(?:$|[,;.(|\t]|\d*d\d)/;

/** The line under the headings of a Markdown table. */
const TABLE_RULE = /^(?=.*\|)(?=.*-)[|:\-\s]+$/;

interface SplitLine extends Line {
  isHeading: boolean;
  /** Around the first colon or tab. With neither, `before` is missing. */
  before?: string;
  after: string;
}

function splitLine(raw: string, number: number): SplitLine | undefined {
  const trimmed = raw
    .replace(/^[\s\u200b]+/, "")
    .trimEnd()
    .replace(QUOTE_MARKS, "");
  if (DIVIDER.test(trimmed)) return undefined;
  const unmarked = trimmed.replace(HEADING, "");
  const text = withoutMarkdown(unmarked.replace(BULLET, "")).trim().replace(BULLET, "");
  if (!collapseSpaces(text)) return undefined;
  const line = { number, text, isBullet: BULLET.test(unmarked), isHeading: unmarked !== trimmed };
  const colon = maskQuotes(text).search(/[:：\t]/);
  if (colon < 0) return { ...line, after: "" };
  return { ...line, before: collapseSpaces(text.slice(0, colon)), after: text.slice(colon + 1).trim() };
}

/** `Armour: Leather coat` is a label, while `Armour: 2` is a number. */
function sectionLabelled({ before, after, text }: SplitLine): Section | undefined {
  const label = foldName(before ?? text);
  return label.startsWith("armo") && BARE_NUMBER.test(after) ? undefined : LABELS.get(label.replace(/s$/, ""));
}

/** Tells whether a word names a number that every actor has, so that `HP: 12` starts no actor called HP. */
export type KindOf = (word: string) => "stat" | "attribute" | undefined;

class Outliner {
  readonly outlines: Outline[] = [];
  /** Lines that belong to no actor. */
  readonly strays: Line[] = [];
  /** The passage that a line with no label continues. */
  #open: Passage | undefined;
  /** A line that holds only a name. It is an actor's if stats follow it. */
  #title: SplitLine | undefined;

  constructor(private readonly kindOf: KindOf) {}

  /** Markdown puts an empty line between a label and its list, and that one ends nothing. */
  addEmptyLine(): void {
    if (this.#open?.lines.some(({ text }) => text)) this.#open = undefined;
  }

  add(line: SplitLine): void {
    const { before, after } = line;
    const section = sectionLabelled(line);
    // Without its colon, a label in the middle of a passage could be the last word of a wrapped line.
    if (section && (before !== undefined || line.isHeading || !this.#open))
      return this.#addPassage(section, line, after);
    if (before === undefined) return this.#addUnlabelled(line);
    if (BARE_NUMBER.test(after)) return this.#addNamedNumber(line, before);
    this.dropTitle();
    if (!before) this.strays.push(line);
    else if (foldName(before) === "name") this.#addActor({ ...line, text: after }, "");
    else this.#addActor({ ...line, text: before }, after);
  }

  /** A heading that no stats follow is only a title. Any other such line is a mistake. */
  dropTitle(): void {
    if (this.#title && !this.#title.isHeading) this.strays.push(this.#title);
    this.#title = undefined;
  }

  #addActor(name: Line, stats: string): void {
    this.#open = { section: "stats", lines: [{ ...name, text: stats }] };
    this.outlines.push({ name, passages: [this.#open] });
  }

  #addPassage(section: Section, line: Line, text = line.text): void {
    if (this.#title) this.#addActor(this.#title, "");
    this.#title = undefined;
    this.#open = { section, lines: [{ ...line, text }] };
    if (!this.outlines.at(-1)?.passages.push(this.#open)) this.strays.push(line);
  }

  #addNamedNumber(line: Line, name: string): void {
    const open = this.#open;
    const kind = this.kindOf(name);
    // Within skills that have a line each, `Endurance: 50` is one more of them.
    const previous = open?.section === "skills" ? open.lines.at(-1) : undefined;
    if (kind === "attribute" && previous && (previous.isBullet || !previous.text))
      open?.lines.push({ ...line, isBullet: true });
    else if (kind === "attribute") this.#addPassage("attributes", line);
    else if (kind || this.#title) this.#addPassage("stats", line);
    else if (!open) this.strays.push(line);
    else if (open.section === "race") this.#addPassage("stats", line);
    else open.lines.push({ ...line, isBullet: true });
  }

  #addUnlabelled(line: SplitLine): void {
    const open = this.#open;
    const hasNumber = /\d/.test(maskQuotes(line.text));
    if (line.isHeading || (!open && !hasNumber)) {
      this.dropTitle();
      this.#title = line;
      this.#open = undefined;
    } else if (this.#title || (open?.section === "race" && hasNumber)) this.#addPassage("stats", line);
    else (open?.lines ?? this.strays).push(line);
  }
}

export function outlineOf(text: string, kindOf: KindOf): Pick<Outliner, "outlines" | "strays"> {
  const outliner = new Outliner(kindOf);
  const lines = text.split(/\r\n|[\r\n\u2028\u2029]/);
  for (const [index, raw] of lines.entries()) {
    const isTableHead = raw.includes("|") && !/\d/.test(raw) && TABLE_RULE.test(lines[index + 1] ?? "");
    if (isTableHead || TABLE_RULE.test(raw)) continue;
    const line = splitLine(raw, index + 1);
    if (line) outliner.add(line);
    else outliner.addEmptyLine();
  }
  outliner.dropTitle();
  return outliner;
}
