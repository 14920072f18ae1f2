// What the importer's window shows of a plan: every value as it was read, so that a misread cannot hide.
import { excerpt } from "../../formats/names.ts";
import { SkillIndex } from "../../formats/skill-index.ts";
import { type Column, COLUMNS } from "../../formats/skill-list/columns.ts";
import { changedColumns } from "../../formats/skill-list/compare.ts";
import type { Fault } from "../../formats/skill-list/grid.ts";
import { FAULTS_SHOWN } from "../../formats/skill-list/read.ts";
import { cellsOf } from "../../formats/skill-list/write.ts";
import { joinList, t } from "../../foundry/i18n.ts";
import { describeListFault, type ImportPlan } from "../../library/import.ts";
import { STARTER_PACK } from "../../library/library.ts";
import type { Skill } from "../../rules/skill.ts";
import type { TranslationKey } from "../../rules/translation-key.ts";
import { type MenuOption, menuOptions } from "../../ui/templates.ts";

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
  lines: string[];
  more: number;
}

export interface Preview {
  sources: { label: string; sample: string; options: MenuOption[] }[];
  ignored: string;
  faults: Messages;
  warnings: Messages;

  sections: Section[];
}

interface Pair {
  skill: Skill;
  before?: Skill | undefined;
}

function messagesOf(faults: readonly Fault[]): Messages {
  const lines = faults.slice(0, FAULTS_SHOWN).map(describeListFault);
  return { count: faults.length, lines, more: faults.length - lines.length };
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
  const [now, old] = [cellsOf(skill, index), before && cellsOf(before, index)];
  const changed = before ? changedColumns(skill, before) : [];
  const blank = t("LOK.Change.Blank");
  const cells = COLUMNS.map((column): [Column, Cell] =>
    old && changed.includes(column)
      ? [column, { text: excerpt(now[column]) || blank, was: excerpt(old[column]) || blank }]
      : [column, { text: excerpt(now[column]), was: "" }],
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
  return {
    sources: plan.sources.map(({ label, sample, column }) => ({
      label,
      sample,
      options: menuOptions(["", ...COLUMNS], column, (choice) => choice || t("LOK.Import.LeaveOut")),
    })),
    ignored: joinList(plan.ignoredColumns),
    faults: messagesOf(plan.faults),
    warnings: messagesOf(plan.warnings),

    sections: groups.map(([label, { length }], at) => ({
      label: t(label, { count: length }),
      rows: (shown[at] ?? []).map((cells) => ({ name: cells.Name, cells: filledOf(cells) })),
      more: Math.max(0, length - SHOWN),
    })),
  };
}
