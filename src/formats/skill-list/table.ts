// Finds the skills in a text, and gives each row's cells by column. It knows nothing of what a cell should hold.
import { accept, type Reason, type Result } from "../../rules/result.ts";
import { excerpt } from "../names.ts";
import { FOOTNOTE_MARK, isPlaceholder, listsSeveral, splitLevel, unescapeCell } from "./cells.ts";
import { type Column, type ColumnChoices, lettersOf, meaningsOf, placeColumns, type Placement } from "./columns.ts";
import { findHeader, type Header, holdsNumber, readDelimited } from "./delimited.ts";
import { columnLetter, type Fault, faultAt, type Grid, MAX_ROWS, TOO_MANY_ROWS } from "./grid.ts";
import { plainText } from "./markdown-text.ts";
import { isTable, type Page, readPage, tableLinesIn } from "./markdown.ts";
import { unfoldSideBySide } from "./side-by-side.ts";
import { skillGridsAmong } from "./skill-grids.ts";

/** A column as the list has it, and what it was taken for. */
export interface SourceColumn {
  /** Its heading, or its letter if it has none of its own. */
  label: string;
  /** Blank if it is left out. */
  column: Column | "";
  /** Its first value. */
  sample: string;
}

export interface TableRow {
  row: number;
  /** A column that the row's table lacks is missing here. A blank cell is `""`. */
  cells: Partial<Record<Column, string>>;
  /** The table's own headings, where they are not ours. */
  headings?: Partial<Record<Column, string>>;
}

export interface Table {
  sources: SourceColumn[];
  rows: TableRow[];
  faults: Fault[];
  warnings: Fault[];
}

export function refuseTable(reason: Reason): Table {
  return { sources: [], rows: [], faults: [{ row: null, column: "", reason }], warnings: [] };
}

/** A chapter with headings and paragraphs, in which no line is the header of a table. */
function isProse(text: string, header: Header | undefined): boolean {
  const hasHeader = header?.known && !/^#+ /.test(header.cells[0] ?? "");
  return !hasHeader && (text.match(/^#{1,6} \p{L}/gmu)?.length ?? 0) >= (header?.known ? 2 : 3);
}

/** Under a title such as `Skills`, every line of a page would pass for a name. */
function whyNoTable(text: string, header: Header | undefined): Reason | undefined {
  if (header && header.known > 1) return undefined;
  if (/<table[\s>]/i.test(text) && /<tr[\s>]/i.test(text)) return { code: "LOK.Format.ListHtml" };
  if (isProse(text, header)) return { code: "LOK.Format.ListProse" };
  return header?.cells.length === 1 && /^ *(?:[-*+•]|\d+\.) +\S/m.test(text)
    ? { code: "LOK.Format.ListBullets" }
    : undefined;
}

function findGrids(text: string, choices: ColumnChoices): Result<Page> {
  const header = findHeader(text, choices);
  const runs = text.includes("|") ? tableLinesIn(text) : [];
  const firstTable = runs.find(isTable)?.[0]?.row;
  // A spreadsheet's cell can hold a Markdown table, as part of a description.
  const isSpreadsheet = header && header.delimiter !== "|" && header.known > 1 && header.row < (firstTable ?? 0);
  if (firstTable && !isSpreadsheet)
    return runs.flat().length > 2 * MAX_ROWS ? { ok: false, reason: TOO_MANY_ROWS } : accept(readPage(runs));
  const reason = whyNoTable(text, header);
  if (reason) return { ok: false, reason };
  const grid = header && readDelimited(text, header);
  // Rows that begin with a bar are Markdown that has lost its rule.
  if (grid && header.delimiter === "|" && !grid.headings[0]) {
    grid.isMarkdown = true;
    grid.headings = grid.headings.map(plainText);
    for (const row of grid.rows) row.values = row.values.map(plainText);
  }
  return accept({ grids: grid ? [grid] : [], warnings: [] });
}

function sourcesOf({ headings, rows }: Grid, { labels, places }: Placement): SourceColumn[] {
  const samples: string[] = [];
  for (const { values } of rows) for (const [position, value] of values.entries()) samples[position] ||= value;
  return labels.flatMap((label, position) => {
    const sample = excerpt(samples[position] ?? "");
    return headings[position] || sample ? [{ label, column: places.get(position) ?? "", sample }] : [];
  });
}

function whyNoNames({ row, headings }: Grid, choices: ColumnChoices): Reason {
  if (holdsNumber(headings) && !meaningsOf(headings, choices).size) return { code: "LOK.Format.ListHeader" };
  return { code: "LOK.Format.ListNameColumn", data: { row, headings: excerpt(headings.filter(Boolean).join(", ")) } };
}

function addGrid(table: Table, grid: Grid, choices: ColumnChoices): void {
  const placement = placeColumns(grid.headings, choices);
  const { places, labels, clashes } = placement;
  const { rows, faults, sources } = table;
  const listed = new Set(sources.map(({ label, column }) => `${label} ${column}`));
  for (const source of sourcesOf(grid, placement))
    if (!listed.has(`${source.label} ${source.column}`)) sources.push(source);
  const namePosition = [...places].find(([, column]) => column === "Name")?.[0];
  if (namePosition === undefined) return void faults.push({ row: null, column: "", reason: whyNoNames(grid, choices) });
  for (const { column, first, second } of clashes) {
    const data = { first: columnLetter(first), second: columnLetter(second) };
    faults.push(faultAt(grid.row, column, "LOK.Format.ColumnRepeated", data));
  }
  const headings: TableRow["headings"] = {};
  for (const [position, column] of places) {
    const label = labels[position] ?? "";
    if (lettersOf(label) !== column.toLowerCase()) headings[column] = excerpt(label);
  }

  for (const { row, values, misquoted } of grid.rows) {
    const extra = values.findIndex((value, position) => value && position >= labels.length);
    if (misquoted !== undefined) {
      faults.push(faultAt(row, places.get(misquoted) ?? "", "LOK.Format.ListQuote"));
    } else if (extra >= 0) {
      faults.push(
        faultAt(row, columnLetter(extra), "LOK.Format.ListExtraCell", { text: excerpt(values[extra] ?? "") }),
      );
    } else {
      const cells: TableRow["cells"] = {};
      for (const [position, column] of places) {
        const value = values[position] ?? "";
        cells[column] = column !== "Name" && isPlaceholder(value) ? "" : unescapeCell(value);
      }
      if (grid.isMarkdown && cells.Name && FOOTNOTE_MARK.test(cells.Name)) {
        table.warnings.push(faultAt(row, "Name", "LOK.Format.Footnote", { text: excerpt(cells.Name) }));
        cells.Name = cells.Name.replace(FOOTNOTE_MARK, "");
      }
      if (grid.isMarkdown && cells.Name && cells.Start === undefined && listsSeveral(cells.Name)) {
        faults.push(faultAt(row, "Name", "LOK.Format.ListSeveral", { text: excerpt(cells.Name) }));
        continue;
      }
      if (cells.Start === undefined) Object.assign(cells, splitLevel(cells.Name ?? ""));
      if (Object.values(cells).some(Boolean)) rows.push({ row, cells, headings });
      continue;
    }
    // Keep the name, or every row that requires this skill would be reported too.
    const name = values[namePosition];
    if (name && namePosition < (misquoted ?? Infinity)) rows.push({ row, cells: { Name: name } });
  }
}

export function readTable(source: string, choices: ColumnChoices): Table {
  // Excel takes a first line of `sep=;` as an instruction, and does not count it as a row.
  const text = source.replace(/\r\n?/g, "\n").replace(/^\ufeff*(?:sep=.\n)?/i, "");
  const page = findGrids(text, choices);
  if (!page.ok) return refuseTable(page.reason);
  const grids = page.value.grids.map(unfoldSideBySide);
  const chosen = new Set(skillGridsAmong(grids, choices));
  if ([...chosen].flatMap(({ rows }) => rows).length > MAX_ROWS) return refuseTable(TOO_MANY_ROWS);
  const table: Table = { sources: [], rows: [], faults: [], warnings: page.value.warnings };
  for (const grid of grids) {
    const data = { headings: excerpt(grid.headings.filter(Boolean).join(", ")) };
    if (chosen.has(grid)) addGrid(table, grid, choices);
    else table.warnings.push(faultAt(grid.row, "", "LOK.Format.SkippedTable", data));
  }
  if (!table.rows.length && !table.faults.length) table.faults.push(faultAt(null, "", "LOK.Format.ListEmpty"));
  return table;
}
