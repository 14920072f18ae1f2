// Which of a page's tables list skills. Tables of weapons and spells have names and levels too.
import { foldName } from "../names.ts";
import { type Column, type ColumnChoices, placeColumns } from "./columns.ts";
import type { Grid } from "./grid.ts";

interface Candidate {
  grid: Grid;
  /** The table's heading for each column that it has. */
  headings: Partial<Record<Column, string>>;
  /** The heading of a column of words that comes before the names and is left out: `Weapon`, in `Weapon, Skill, Base`. */
  subject: string;
}

function candidateOf(grid: Grid, choices: ColumnChoices): Candidate {
  const { places } = placeColumns(grid.headings, choices);
  const folded = grid.headings.map(foldName);
  const namePosition = [...places].find(([, column]) => column === "Name")?.[0] ?? 0;
  const holdsWords = (position: number): boolean =>
    grid.rows.some(({ values }) => /\p{L}{2}/u.test(values[position] ?? ""));
  return {
    grid,
    headings: Object.fromEntries([...places].map(([position, column]) => [column, folded[position] ?? ""])),
    subject: folded.slice(0, namePosition).find((heading, at) => heading && !places.has(at) && holdsWords(at)) ?? "",
  };
}

const saysSkill = ({ headings }: Candidate): boolean => /skill/i.test(headings.Name ?? "");

function rankOf(candidate: Candidate): number {
  const { headings, subject } = candidate;
  return (
    8 * Number("Name" in headings) + 4 * Number("Start" in headings) + Number(!subject) + Number(saysSkill(candidate))
  );
}

function belongsWith(lead: Candidate, other: Candidate): boolean {
  const { headings, subject } = other;
  if (!("Name" in headings) || (subject && subject !== lead.subject)) return false;
  const isAlike = (column: Column): boolean => headings[column] === lead.headings[column];
  if (!("Start" in lead.headings)) return isAlike("Name");
  if (!("Start" in headings)) return "Type" in headings && isAlike("Name");
  return saysSkill(other) || isAlike("Name") || isAlike("Start");
}

/** The likeliest table has names and levels, and then the most rows. Others join it if they are headed much like it. */
export function skillGridsAmong(grids: readonly Grid[], choices: ColumnChoices): Grid[] {
  const candidates = grids.map((grid) => candidateOf(grid, choices));
  const [lead] = candidates.toSorted((a, b) => rankOf(b) - rankOf(a) || b.grid.rows.length - a.grid.rows.length);
  return candidates.filter((each) => lead && (each === lead || belongsWith(lead, each))).map(({ grid }) => grid);
}
