import { accept, refuse, type Result } from "../rules/result.ts";
import { keyOf } from "../rules/skill.ts";
import { excerpt, foldName, nearestName, searchForm } from "./names.ts";

const RIVALS_SHOWN = 6;

export interface Named {
  name: string;
  key?: string;
}

/** One way to compare: a thing matches if `ofThing` gives the same text as `ofText` gives for what was typed. */
interface Comparison {
  ofThing: (thing: Named) => string | undefined;
  ofText: (text: string) => string;
}

const asTyped = (text: string): string => text;
const withoutSpaces = (text: string): string => foldName(text).replaceAll(" ", "");
const byKey = (ofText: Comparison["ofText"]): Comparison => ({ ofThing: ({ key }) => key, ofText });
const byName = (ofText: Comparison["ofText"]): Comparison => ({ ofThing: ({ name }) => ofText(name), ofText });

const EXACT_KEY = byKey(asTyped);
const FOLDED_NAME = byName(foldName);
const WITHOUT_ACCENTS = byName(searchForm);
/** Best first. Each ignores more: letter case, then a change of name, then punctuation. */
const WHOLE_NAME = [FOLDED_NAME, byKey(keyOf), byName(keyOf)];
const FOR_CODE = [EXACT_KEY, byName(asTyped), ...WHOLE_NAME];
const FOR_PEOPLE = [...WHOLE_NAME, byName(withoutSpaces)];

/** Finds skills and actors by name or key. A look-up takes constant time, since a long list makes thousands. */
export class NameIndex<Thing extends Named> {
  /** Each table is built when it is first needed. */
  readonly #tables = new Map<Comparison, Map<string, Thing[]>>();

  constructor(readonly things: readonly Thing[]) {}

  /** By a key or a whole name. If several match, the first wins. */
  find(text: string): Thing | undefined {
    return this.#bestMatches(text, FOR_CODE)[0];
  }

  /** Whether the text is the name of several things, and the key of none. */
  isShared(text: string): boolean {
    return !this.#matches(text, EXACT_KEY).length && this.#matches(text, FOLDED_NAME).length > 1;
  }

  /**
   * By what a person typed: a whole name, or else the beginning of just one, and last either without its accents.
   * A near miss is only suggested.
   */
  match(text: string): Result<Thing> {
    if (!foldName(text)) return refuse("LOK.Format.NameBlank");
    let matches = this.#bestMatches(text, FOR_PEOPLE);
    if (!matches.length) matches = this.#beginningWith(text, foldName);
    if (!matches.length) matches = this.#matches(text, WITHOUT_ACCENTS);
    if (!matches.length) matches = this.#beginningWith(text, searchForm);
    const name = excerpt(text);
    if (matches.length > 1) {
      const shown = matches.slice(0, RIVALS_SHOWN).map((match) => match.name);
      if (matches.length > RIVALS_SHOWN) shown.push("…");
      return refuse("LOK.Format.NameAmbiguous", { name, rivals: shown });
    }
    if (matches[0]) return accept(matches[0]);
    const names = this.things.map((thing) => thing.name);
    const nearest = nearestName(text, names);
    return nearest ? refuse("LOK.Format.NameNear", { name, nearest }) : refuse("LOK.Format.NameUnknown", { name });
  }

  #beginningWith(text: string, fold: (name: string) => string): Thing[] {
    const wanted = fold(text);
    return wanted ? this.things.filter(({ name }) => fold(name).startsWith(wanted)) : [];
  }

  #bestMatches(text: string, comparisons: readonly Comparison[]): Thing[] {
    for (const comparison of comparisons) {
      const matches = this.#matches(text, comparison);
      if (matches.length) return matches;
    }
    return [];
  }

  #matches(text: string, comparison: Comparison): Thing[] {
    const table = this.#tables.get(comparison) ?? this.#buildTable(comparison);
    return table.get(comparison.ofText(text)) ?? [];
  }

  #buildTable(comparison: Comparison): Map<string, Thing[]> {
    const table = new Map<string, Thing[]>();
    for (const thing of this.things) {
      const text = comparison.ofThing(thing);
      if (text && !table.get(text)?.push(thing)) table.set(text, [thing]);
    }
    this.#tables.set(comparison, table);
    return table;
  }
}

export function matchName<Thing extends Named>(text: string, things: readonly Thing[]): Result<Thing> {
  return new NameIndex(things).match(text);
}
