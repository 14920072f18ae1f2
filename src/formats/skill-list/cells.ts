import { TEXT_LIMITS } from "../../rules/limits.ts";

/**
 * Where a spreadsheet would start a formula: at the start of a cell, or after a semicolon or tab that it may take for
 * a separator.
 */
const FORMULA = /(?<=^|[;\t])(?='*[=+\-@＝＋－＠])/g;
const ESCAPED_FORMULA = /(?<=^|[;\t])'(?='*[=+\-@＝＋－＠])/g;
/** What people put in a cell to say that it is empty. */
const PLACEHOLDER = /^('*)(?:[-–—]|n\/a|none|null)$/i;
/** A mark after a name or a level, as in `20%*`, that points to a note under the table. */
export const FOOTNOTE_MARK = /(?<=[^\s*†‡]) ?[*†‡]{1,3}$/;
const LEVEL_IN_NAME = /^(.+?)(?:\s*\(([^()]+%)\)|:?\s+(\d+ ?%))$/;

/**
 * Puts an apostrophe before anything that a spreadsheet would misread. Text that already has one gets another, so
 * that reading it back loses nothing.
 */
export function escapeCell(text: string): string {
  const cell = text.trim();
  return PLACEHOLDER.test(cell) ? `'${cell}` : cell.replace(FORMULA, "'");
}

/** The two parts of `Rowing (20%)` or `Rowing: 20%`, as percentile games often print a skill. */
export function splitLevel(cell: string): { Name: string; Start: string } | undefined {
  const [, name, bracketed, bare] = (cell.length <= TEXT_LIMITS.name && LEVEL_IN_NAME.exec(cell)) || [];
  return name ? { Name: name, Start: (bracketed ?? bare ?? "").trim() } : undefined;
}

/** Whether a cell reads like `Climb, Swim, Jump`. `Craft (wood, stone, bone)` and `Sword, Long` do not. */
export function listsSeveral(cell: string): boolean {
  return cell.replace(/\([^()]*\)/g, "").split(",").length > 2;
}

export function isPlaceholder(cell: string): boolean {
  return PLACEHOLDER.exec(cell)?.[1] === "";
}

export function unescapeCell(cell: string): string {
  return PLACEHOLDER.exec(cell)?.[1] ? cell.slice(1) : cell.replace(ESCAPED_FORMULA, "");
}
