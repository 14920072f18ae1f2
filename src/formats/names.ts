import { distance } from "fastest-levenshtein";
import { accept, refuse, type Result } from "../rules/result.ts";
import { keyOf } from "../rules/skill.ts";

export const MAX_NAME = 200;
const RIVALS_SHOWN = 6;

/** One line with single spaces, without the invisible characters that web pages paste along. */
export function collapseSpaces(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** What two spellings of one name have in common. */
export function foldName(name: string): string {
  return collapseSpaces(name)
    .replace(/[‘’ʼ´`]/g, "'")
    .replace(/[“”„]/g, '"')
    .normalize("NFKC")
    .toLowerCase();
}

/** Short enough to quote in a message. */
export function excerpt(text: string): string {
  const line = text.trim();
  return line.length > 60 ? `${line.slice(0, 60)}…` : line;
}

/** The name most like the text, unless even that one is too unlike it to be what was meant. */
export function nearestName(text: string, names: readonly string[]): string | undefined {
  const wanted = foldName(text.slice(0, MAX_NAME));
  let nearest: string | undefined;
  let least = 0.61;
  for (const name of names) {
    const folded = foldName(name.slice(0, MAX_NAME));
    const unlikeness = distance(wanted, folded) / Math.max(wanted.length, folded.length);
    const nested = wanted.startsWith(`${folded} `) || folded.includes(` ${wanted}`);
    const score = nested ? unlikeness / 2 : unlikeness;
    if (score < least) [nearest, least] = [name, score];
  }
  return nearest;
}

/** An exact name or key, else a unique prefix. A near miss is only ever suggested. */
export function matchName<T extends { name: string; key?: string }>(text: string, candidates: readonly T[]): Result<T> {
  const wanted = foldName(text);
  if (!wanted) return refuse("LOK.Format.NameBlank");
  const key = keyOf(text);
  const unspaced = wanted.replaceAll(" ", "");
  const tests: ((candidate: T) => boolean)[] = [
    ({ name }) => foldName(name) === wanted,
    (candidate) => !!key && candidate.key === key,
    ({ name }) => foldName(name).replaceAll(" ", "") === unspaced,
    ({ name }) => foldName(name).startsWith(wanted),
  ];
  const name = excerpt(text);
  for (const test of tests) {
    const matches = candidates.filter(test);
    if (matches.length > 1) {
      const shown = matches.slice(0, RIVALS_SHOWN).map((match) => match.name);
      if (matches.length > RIVALS_SHOWN) shown.push("…");
      return refuse("LOK.Format.NameAmbiguous", { name, rivals: shown.join(", ") });
    }
    if (matches[0]) return accept(matches[0]);
  }
  const nearest = nearestName(
    text,
    candidates.map((candidate) => candidate.name),
  );
  return nearest ? refuse("LOK.Format.NameNear", { name, nearest }) : refuse("LOK.Format.NameUnknown", { name });
}
