// The tables on a Markdown page.
import { Lexer, type MarkedToken } from "marked";
import { collapseSpaces, excerpt } from "../names.ts";
import { type Fault, faultAt, type Grid, type GridRow, isFiller } from "./grid.ts";
import { plainText } from "./markdown-text.ts";

const MAX_COLUMNS = 100;
const BOLD = /^(\*\*|__).*\1$/;

interface Line {
  row: number;
  text: string;
}

export interface Page {
  grids: Grid[];
  /** What looked like part of a table, and was passed over. */
  warnings: Fault[];
}

/** The line of dashes under a table's headings. */
function isRule(text = ""): boolean {
  return /^[|: \t-]+$/.test(text) && text.includes("|") && text.includes("-");
}

/**
 * The lines with a bar in them, in one run for each table. Only these go to the parser, so that a table counts wherever
 * it stands, in a quotation or a code fence too. An empty line does not end a table whose rows go on after it.
 */
export function tableLinesIn(text: string): Line[][] {
  const lines = text.split("\n").map((line) => line.replace(/^[\s>]+/, "").trimEnd());
  const runs: Line[][] = [];
  let run: Line[] | undefined;
  for (const [position, line] of lines.entries()) {
    if (!line.includes("|")) {
      if (line) run = undefined;
      continue;
    }
    const startsTable = isRule(lines[position + 1]) && (!lines[position - 1] || !run);
    if (!run || startsTable || (!lines[position - 1] && !line.startsWith("|"))) runs.push((run = []));
    run.push({ row: position + 1, text: line });
  }
  return runs;
}

export function isTable(run: readonly Line[]): boolean {
  return isRule(run[1]?.text);
}

function cellsIn(line: string): string[] {
  return line
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());
}

/** Each line's cells, still marked up. The parser drops any beyond the last heading, so those are put back. */
function parseTable(run: readonly Line[]): GridRow[] {
  const [header, , ...body] = run;
  const width = cellsIn(header?.text ?? "").length;
  if (!header || !isTable(run) || width > MAX_COLUMNS) return [];
  // Every line gets its first bar, and the rule its proper length: pages that lack them are still meant as tables.
  const barred = ({ text }: Line): string => (text.startsWith("|") ? text : `|${text}`);
  const source = [barred(header), `|${"-|".repeat(width)}`, ...body.map(barred)].join("\n");
  const [table] = new Lexer().blockTokens(source) as MarkedToken[];
  if (table?.type !== "table" || table.rows.length !== body.length) return [];
  const parsed = [table.header, ...table.rows];
  return [header, ...body].map(({ row, text }, at) => ({
    row,
    values: [...(parsed[at] ?? []).map((cell) => cell.text), ...cellsIn(text).slice(width)],
  }));
}

export function readPage(runs: readonly Line[][]): Page {
  const page: Page = { grids: [], warnings: [] };
  const skip = (row: number, code: Fault["reason"]["code"], text: string): void =>
    void page.warnings.push(faultAt(row, "", code, { text: excerpt(text) }));
  for (const run of runs) {
    // A table with empty headings has its real ones in the first row.
    const [header, ...body] = parseTable(run).filter(({ values }) => !isFiller(values, []));
    if (!header) {
      if (run[0]?.text.startsWith("|")) skip(run[0].row, "LOK.Format.SkippedLines", run[0].text);
      continue;
    }
    const headings = header.values.map((cell) => collapseSpaces(plainText(cell)));
    const hasPlainNames = body.some(({ values }) => !values.some((cell) => BOLD.test(cell)));
    const rows = body.flatMap(({ row, values }): GridRow[] => {
      const [only = "", ...others] = values.filter(Boolean);
      const isSubheading = headings.length > 1 && hasPlainNames && !others.length && BOLD.test(only);
      if (isSubheading) skip(row, "LOK.Format.SkippedHeading", plainText(only));
      const plain = values.map(plainText);
      return isSubheading || isFiller(plain, headings) ? [] : [{ row, values: plain }];
    });
    page.grids.push({ row: header.row, headings, rows, isMarkdown: true });
  }
  return page;
}
