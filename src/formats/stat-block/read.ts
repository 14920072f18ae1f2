import type { Attribute } from "../../rules/attributes.ts";
import type { Skill } from "../../rules/skill.ts";
import { attributeNamed } from "../attributes.ts";
import { excerpt } from "../names.ts";
import { SkillIndex } from "../skill-index.ts";
import { type LineFault, type PastedActor, readActor } from "./actor.ts";
import { type KindOf, outlineOf } from "./outline.ts";
import { statNamed } from "./stats.ts";

export const MAX_ACTORS = 500;
export const MAX_CHARACTERS = 500_000;
/** Lines, and phrases within them. */
export const MAX_ENTRIES = 30_000;

export interface StatBlocks {
  /** Those without a fault. */
  actors: PastedActor[];
  /** In the order of their lines. */
  faults: LineFault[];
}

function tooMany(): StatBlocks {
  const data = { actors: MAX_ACTORS, entries: MAX_ENTRIES, characters: MAX_CHARACTERS };
  return { actors: [], faults: [{ line: 1, reason: { code: "LOK.Format.StatTooMany", data } }] };
}

/** Reads the format of docs/stat-blocks.md. Skills match by their whole name, since any other name is a new skill. */
export function readStatBlocks(text: string, library: readonly Skill[], attributes: readonly Attribute[]): StatBlocks {
  if (text.length > MAX_CHARACTERS || text.split(/[,;|\t\r\n]+/).length > MAX_ENTRIES) return tooMany();
  const kindOf: KindOf = (word) => (statNamed(word) ? "stat" : attributeNamed(attributes, word) && "attribute");
  const { outlines, strays } = outlineOf(text.normalize("NFC"), kindOf);
  if (outlines.length > MAX_ACTORS) return tooMany();
  const lists = { skills: new SkillIndex(library), attributes };
  const read = outlines.map((outline) => readActor(outline, lists));
  const nameless = strays.map(({ number, text: line }): LineFault => ({
    line: number,
    reason: { code: "LOK.Format.StatName", data: { text: excerpt(line) } },
  }));
  return {
    actors: read.filter(({ faults }) => !faults.length).map(({ actor }) => actor),
    faults: [...nameless, ...read.flatMap(({ faults }) => faults)].sort((a, b) => a.line - b.line),
  };
}
