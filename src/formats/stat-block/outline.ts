// The first step of reading: which phrases belong to which actor, and under which label.
import { countBy } from "es-toolkit/array";
import { collapseSpaces } from "../names.ts";
import { type Asker, choice, type Question } from "../questions.ts";
import type { Line, MarkedLine } from "./lines.ts";
import {
  entryOf,
  firstIn,
  hasHp,
  isSentence,
  MAX_PHRASE,
  mayBeSecret,
  nextLabelIn,
  openingLabel,
  opensWithHp,
  opensWithNumber,
  SECRET_OPENING,
  splitField,
  splitHead,
  splitList,
  splitRunOn,
} from "./phrases.ts";
import { hasOpenBracket, mask, splitAt } from "./punctuation.ts";
import { asidesFor, type Phrase } from "./readings.ts";
import { type Ahead, isCapitalized, type Recogniser } from "./recogniser.ts";
import { LABELS, type Section } from "./vocabulary.ts";

export interface Outline {
  /** Blank if the numbers came before any name. */
  name: Line;
  /** Of the heading that named it. */
  depth: number;
  /** Of its questions. It counts the namesakes, so that none inherits the answers of one that is deleted. */
  scope: string;
  hasHp: boolean;
  phrases: Phrase[];
  questions: Question[];
}

/** The label that the next line may continue. */
interface Passage {
  section: Section;
  /** The line that gave it its first text, and whether that was the label's own. */
  first?: MarkedLine;
  isInline: boolean;
  /** Its latest line of prose. */
  last?: string;
  endsOpen: boolean;
}

export const MAX_ACTORS = 500;
/** On one line. Any further label is text like any other. */
const MAX_LABELS = 100;
const STATED = /[( ](?:no max|max -?\d+|group|specialized|action)[,)]/;
const ACTOR = choice("actor", "LOK.Question.Actor");
const ENTRIES = choice("entries", "LOK.Question.Entries");
const JOINS = [choice("one", "LOK.Question.OneEntry"), choice("two", "LOK.Question.TwoEntries")];
const OWNERS = [choice("below", "LOK.Question.ActorBelow"), choice("above", "LOK.Question.ActorAbove")];

/** The name that a line would give, near enough to count namesakes by. */
const openingOf = ({ text }: Line): string =>
  `"${/^(?:[\w ]{0,10}name\W+)?([^:,(|\t]{0,200}?)(?: ?[:,(|\t]| [-–—] |$)/i.exec(text)?.[1]}`;

export class Outliner {
  readonly outlines: Outline[] = [];
  /** Titles, and whatever the GM chose to leave out. */
  readonly leftOut: Line[] = [];
  #open: Passage | undefined;
  /** The GM's label that the next line stands under, even after a gap. */
  #secret: { line: MarkedLine; isInline: boolean } | undefined;
  #openings: Record<string, number> = {};
  #labelsOnLine = 0;

  constructor(
    private readonly known: Recogniser,
    private readonly asker: Asker,
    private readonly notes: "notes" | "gmNotes",
  ) {}

  read(lines: readonly MarkedLine[]): void {
    const ahead = this.known.lookAhead(lines);
    this.#openings = countBy(lines, openingOf);
    for (const [at, line] of lines.entries()) {
      if (this.outlines.length > MAX_ACTORS) return;
      this.#labelsOnLine = 0;
      const asked = this.asker.questions.length;
      if (line.text) this.#addLine(line, lines[at + 1], ahead[at] as Ahead);
      // The last phrase stays last, since the next line may carry it on.
      for (const text of line.secrets ?? [])
        this.#actor(line).phrases.splice(-1, 0, { line: line.line, text, section: "gmNotes" });
      if (this.asker.questions.length > asked) this.#actor(line).questions.push(...this.asker.questions.slice(asked));
    }
  }

  get #current(): Outline | undefined {
    return this.outlines.at(-1);
  }

  #actor(line: MarkedLine): Outline {
    return this.#current ?? this.#begin(line, "");
  }

  #begin(line: MarkedLine, name: string, early?: Outline): Outline {
    const { phrases = [], questions = [] } = early ?? {};
    if (name || this.#current) this.#secret = undefined;
    const scope = (this.asker.scope = `${this.#openings[openingOf(line)]} ${name}`);
    this.outlines.push({
      name: { line: line.line, text: name },
      depth: line.depth,
      scope,
      hasHp: false,
      phrases,
      questions,
    });
    return this.#current as Outline;
  }

  /** Whatever came before the first name belongs to it, unless that was a whole actor. */
  #start(line: MarkedLine, name: string, rest: string): void {
    const isEarly = this.#current?.name.text === "" && !this.#current.hasHp && !line.isCell;
    this.#begin(line, name, isEarly ? this.outlines.pop() : undefined);
    this.#addLabelled(line, "stats", rest);
  }

  /** Takes a line that is, or may be, the GM's. Nothing of it reaches a player unless the GM answers so. */
  #keepsSecret(line: MarkedLine, ahead: Ahead): boolean {
    const { text, depth } = line;
    const [label, actor] = [openingLabel(text), this.#current];
    if (line.isCell || (depth && depth <= (this.#secret?.line.depth || (actor?.depth ?? 0)))) this.#secret = undefined;
    const secret = this.#secret;
    const isHinted = mayBeSecret(
      label && ["name", "player"].includes(label.section) ? splitField(label.rest)[1] : text,
    );
    if (label?.section === "gmNotes" || !(secret || isHinted || SECRET_OPENING.test(text))) return false;
    const isName = this.known.isName(text) && isCapitalized(text) && ahead.hp;
    const named = this.known.namedWithHp(text, true, false);
    const isUnder = line.isBullet ? !(secret?.line.isBullet && secret.isInline) : depth && secret?.line.depth;
    if (!isUnder && (named || (secret && (isName || label?.section === "name")))) return false;
    // A note that is on its label's line ends at the next label for a list, since labels come in any order.
    const isList = label && (label.isMarked || !label.rest) && !["notes", "race"].includes(label.section);
    const mayBeWrapped = /^\p{Ll}/u.test(text) && /^\p{Lu}/u.test(secret?.line.text ?? "");
    if (
      !isUnder &&
      !isHinted &&
      !mayBeWrapped &&
      secret?.isInline &&
      (isList || (!actor?.hasHp && opensWithHp(text)))
    ) {
      this.#secret = undefined;
      return false;
    }
    const isPlain = !label?.isMarked && !depth && !splitHead(text) && !this.#isEntry(text) && (!label || label.rest);
    if (secret && isPlain && this.#open?.section === "gmNotes") this.#addProse(line, text);
    else this.#askIfSecret(line, named ?? (isName ? splitField(text) : undefined), ahead);
    return true;
  }

  #askIfSecret(line: MarkedLine, named: [string, string] | undefined, ahead: Ahead): void {
    const { text, depth } = line;
    const label = openingLabel(text);
    const options = [...asidesFor("gmNotes"), ...(named ? [ACTOR] : []), ENTRIES];
    const { id } = this.asker.ask({ ...line, reason: { code: "LOK.Question.Secret" } }, options);
    this.#open = undefined;
    if (id === "actor" && named) return this.#start(line, ...named);
    if (id === "leave") return void this.leftOut.push(line);
    if (id === "notes") return this.#addLabelled(line, id, label?.section === id ? label.rest : text);
    if (id === "gmNotes") {
      this.#secret ??= { line, isInline: Boolean(splitHead(text)?.[1]) || isSentence(text) };
      this.#open = { section: id, isInline: false, endsOpen: false, ...(!depth && { first: line }) };
      return this.#addText(line, id, text);
    }
    if (!label) return this.#addEntries(line, false);
    if (!label.rest) this.#secret = undefined;
    this.#placeField(line, label.section, ahead);
    this.#addLabelled(line, label.section, label.rest);
  }

  /** Whether a line under a note could be a number or a skill instead. */
  #isEntry(text: string): boolean {
    const { number, rest } = entryOf(firstIn(text));
    const isLevel = /^\p{Lu}/u.test(text) && number !== undefined && /^(?:\(|$)/.test(rest) && !isSentence(text);
    return isLevel || this.known.opensWithEntry(text);
  }

  /** A form may put `Player:` or `Race:` before the name, and so after the end of the actor above. */
  #placeField(line: MarkedLine, section: Section, ahead: Ahead): void {
    const actor = this.#current;
    const isBeforeName = ahead.name || /(?<!player )name ?:/i.test(mask(line.text));
    if (!actor?.name.text || !isBeforeName || (section !== "player" && section !== "race")) return;
    if (!line.isAfterGap && !actor.phrases.findLast((phrase) => phrase.section === section)) return;
    if (this.asker.ask({ ...line, reason: { code: "LOK.Question.Whose" } }, OWNERS).id === "below")
      this.#begin(line, "");
  }

  #addLine(line: MarkedLine, next: MarkedLine | undefined, ahead: Ahead): void {
    const { text, depth } = line;
    const isFirst = !this.#current?.name.text && !this.#current?.hasHp;
    const isNext = isFirst || Boolean(this.#current?.hasHp);
    if (depth || line.isCell || (line.isAfterGap && this.#open?.first && !(line.isBullet && this.#open.first.isBullet)))
      this.#open = undefined;
    const label = openingLabel(text);
    if (this.#keepsSecret(line, ahead)) return;
    if (label) this.#placeField(line, label.section, ahead);
    if (line.isCell && label?.section === "name") return this.#start(line, label.rest, "");
    if (line.isCell && label) return this.#addLabelled(line, label.section, label.rest);
    if (line.isTableHead && label?.section === "skills" && text.includes("\t")) this.#addLabelled(line, "skills", "");
    if (line.isTableHead) return void this.leftOut.push(line);
    const named = this.known.namedWithHp(text, isNext);
    const mayBeProse = this.#open && LABELS[this.#open.section].holds === "prose" && /^\p{Ll}[^:]*$/u.test(text);
    if (named) return mayBeProse ? this.#askAbout(line, named, false) : this.#start(line, ...named);
    const isWrapped =
      !label?.isMarked && label?.rest && (this.#open?.endsOpen || this.known.isListed(entryOf(firstIn(text)).name));
    if (label && !isWrapped) return this.#addLabelled(line, label.section, label.rest);
    const isName = this.known.isName(text);
    if (this.#open && LABELS[this.#open.section].holds === "field") {
      if (isName && !line.isAfterGap && !/\d/.test(text)) return this.#addLabelled(line, this.#open.section, text);
      // A form may leave a field blank.
      this.#open = undefined;
    }
    if (isName && depth && !ahead.number) {
      // One that has nothing under it heads nothing, and may be a name.
      const isEmpty = next?.depth && next.depth <= depth;
      return isEmpty ? this.#askAbout(line, [text, ""], false) : void this.leftOut.push(line);
    }
    const isOverHp =
      next && !next.depth && hasHp(next.text) && ahead.hp && !this.known.namedWithHp(next.text, true, false);
    const isEntry = !isFirst && !line.isAfterGap && this.#open?.endsOpen;
    if (isName && !isEntry && (isFirst ? ahead.number || !next : isNext && isOverHp))
      return this.#start(line, ...splitField(text));
    const head = splitHead(text);
    const isHeaded = head && !this.known.opensWithEntry(text) && !opensWithNumber(head[1]);
    if (
      isFirst &&
      isHeaded &&
      (!ahead.hp || !head[1]) &&
      !isSentence(text) &&
      (/\d/.test(head[1]) || ahead.number || !next)
    )
      return this.#start(line, ...head);
    const mayStart =
      isName &&
      (isNext || (line.isAfterGap && isCapitalized(text))) &&
      (line.isAfterGap || depth > 0 || !this.#open) &&
      (ahead.hp || (depth > 0 && depth === this.#current?.depth));
    // Notes would swallow a name that some other line parts from its HP.
    const isAfterNote = this.#open?.first && LABELS[this.#open.section].holds === "prose" && !line.isBullet;
    const isNoteOver = ahead.hp || /[.!?]$/.test(this.#open?.last ?? "");
    if (isAfterNote && isNoteOver && isName && isNext && isCapitalized(text) && !/[.!?,]$/.test(text))
      return this.#askAbout(line, splitField(text), ahead.hp);
    if (!isHeaded && !mayStart && this.#continues(line, next)) return;
    if (isHeaded && this.#open && LABELS[this.#open.section].holds === "prose" && /^\p{Ll}/u.test(text))
      return this.#addProse(line, text);
    const isKnown = this.known.opensWithEntry(text) || this.known.isListed(firstIn(text));
    // `Guard 2` above numbers may be a name, and a row of a table with no level is no entry.
    const isNumbered = isName && ahead.number && / \d$/.test(text);
    const isCells = /[|\t]/.test(text) && !/%|[+−]\d+(?![\dd])/i.test(text) && !this.known.hasEntry(text);
    const hasEntries = /\d/.test(text) && !isSentence(text) && !isNumbered && !isCells;
    if (!isHeaded && !mayStart && !depth && (isKnown || hasEntries)) return this.#addEntries(line, true);
    this.#askAbout(
      line,
      isHeaded ? head : isName ? splitField(text) : undefined,
      mayStart || (isName && isNext && ahead.hp && isCapitalized(text)),
    );
  }

  /** A line that has no label, and that is no entry for sure. */
  #askAbout(line: MarkedLine, named: [string, string] | undefined, mayStart: boolean): void {
    const { name = "", number = "" } = named?.[1] ? entryOf(firstIn(named[1])) : {};
    const hasLevel = number !== "" && /^\p{Lu}/u.test(name) && !isSentence(name);
    const asides = asidesFor(this.#secret ? "gmNotes" : this.notes);
    const others = named ? [ACTOR, ENTRIES] : [ENTRIES];
    const likely = number.endsWith("%") ? others.toReversed() : others;
    const options = mayStart || hasLevel ? [...likely, ...asides] : [...asides, ...others];
    const { id } = this.asker.ask({ ...line, reason: { code: "LOK.Question.Line" } }, options);
    if (id === "actor" && named) return this.#start(line, ...named);
    if (id === "entries" && !hasLevel) return this.#addEntries(line, false);
    if (id === "entries") return this.#addLabelled(line, "skills", named?.[1] ?? "", named?.[0]);
    // A label whose list has yet to begin stays open.
    const waiting = this.#open?.first ? undefined : this.#open;
    this.#open = waiting;
    if (id === "leave") this.leftOut.push(line);
    else if (id !== "actor") {
      this.#actor(line).phrases.push({ line: line.line, text: line.text, section: id });
      this.#open ??= {
        section: id,
        first: line,
        last: line.text,
        isInline: false,
        endsOpen: !/[.!?]$/.test(line.text) && line.text.length > 50,
      };
    }
  }

  #addEntries(line: MarkedLine, isLoose: boolean): void {
    const { section = "stats" } = this.#open ?? {};
    const isList = LABELS[section].holds !== "prose";
    if (!isList || !this.#open) this.#open = { section: "stats", first: line, isInline: true, endsOpen: false };
    this.#addText(line, isList ? section : "stats", line.text, isLoose);
  }

  /** Adds a line to the passage above it, if it surely belongs there. */
  #continues(line: MarkedLine, next: MarkedLine | undefined): boolean {
    const open = this.#open;
    if (!open) return false;
    const { section, first, isInline, endsOpen } = open;
    const { text } = line;
    if (LABELS[section].holds === "prose") {
      if (this.#isEntry(text)) return false;
      if (this.#current?.questions.at(-1)?.line === first?.line && first && !endsOpen && !/^\p{Ll}/u.test(text))
        return false;
      this.#addProse(line, text);
      return true;
    }
    const last = this.#current?.phrases.at(-1);
    if (
      first &&
      last?.section === section &&
      (!endsOpen || hasOpenBracket(last.text)) &&
      !line.isBullet &&
      this.#joins(last, line, isInline)
    ) {
      this.#current?.phrases.pop();
      this.#addText(line, section, `${last.text} ${text}`, last.isLoose, last.line);
      return true;
    }
    // In a list with a line for each entry, every line is written alike.
    const isAlike = first
      ? !isInline && first.isBullet === line.isBullet && first.text.includes(":") === text.includes(":")
      : line.isBullet || !next?.isBullet;
    if (!(endsOpen || ((isAlike || (line.isBullet && isInline)) && !isSentence(text)))) return false;
    if (section === "stats" && !endsOpen) return false;
    open.first ??= line;
    this.#addText(line, section, text);
    return true;
  }

  #joins({ text: before }: Phrase, { line, text }: Line, isInline: boolean): boolean {
    const wrapped = this.known.isWrapped(before, text, isInline);
    if (typeof wrapped === "boolean") return wrapped;
    const doubt = { line, text: `${before} / ${firstIn(text)}`, reason: { code: "LOK.Question.Wrapped" } } as const;
    return this.asker.ask(doubt, wrapped === "likely" ? JOINS : JOINS.toReversed()).id === "one";
  }

  #addProse(line: MarkedLine, text: string): void {
    const open = this.#open as Passage;
    const last = this.#current?.phrases.at(-1);
    const isWrapped = open.first && !line.isBullet && last?.section === open.section;
    open.first ??= line;
    open.last = text;
    if (isWrapped) last.text += ` ${text}`;
    else this.#addText(line, open.section, text);
  }

  /** `heading` is a label of the text's own, which is not kept. */
  #addLabelled(line: MarkedLine, section: Section, text: string, heading?: string): void {
    if (heading) this.leftOut.push({ line: line.line, text: heading });
    this.#open = { section, isInline: text !== "", endsOpen: false, ...(text && { first: line, last: text }) };
    if (text) this.#addText(line, section, text);
    if (section === "gmNotes") this.#secret = { line, isInline: text !== "" && !line.depth };
  }

  /** `Hide and Cook` may be two skills. One that states its details, as Copy as text does, is one. */
  #halvesOf({ line }: Line, text: string, section: Section): string[] | undefined {
    const halves = splitAt(text, / (?:and|&) /gi);
    if (halves.length < 2 || this.known.isNumber(text) || STATED.test(text)) return undefined;
    const { holds, family } = LABELS[section];
    const isLikely = holds === "gear" || family || halves.some((half) => this.known.isListed(entryOf(half).name));
    if (!isLikely && holds !== "skills") return undefined;
    const doubt = { line, text, reason: { code: "LOK.Question.Several" } } as const;
    return this.asker.ask(doubt, isLikely ? JOINS.toReversed() : JOINS).id === "two" ? halves : undefined;
  }

  /** The rest of a line, which may hold more labels. */
  #addText(line: MarkedLine, section: Section, text: string, isLoose = false, from = line.line): void {
    const hasRoom = ++this.#labelsOnLine < MAX_LABELS;
    const end = hasRoom ? nextLabelIn(text, section) : -1;
    const later = end >= 0 ? openingLabel(text.slice(end)) : undefined;
    const own = later ? text.slice(0, end).trim() : text;
    const { holds } = LABELS[section];
    if (holds === "prose") this.#actor(line).phrases.push({ line: from, text: own, section });
    else if (holds === "field" && this.known.opensWithEntry(own)) this.#addLabelled(line, "stats", own);
    else if (holds === "field") {
      const [field, rest] = splitField(later ? own.replace(/[,;|]$/, "").trim() : own);
      if (section === "name") this.#start(line, field, "");
      else this.#actor(line).phrases.push({ line: from, text: collapseSpaces(field), section });
      const label = hasRoom ? openingLabel(rest) : undefined;
      this.#addLabelled(line, label?.section ?? "stats", label?.rest ?? rest);
    } else {
      const actor = this.#actor(line);
      for (const [at, phrase] of splitList(own).entries()) {
        const isWhole = phrase.length > MAX_PHRASE || this.known.isListed(entryOf(phrase).name);
        const halves = isWhole ? undefined : this.#halvesOf(line, phrase, section);
        const mayRunOn = holds === "gear" ? this.known.opensWithEntry(phrase) : !isWhole;
        const parts = halves ?? (mayRunOn ? splitRunOn(phrase) : [phrase]);
        for (const part of parts)
          actor.phrases.push({
            line: at ? line.line : from,
            text: part,
            section,
            isLoose: isLoose || (!halves && parts.length > 1),
          });
      }
      actor.hasHp ||= hasHp(own);
      if (this.#open) this.#open.endsOpen = /[,;]$/.test(own);
    }
    if (later) this.#addLabelled(line, later.section, later.rest);
  }
}
