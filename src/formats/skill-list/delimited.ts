// Cells between commas, semicolons, tabs or bars, as spreadsheets save and copy them.
import { maxBy } from "es-toolkit/array";
import Papa from "papaparse";
import { collapseSpaces } from "../names.ts";
import { readInteger } from "../numbers.ts";
import { type ColumnChoices, lettersOf, meaningsOf } from "./columns.ts";
import { type Grid, type GridRow, isFiller, MAX_ROWS } from "./grid.ts";
import { confineQuotes, MISQUOTED, unpadQuotes } from "./quotes.ts";

/** A tab comes first, so that a list of bare names is not split at a comma. */
const SEPARATORS = ["\t", ",", ";", "|"];
const HEADER_SEARCH = { rows: 100, characters: 64_000 };

export interface Header {
  delimiter: string;
  row: number;
  cells: string[];
  /** How many of our columns it names. */
  known: number;
  hasName: boolean;
}

export function holdsNumber(cells: readonly string[]): boolean {
  return cells.some((cell) => readInteger(cell).ok);
}

const widthOf = ({ cells }: Header): number => cells.filter((cell) => cell.trim()).length;

/** Each row near the top that is not empty, split by each separator in turn. */
function candidatesIn(text: string, choices: ColumnChoices): Header[][] {
  const opening = text.slice(0, HEADER_SEARCH.characters);
  return SEPARATORS.map((delimiter) => {
    const options = { delimiter, newline: "\n", preview: HEADER_SEARCH.rows } as const;
    const { data } = Papa.parse<string[]>(confineQuotes(opening, delimiter, Infinity), options);
    return data
      .map((cells, position) => {
        // A cell such as `Name,,` has been split by the wrong separator.
        const columns = meaningsOf(
          cells.filter((cell) => !/[\t,;|]/.test(cell)),
          choices,
        );
        return { delimiter, row: position + 1, cells, known: columns.size, hasName: columns.has("Name") };
      })
      .filter((candidate) => widthOf(candidate) > 0);
  });
}

/** With no heading to go by: the first row that is as wide as most, by the separator that splits the most rows. */
function headerByShape(candidates: readonly Header[][]): Header | undefined {
  const [split = []] = candidates
    .map((rows) => rows.filter((row) => widthOf(row) > 1))
    .sort((a, b) => b.length - a.length);
  const usual = split.map(widthOf).sort((a, b) => a - b)[Math.floor(split.length / 2)] ?? 0;
  return split.find((row) => widthOf(row) >= usual) ?? candidates[0]?.[0];
}

/** Whether a lone word such as `Skills` only stands above a table with headings of its own. */
function isTitleOf(title: Header, table: Header, candidates: readonly Header[][]): boolean {
  if (widthOf(title) > 1 || lettersOf(title.cells.join("")) === "name") return false;
  const below = candidates[SEPARATORS.indexOf(table.delimiter)]?.filter(({ row }) => row > table.row) ?? [];
  return table.row > title.row && !holdsNumber(table.cells) && below.some(({ cells }) => holdsNumber(cells));
}

/** Finds the header: the row and separator that give the most known headings. A title above it is passed over. */
export function findHeader(text: string, choices: ColumnChoices): Header | undefined {
  const candidates = candidatesIn(text, choices);
  // A skill's own cells can read like headings, such as `group`, but a header seldom holds a number.
  const scoreOf = ({ known, hasName, cells }: Header): number =>
    known && 2 * known + Number(hasName) - 2 * Number(holdsNumber(cells));
  const named = maxBy(candidates.flat(), scoreOf);
  const shaped = headerByShape(candidates);
  if (!named || scoreOf(named) <= 0) return shaped;
  return shaped && isTitleOf(named, shaped, candidates) ? shaped : named;
}

/** The rows under a header. It stops at one more than the limit. */
export function readDelimited(text: string, { delimiter, row: headerRow, cells }: Header): Grid {
  const headings = cells.map((cell) => collapseSpaces(cell.replace(MISQUOTED, "")));
  const rows: GridRow[] = [];
  let row = 0;

  function step({ data }: Papa.ParseStepResult<string[]>, parser: Papa.Parser): void {
    const values = data.map((cell) => cell.trim());
    if (++row <= headerRow || isFiller(values, headings)) return;
    const misquoted = values.findIndex((value) => value.startsWith(MISQUOTED));
    if (rows.push({ row, values, ...(misquoted >= 0 && { misquoted }) }) > MAX_ROWS) parser.abort();
  }

  // A list that is typed by hand has a space after each separator.
  const unpadded = cells[1]?.startsWith(" ") ? unpadQuotes(text, delimiter) : text;
  Papa.parse<string[]>(confineQuotes(unpadded, delimiter, cells.length), { delimiter, newline: "\n", step });
  return { row: headerRow, headings, rows };
}
