// The lines of a paste, without the marks of Markdown. A row of a sheet becomes a labelled line for each cell.
import Papa from "papaparse";
import { collapseSpaces } from "../names.ts";
import { withoutMarkdown } from "./punctuation.ts";
import { sectionNamed, statNamed } from "./vocabulary.ts";

export interface Line {
  /** From 1. */
  line: number;
  text: string;
}

export interface MarkedLine extends Line {
  isBullet: boolean;
  isAfterGap: boolean;
  /** Of a Markdown heading; otherwise 0. */
  depth: number;
  /** The headings of a Markdown table, which only say what its cells are. */
  isTableHead?: boolean;
}

const BULLET = /^(?:[-*+•◦▪–]|\d{1,3}[.)])\s+/;
/** A horizontal rule, a heading's underline, or the fence of a code block. */
const DIVIDER = /^(?:[-=*_ ]{3,}|```\w*)$/;

const PLAIN_HEADINGS = /^(?:[|%\s]|(?:name|skill|attribute|stat|value|level|score|rating|chance|bonus)s?\b)+$/i;

function isTableRule(text = ""): boolean {
  return /^[|:\-\s]+$/.test(text) && text.includes("|") && text.includes("-");
}

/** Two spaces are kept, since they part the fields of a form. */
function tidy(raw: string): string {
  return raw
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, "")
    .replace(/\s+/g, (gap) => (gap.includes("\t") ? gap.replace(/[^\t]/g, "") : gap.length > 1 ? "  " : " "))
    .replace(/^\s*(?:> ?)*/, "")
    .trim();
}

function cellsIn(text: string, delimiter: string): string[] {
  const [cells = []] = Papa.parse<string[]>(text.replace(/^\||\|$/g, ""), { delimiter }).data;
  return cells.map(collapseSpaces);
}

/** The header of a sheet: `Name, HP, Skills`, or `INT | ALT | HP` above a row of numbers. */
function sheetHeadedBy(text: string, next = ""): { headings: string[]; delimiter: string } | undefined {
  const delimiter = /[\t|;,]/.exec(text)?.[0];
  if (!delimiter || /[\d:]/.test(text)) return undefined;
  const headings = cellsIn(text, delimiter);
  const hasNames = sectionNamed(headings[0] ?? "") === "name" && headings.some(statNamed);
  const below = cellsIn(next, delimiter);
  const hasNumbers = below.length === headings.length && below.every((cell) => /^\d+%?$/.test(cell));
  return hasNames || hasNumbers ? { headings, delimiter } : undefined;
}

export function linesOf(text: string): MarkedLine[] {
  const raws = text.split(/\r\n|[\r\n\u2028\u2029]/).map(tidy);
  const lines: MarkedLine[] = [];
  let sheet: ReturnType<typeof sheetHeadedBy>;
  let isAfterGap = true;
  for (const [index, raw] of raws.entries()) {
    if (isTableRule(raw)) continue;
    const depth = /^#{1,6}(?=\s)/.exec(raw)?.[0].length ?? 0;
    const unmarked = raw.slice(depth).trim();
    const plain = DIVIDER.test(raw) ? "" : withoutMarkdown(unmarked.replace(BULLET, "")).trim().replace(BULLET, "");
    const marks = { line: index + 1, isBullet: BULLET.test(unmarked), isAfterGap, depth };
    const isRuled = isTableRule(raws[index + 1]);
    isAfterGap = !/[^\s|,;]/.test(plain);
    if (isAfterGap || !plain.includes(sheet?.delimiter ?? "")) sheet = undefined;
    if (isAfterGap) continue;
    if (sheet) {
      for (const [at, cell] of cellsIn(plain, sheet.delimiter).entries())
        if (cell) lines.push({ ...marks, text: sheet.headings[at] ? `${sheet.headings[at]}: ${cell}` : cell });
    } else if (!(sheet = sheetHeadedBy(plain, raws[index + (isRuled ? 2 : 1)]))) {
      const isTableHead = isRuled && PLAIN_HEADINGS.test(plain);
      lines.push({ ...marks, text: plain.replace(/^\| *| *\|$/g, ""), isTableHead });
    }
  }
  return lines;
}
