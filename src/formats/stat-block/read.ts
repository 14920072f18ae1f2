import { uniqBy } from "es-toolkit/array";
import type { Attribute } from "../../rules/attributes.ts";
import type { Condition } from "../../rules/conditions.ts";
import type { Skill } from "../../rules/skill.ts";
import { foldName } from "../names.ts";
import { nearMissesAmong } from "../near-misses.ts";
import { type Answers, Asker, type Question } from "../questions.ts";
import { SkillIndex } from "../skill-index.ts";
import { type LineFault, type PastedActor, readActor } from "./actor.ts";
import { type Line, linesOf } from "./lines.ts";
import { MAX_ACTORS, Outliner } from "./outline.ts";
import { opensWithHp, splitHead } from "./phrases.ts";
import type { Lists } from "./readings.ts";
import { Recogniser } from "./recogniser.ts";
import type { Gear } from "./stat-block.ts";

export const MAX_CHARACTERS = 500_000;
/** Lines, and phrases within them. */
export const MAX_ENTRIES = 30_000;

export interface BlockOptions {
  skills: readonly Skill[];
  attributes: readonly Attribute[];
  conditions?: readonly Condition[];
  /** Of namesakes, the first counts. */
  gear?: readonly Gear[];
  /** An NPC's stray text is suggested for the GM's notes, and a character's for the biography. */
  isNpc?: boolean;
  answers?: Answers;
}

export interface StatBlocks {
  /** As they are with each answer, and with the suggestion for each open question. */
  actors: PastedActor[];
  /** Each of these is in the order of its lines. */
  questions: Question[];
  faults: LineFault[];
  leftOut: Line[];
}

function tooMany(): StatBlocks {
  const data = { actors: MAX_ACTORS, entries: MAX_ENTRIES, characters: MAX_CHARACTERS };
  return {
    actors: [],
    questions: [],
    leftOut: [],
    faults: [{ line: 1, reason: { code: "LOK.Format.StatTooMany", data } }],
  };
}

/** Reads the format of docs/stat-blocks.md. */
export function readStatBlocks(text: string, options: BlockOptions): StatBlocks {
  if (text.length > MAX_CHARACTERS || text.split(/[,;|\t\r\n]+/).length > MAX_ENTRIES) return tooMany();
  const lines = linesOf(text.normalize("NFC"));
  // No two such lines can belong to one actor.
  if (lines.filter((line) => opensWithHp(splitHead(line.text)?.[1] ?? "")).length > MAX_ACTORS) return tooMany();
  const { skills, attributes, conditions, gear = [], isNpc, answers } = options;
  const gearByName = new Map(gear.toReversed().map((piece) => [foldName(piece.name), piece]));
  const lists: Lists = {
    skills: new SkillIndex(skills),
    nearSkill: nearMissesAmong(skills),
    gearNamed: (name) => gearByName.get(foldName(name)),
    attributes,
    conditions,
  };
  const [asker, notes] = [new Asker(answers), isNpc ? "gmNotes" : "notes"] as const;
  const outliner = new Outliner(new Recogniser(lists), asker, notes);
  outliner.read(lines);
  const { outlines, leftOut } = outliner;
  if (outlines.length > MAX_ACTORS) return tooMany();
  const faults: LineFault[] = [];
  const actors = outlines.map((outline) => readActor(outline, { lists, asker, notes, faults, leftOut }));
  return {
    actors,
    questions: actors.flatMap(({ questions }) => questions),
    faults: uniqBy(faults, ({ line }) => line).sort((a, b) => a.line - b.line),
    leftOut: leftOut.map(({ line, text: typed }) => ({ line, text: typed })).sort((a, b) => a.line - b.line),
  };
}
