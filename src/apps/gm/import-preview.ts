// What the importer's window shows of a plan: every value as it was read, so that a misread cannot hide.
import { excerpt } from "../../formats/names.ts";
import { SkillIndex } from "../../formats/skill-index.ts";
import { cellOf, type Column, COLUMNS } from "../../formats/skill-list/columns.ts";
import { changedColumns } from "../../formats/skill-list/compare.ts";
import type { Fault } from "../../formats/skill-list/grid.ts";
import { columnLabel, FAULTS_SHOWN } from "../../formats/skill-list/read.ts";
import { explain, joinList, t } from "../../foundry/i18n.ts";
import type { ImportPlan } from "../../library/import.ts";
import { STARTER_PACK } from "../../library/library.ts";
import { keyOf, type Skill } from "../../rules/skill.ts";
import type { TranslationKey } from "../../rules/translation-key.ts";
import { type MenuOption, menuOptions } from "../../ui/templates.ts";
import { type Placed, questionView, type QuestionView } from "./questions.ts";

/** Rows listed under each heading of the preview. Its counts cover them all. */
const SHOWN = 200;

interface Cell {
  text: string;
  /** What it was, if it changes. */
  was: string;
}

interface Section {
  label: string;
  rows: { name: Cell; cells: (Cell & { column: Column })[] }[];
  more: number;
}

interface Messages {
  count: number;
  lines: Placed[];
  more: number;
}

export interface Preview {
  sources: { label: string; sample: string; options: MenuOption[] }[];
  ignored: string;
  faults: Messages;
  warnings: Messages;
  leftOut: Messages;
  questions: QuestionView[];
  moreQuestions: number;
  sections: Section[];
}

interface Pair {
  skill: Skill;
  before?: Skill | undefined;
}

function messagesOf<Message>(all: readonly Message[], place: (message: Message) => Placed): Messages {
  const lines = all.slice(0, FAULTS_SHOWN).map(place);
  return { count: all.length, lines, more: all.length - lines.length };
}

function groupsIn({ added, changed, unchanged, replaced }: ImportPlan): [TranslationKey, Pair[]][] {
  const pairs = added.map((skill) => ({ skill, before: replaced.get(skill.system.key) }));
  return [
    ["LOK.Import.Changed", changed],
    ["LOK.Import.Replaced", pairs.filter(({ before }) => before?.source.pack === STARTER_PACK)],
    ["LOK.Import.ReplacedModule", pairs.filter(({ before }) => before && before.source.pack !== STARTER_PACK)],
    ["LOK.Import.Added", pairs.filter(({ before }) => !before)],
    ["LOK.Import.Unchanged", unchanged.map((skill) => ({ skill }))],
  ];
}

function cellsFor({ skill, before }: Pair, index: SkillIndex): Record<Column, Cell> {
  // A key that comes from the name says nothing more.
  const now = (column: Column): string =>
    column === "Key" && skill.system.key === keyOf(skill.name) ? "" : excerpt(cellOf(skill, column, index));
  const changed = before ? changedColumns(skill, before) : [];
  const blank = t("LOK.Change.Blank");
  const cells = COLUMNS.map((column): [Column, Cell] =>
    before && changed.includes(column)
      ? [column, { text: now(column) || blank, was: excerpt(cellOf(before, column, index)) || blank }]
      : [column, { text: now(column), was: "" }],
  );
  return Object.fromEntries(cells) as Record<Column, Cell>;
}

export function previewOfImport(plan: ImportPlan, known: readonly Skill[]): Preview {
  const groups = groupsIn(plan).filter(([, pairs]) => pairs.length);
  const index = new SkillIndex([...groups.flatMap(([, pairs]) => pairs.map(({ skill }) => skill)), ...known]);
  const shown = groups.map(([, pairs]) => pairs.slice(0, SHOWN).map((pair) => cellsFor(pair, index)));
  const columns = COLUMNS.filter((column) => column !== "Name");
  const filledOf = (cells: Record<Column, Cell>): Section["rows"][number]["cells"] =>
    columns.map((column) => ({ ...cells[column], column })).filter(({ text }) => text);
  const at = (row: number | null, column = ""): Omit<Placed, "text"> => ({
    line: row && (plan.lines.get(row) ?? row),
    place: t(column ? "LOK.Import.Cell" : "LOK.Import.Row", { row: String(row), column }),
  });
  const placeFault = (fault: Fault): Placed => ({ ...at(fault.row, columnLabel(fault)), text: explain(fault.reason) });
  return {
    sources: plan.sources.map(({ label, sample, column }) => ({
      label,
      sample,
      options: menuOptions(["", ...COLUMNS], column, (choice) => choice || t("LOK.Import.LeaveOut")),
    })),
    ignored: joinList(plan.ignoredColumns),
    faults: messagesOf(plan.faults, placeFault),
    warnings: messagesOf(plan.warnings, placeFault),
    leftOut: messagesOf(plan.leftOut, ({ line, text }) => ({ ...at(line), text: excerpt(text) })),
    questions: plan.questions.slice(0, FAULTS_SHOWN).map((question) => questionView(question, at(question.line))),
    moreQuestions: Math.max(0, plan.questions.length - FAULTS_SHOWN),
    sections: groups.map(([label, { length }], group) => ({
      label: t(label, { count: length }),
      rows: (shown[group] ?? []).map((cells) => ({ name: cells.Name, cells: filledOf(cells) })),
      more: Math.max(0, length - SHOWN),
    })),
  };
}
