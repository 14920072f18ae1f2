import Papa from "papaparse";
import type { Reason } from "../../rules/result.ts";
import { collapseSpaces, excerpt } from "../names.ts";
import { isPlaceholder, unescapeCell } from "./cells.ts";
import { type Column, columnOf, COLUMNS, lettersOf } from "./columns.ts";

export const MAX_ROWS = 10_000;

/** A tab comes first, so that a list of bare names is not split at a comma. */
const SEPARATORS = ["\t", ",", ";", "|"];
const HEADER_SEARCH = { rows: 100, characters: 64_000 };

export interface Fault {
  /** As a spreadsheet shows it; null when the fault is the whole list's. */
  row: number | null;
  column: string;
  reason: Reason;
}

export interface TableRow {
  row: number;
  cells: Partial<Record<Column, string>>;
}

export interface Table {
  columns: Column[];
  rows: TableRow[];
  ignoredColumns: string[];
  faults: Fault[];
}

interface Header {
  delimiter: string;
  row: number;
  headings: string[];
  /** Typed by hand, with a space after each separator. */
  spaced: boolean;
}

export function refuseTable(reason: Reason): Table {
  return { columns: [], rows: [], ignoredColumns: [], faults: [{ row: null, column: "", reason }] };
}

/** Finds the header: the row and separator that give the most known headings. A title above it is passed over. */
function findHeader(text: string): Header | undefined {
  let header: Header | undefined;
  let most = 0;
  for (const delimiter of SEPARATORS) {
    const opening = text.slice(0, HEADER_SEARCH.characters);
    const { data } = Papa.parse<string[]>(opening, { delimiter, newline: "\n", preview: HEADER_SEARCH.rows });
    for (const [position, cells] of data.entries()) {
      // A cell such as `Name,,` has been split by the wrong separator.
      const columns = new Set(cells.filter((cell) => !/[\t,;|]/.test(cell)).map(columnOf));
      columns.delete(undefined);
      if (!columns.has("Name") || columns.size <= most) continue;
      most = columns.size;
      header = {
        delimiter,
        row: position + 1,
        headings: cells.map(collapseSpaces),
        spaced: !!cells[1]?.startsWith(" "),
      };
    }
  }
  return header;
}

/** Removes the spaces before a quoted cell, because the parser honours a quote only as a cell's first character. */
function unpadQuotes(text: string, { delimiter, spaced }: Header): string {
  if (!spaced) return text;
  return text.replace(new RegExp(`(?<=^|[${delimiter}]) *((?:"[^"]*"){1,100})(?= *(?:[${delimiter}]|$))`, "gm"), "$1");
}

function columnLetter(position: number): string {
  const letter = String.fromCharCode(65 + (position % 26));
  return position < 26 ? letter : columnLetter(Math.floor(position / 26) - 1) + letter;
}

/**
 * Says which column is at each position. If two headings mean one column, the one with the proper name wins, or else
 * it is a fault.
 */
function placeColumns({ row, headings }: Header, faults: Fault[]): Map<number, Column> {
  const places = new Map<number, Column>();
  const named = headings.map((heading, position) => ({ heading, position, column: columnOf(heading) }));
  for (const column of COLUMNS) {
    const rivals = named.filter((entry) => entry.column === column);
    const proper = rivals.filter(({ heading }) => lettersOf(heading) === column.toLowerCase());
    const [first, second] = proper.length ? proper : rivals;
    if (!first) continue;
    places.set(first.position, column);
    if (!second) continue;
    const data = { first: columnLetter(first.position), second: columnLetter(second.position) };
    faults.push({ row, column, reason: { code: "LOK.Format.ColumnRepeated", data } });
  }
  return places;
}

/**
 * Whether a row holds no skill: it is empty, a Markdown rule or fence, or the header again where two lists were
 * joined.
 */
function isFiller(cells: readonly string[], headings: readonly string[]): boolean {
  if (cells.every((cell) => /^(?::?-{3,}:?|```\w*)?$/.test(cell))) return true;
  return headings.length > 1 && headings.every((heading, position) => heading === (cells[position] ?? ""));
}

/** Finds the header and gives each later row's cells by column. It knows nothing of what a cell should hold. */
export function readTable(source: string): Table {
  // Excel takes a first line of `sep=;` as an instruction, and does not count it as a row.
  const text = source.replace(/\r\n?/g, "\n").replace(/^\ufeff*(?:sep=.\n)?/i, "");
  if (!text.trim()) return refuseTable({ code: "LOK.Format.ListEmpty" });
  const header = findHeader(text);
  if (!header) return refuseTable({ code: "LOK.Format.ListHeader" });
  const { delimiter, headings, row: headerRow } = header;
  const rows: TableRow[] = [];
  const faults: Fault[] = [];
  const places = placeColumns(header, faults);
  const ignored = new Set([...headings.keys()].filter((position) => headings[position] && !places.has(position)));
  let row = 0;
  let count = 0;

  function readRow({ data, errors }: Papa.ParseStepResult<string[]>, parser: Papa.Parser): void {
    const values = data.map((cell) => cell.trim());
    if (++row <= headerRow || isFiller(values, headings)) return;
    if (++count > MAX_ROWS) return parser.abort();
    const cells: TableRow["cells"] = {};
    const extra = values.findIndex((value, position) => value && position >= headings.length);
    if (errors.length) {
      const column = places.get(values.findIndex((value) => /["\n]/.test(value))) ?? "";
      faults.push({ row, column, reason: { code: "LOK.Format.ListQuote" } });
    } else if (extra >= 0) {
      const reason: Reason = { code: "LOK.Format.ListExtraCell", data: { text: excerpt(values[extra] ?? "") } };
      faults.push({ row, column: columnLetter(extra), reason });
      // Keep the name, or every row that requires this skill would be reported too.
      const name = values.find((_value, position) => places.get(position) === "Name");
      if (name) rows.push({ row, cells: { Name: name } });
    } else {
      for (const [position, value] of values.entries()) {
        const column = places.get(position);
        if (column) cells[column] = column !== "Name" && isPlaceholder(value) ? "" : unescapeCell(value);
        else if (value) ignored.add(position);
      }
      if (Object.values(cells).some(Boolean)) rows.push({ row, cells });
    }
  }

  Papa.parse<string[]>(unpadQuotes(text, header), { delimiter, newline: "\n", step: readRow });
  if (count > MAX_ROWS) return refuseTable({ code: "LOK.Format.ListTooManyRows", data: { limit: MAX_ROWS } });
  if (!rows.length && !faults.length) return refuseTable({ code: "LOK.Format.ListEmpty" });
  const ignoredColumns = [...ignored].map((position) => headings[position] || columnLetter(position));
  return { columns: [...places.values()], rows, ignoredColumns, faults };
}
