import type { SkillType, Use } from "../../rules/skill.ts";
import { foldName } from "../names.ts";
import { columnLetter } from "./grid.ts";

/** In the order of an export. */
export const COLUMNS = [
  "Name",
  "Type",
  "Group",
  "Cost",
  "Start",
  "Max",
  "Requires",
  "Use",
  "Parts",
  "Reward",
  "Description",
  "Key",
  "Damage",
] as const;
export type Column = (typeof COLUMNS)[number];

export const TYPE_WORDS: Record<SkillType, string> = {
  skill: "percentage",
  combatSkill: "combat",
  specialSkill: "specialized",
  skillGroup: "group",
};

/** What a skill's use may be called, in a Use column and in a stat block. */
export const USE_WORDS = new Map<string, Use>([
  ["strike", "strike"],
  ["attack", "strike"],
  ["defense", "defense"],
  ["defence", "defense"],
  ["other", "other"],
]);

const HEADINGS: Record<Column, RegExp> = {
  Name: /^(skill|skills|(skill)?name)$/,
  Type: /^(skill)?(type|kind)$/,
  Group: /^(skill)?(group|category)$/,
  Cost: /^(esp|cp|point|skill)?(cost|price)$/,
  Start: /^(start|starting|initial|base)(level|info|value|percent|percentage)?$|^level$/,
  Max: /^(max|maximum)(level|info|value|percent|percentage)?$|^cap$/,
  Requires: /^(requires?|requirements?|prerequisites?|prereqs?)$/,
  Use: /^(combat)?(use|usage)$/,
  Parts: /^(bonus|subskill)?parts$|^subskills$/,
  Reward: /^(special)?rewards?$/,
  Description: /^(skill)?(description|desc)$/,
  Key: /^(skill)?key$/,
  Damage: /^(damage|dmg)$/,
};

/** What other percentile games call a column. Such a heading gives way to one of those above. */
const OTHER_HEADINGS: Partial<Record<Column, RegExp>> = {
  Name: /^(standard|basic|common|general|professional|advanced|combat|magic|knowledge)skills?$/,
  Start:
    /^(start|starting|initial|base|basic|default)(skill)?(chance|score|rating|rank|level|value|percent|percentage|formula)?$|^(chance|percent|percentage)$/,
  Max: /^(max|maximum)(skill)?(chance|score|rating|rank|level)$|^(skill|level)cap$/,
};

/** What the user says that columns hold, by heading or by letter. `""` leaves one out. */
export type ColumnChoices = ReadonlyMap<string, Column | "">;

/** Letters alone, and none from a remark in brackets: `Max. level (%)` gives `maxlevel`. */
export function lettersOf(text: string): string {
  return text
    .slice(0, 100)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\(.*\)|\[.*\]|\P{L}/gu, "");
}

/** The column that a heading names, and how surely: 3 for our own name, 2 for a usual one and 1 for another game's. */
function guessColumn(heading: string): { column: Column; certainty: number } | undefined {
  const letters = heading.trim() === "%" ? "percent" : lettersOf(heading);
  const usual = COLUMNS.find((column) => HEADINGS[column].test(letters));
  if (usual) return { column: usual, certainty: letters === usual.toLowerCase() ? 3 : 2 };
  const other = COLUMNS.find((column) => OTHER_HEADINGS[column]?.test(letters));
  return other && { column: other, certainty: 1 };
}

export function columnOf(heading: string): Column | undefined {
  return guessColumn(heading)?.column;
}

function choiceFor(label: string, choices: ColumnChoices): Column | "" | undefined {
  for (const [chosen, column] of choices) if (foldName(chosen) === foldName(label)) return column;
  return undefined;
}

/** The columns that a row would name if it were the header. One that the user leaves out still shows that it is. */
export function meaningsOf(cells: readonly string[], choices: ColumnChoices): Set<Column> {
  return new Set(cells.flatMap((cell) => (cell && (choiceFor(cell, choices) || columnOf(cell))) || []));
}

export interface Placement {
  /** Each position's heading, or its letter if it has none of its own. */
  labels: string[];
  places: Map<number, Column>;
  /** Pairs of positions with an equal claim to one column. */
  clashes: { column: Column; first: number; second: number }[];
}

/** Says which column is at each position. The user's choice beats any heading, and a surer heading beats another. */
export function placeColumns(headings: readonly string[], choices: ColumnChoices): Placement {
  const counts = new Map<string, number>();
  for (const heading of headings.map(foldName)) counts.set(heading, (counts.get(heading) ?? 0) + 1);
  const labels = headings.map((heading, at) =>
    heading && counts.get(foldName(heading)) === 1 ? heading : columnLetter(at),
  );
  const claims = labels.flatMap((label, position) => {
    const letter = columnLetter(position);
    const chosen = choiceFor(label, choices) ?? (counts.has(foldName(letter)) ? undefined : choiceFor(letter, choices));
    const claim =
      chosen === undefined ? guessColumn(headings[position] ?? "") : chosen && { column: chosen, certainty: 4 };
    return claim ? [{ ...claim, position }] : [];
  });
  const placement: Placement = { labels, places: new Map(), clashes: [] };
  for (const column of COLUMNS) {
    const [first, second] = claims.filter((claim) => claim.column === column).sort((a, b) => b.certainty - a.certainty);
    if (first) placement.places.set(first.position, column);
    if (first && second?.certainty === first.certainty)
      placement.clashes.push({ column, first: first.position, second: second.position });
  }
  return placement;
}
