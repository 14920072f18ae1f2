import { uniqBy } from "es-toolkit/array";
import { accept, refuse, type Result, type Wording } from "../rules/result.ts";
import { keyOf } from "../rules/skill.ts";
import { excerpt, foldName, nearestName, searchForm } from "./names.ts";

const RIVALS_SHOWN = 6;

export interface Named {
  name: string;
  key?: string;
  /** Only an attribute has one. */
  abbreviation?: string;
}

/** One way to compare: a thing matches if one of its fields and the text are the same once both are folded. */
type Comparison = readonly [field: keyof Named, fold: (text: string) => string];

const KEY: Comparison = ["key", (text) => text];
const NAME: Comparison = ["name", foldName];
const NAME_WITHOUT_PUNCTUATION: Comparison = ["name", keyOf];

/** Best first. */
const FOR_CODE: Comparison[] = [KEY, ["name", (text) => text], NAME, NAME_WITHOUT_PUNCTUATION];
const FOR_PEOPLE: Comparison[] = [
  NAME,
  ["name", searchForm],
  ["abbreviation", foldName],
  KEY,
  NAME_WITHOUT_PUNCTUATION,
  ["name", (text) => foldName(text).replaceAll(" ", "")],
];

/** Finds skills and actors by name or key. A look-up takes constant time, since a long list makes thousands. */
export class NameIndex<Thing extends Named> {
  /** Each table is built when it is first needed. */
  readonly #tables = new Map<Comparison, Map<string, Thing[]>>();

  constructor(readonly things: readonly Thing[]) {}

  /** For methods and stored keys: by a key, or else a whole name. If several match, the first wins. */
  find(text: string): Thing | undefined {
    for (const comparison of FOR_CODE) {
      const [first] = this.matches(text, comparison);
      if (first) return first;
    }
    return undefined;
  }

  /** The few things that `matchName` could take the whole text for. Of namesakes, only the first. */
  candidates(text: string): Thing[] {
    return FOR_PEOPLE.flatMap((comparison) => this.matches(text, comparison)[0] ?? []);
  }

  /** Whether the text is the name of several things, and the key of none. */
  isShared(text: string): boolean {
    return !this.matches(text, KEY).length && this.matches(text, NAME).length > 1;
  }

  matches(text: string, comparison: Comparison): Thing[] {
    const [field, fold] = comparison;
    let table = this.#tables.get(comparison);
    if (!table) {
      table = new Map();
      for (const thing of this.things) {
        const folded = fold(thing[field] ?? "");
        if (folded && !table.get(folded)?.push(thing)) table.set(folded, [thing]);
      }
      this.#tables.set(comparison, table);
    }
    return table.get(fold(text)) ?? [];
  }
}

/** Two names with one key are one thing. */
function distinct<Thing extends Named>(things: readonly Thing[]): Thing[] {
  return uniqBy(things, (thing) => thing.key ?? thing);
}

function bestMatches<Thing extends Named>(text: string, groups: (readonly Thing[])[]): Thing[] {
  const indexes = groups.map((group) => new NameIndex(group));
  for (const comparison of FOR_PEOPLE) {
    const whole = indexes.map((index) => index.matches(text, comparison)).find(({ length }) => length);
    if (whole) return distinct(whole);
  }
  for (const fold of [foldName, searchForm]) {
    const start = fold(text);
    const begun = groups.flatMap((group) => distinct(group.filter(({ name }) => fold(name).startsWith(start))));
    if (start && begun.length) return begun;
  }
  return [];
}

function describeRival({ name, abbreviation }: Named): Wording {
  return abbreviation ? { code: "LOK.Attributes.Named", data: { name } } : name;
}

/**
 * What a person means by the text: a whole name, then an abbreviation, then a whole key, then a beginning that only
 * one has. An earlier group wins a tie, but never a tie of beginnings. A near miss is only suggested.
 */
export function matchName<Thing extends Named>(text: string, ...groups: (readonly Thing[])[]): Result<Thing> {
  if (!foldName(text)) return refuse("LOK.Format.NameBlank");
  const matches = bestMatches(text.trim(), groups);
  const name = excerpt(text);
  if (matches.length > 1) {
    const rivals = matches.slice(0, RIVALS_SHOWN).map(describeRival);
    return refuse("LOK.Format.NameAmbiguous", { name, rivals: matches[RIVALS_SHOWN] ? [...rivals, "…"] : rivals });
  }
  if (matches[0]) return accept(matches[0]);
  const names = groups.flat().map((thing) => thing.name);
  const nearest = nearestName(text, names);
  return nearest ? refuse("LOK.Format.NameNear", { name, nearest }) : refuse("LOK.Format.NameUnknown", { name });
}
