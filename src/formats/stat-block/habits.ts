// Habits of paper sheets, spreadsheets and other games, rewritten as the plain form that the rest of the reader takes.
import { replaceUnquoted } from "./punctuation.ts";

/** A cell that holds only a number, after one that ends in a name. */
const NUMBER_CELL = /(?<=[\p{L})"]) ?[\t|] ?(?=[+\-−–]?\d[\d/]{0,20}%? ?(?:[\t|(]|$))/gu;
/** After gold pieces, `sp` is silver and not the pool. */
const SILVER_PIECES = /(?<=\d ?gp,? (?:and )?\d{1,9}) ?sp\b/gi;
/** Among coins or gear, it is silver even with no gold before it. */
const LONE_SILVER_PIECES = /(?<=\d) ?sp(?= ?(?:[,;.|\t]|$))/gi;
/** A dash with a space on both sides. A minus sign touches its number. */
const LEADER = /(?<=[\p{L})"]) [-–—] (?=[+\-−]?\d)/gu;

/** `Notice | 45` gives `Notice 45`. */
export function joinNumberCells(line: string): string {
  return replaceUnquoted(line.replace(/ {2,}/g, " "), NUMBER_CELL, " ");
}

/** `3 gp, 5 sp` gives `3 gp, 5 silver`. */
export function spellOutSilver(line: string): string {
  return replaceUnquoted(line, SILVER_PIECES, " silver");
}

/** For a line that lists belongings: `5 sp` gives `5 silver`. */
export function spellOutAllSilver(line: string): string {
  return replaceUnquoted(line, LONE_SILVER_PIECES, " silver");
}

/** `Notice – 45` gives `Notice 45`. */
export function withoutLeader(phrase: string): string {
  return replaceUnquoted(phrase, LEADER, " ");
}
