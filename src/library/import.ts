import { Asker, choice } from "../formats/questions.ts";
import { SkillIndex } from "../formats/skill-index.ts";
import { compareSkills, type SkillChanges } from "../formats/skill-list/compare.ts";
import type { Fault } from "../formats/skill-list/grid.ts";
import { marksOf } from "../formats/skill-list/marks.ts";
import { columnLabel, type ListOptions, readSkillList, type SkillList } from "../formats/skill-list/read.ts";
import { writeSkillList } from "../formats/skill-list/write.ts";
import { compareNames, explain, inNameOrder, t } from "../foundry/i18n.ts";
import { notify, Refusal, requireGM, showRefusals } from "../foundry/refusal.ts";
import { save } from "../foundry/send.ts";
import { changeSetting } from "../foundry/settings.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { stableId } from "../ledger/stable-id.ts";
import { defaultIconOf } from "../rules/icons.ts";
import type { Skill } from "../rules/skill.ts";
import { listedAttributes } from "../world/attributes.ts";
import { listedConditions } from "../world/conditions.ts";
import { refuseOpen } from "../world/questions.ts";
import { iconOf } from "./icons.ts";
import { FROM_LIST, loadLibrary, STARTER_PACK, WORLD_PACK, WORLD_PACK_NAME } from "./library.ts";
import { reportDiffering } from "./owned-copies.ts";
import { type LibrarySkill, type Pack, skillsInPack } from "./pack-index.ts";

/** A slow server takes a while over ten thousand documents in one write. */
const TIMEOUT_MS = 300_000;
const FAULTS_QUOTED = 20;
/** A list with this many new skills may be meant to take the starters' place. */
const WHOLE_LIST = 10;

/** What the GM has said in the preview. */
export type ImportChoices = Pick<ListOptions, "columns" | "answers">;

/** What a list is compared with. */
export interface ImportBaseline {
  /** The world's own list, which the import updates. */
  current: LibrarySkill[];
  /** The whole library, which prerequisites may name. */
  known: LibrarySkill[];
  /** What a new row takes the place of: modules' skills, and then the starters, even while those are hidden. */
  starters: LibrarySkill[];
}

export interface ImportPlan extends SkillChanges, Omit<SkillList, "skills"> {
  current: LibrarySkill[];
  /** By key, the starter or module's skills that new rows take the place of. */
  replaced: Map<string, LibrarySkill>;
  hidesStarters: boolean;
}

export type ImportCounts = Record<"added" | "changed" | "unchanged", number>;

export async function loadBaseline(): Promise<ImportBaseline> {
  const [{ index }, starters] = await Promise.all([loadLibrary(), skillsInPack(STARTER_PACK)]);
  const known = index.skills;
  const { current = [], others = [] } = Object.groupBy(known, ({ source }) =>
    source.pack === WORLD_PACK ? "current" : "others",
  );
  return { known, current, starters: new SkillIndex([...others, ...starters]).skills };
}

export function readPlan(text: string, baseline: ImportBaseline, choices: ImportChoices = {}): ImportPlan {
  const { current, known, starters } = baseline;
  const read = (library: readonly Skill[]): SkillList =>
    readSkillList(text, library, current, {
      ...choices,
      starters,
      attributes: listedAttributes(),
      conditions: listedConditions(),
    });
  const first = read(known);
  const keys = new Set(first.skills.map(({ system }) => system.key));
  const onSale = known.filter(({ source, system }) => source.pack === STARTER_PACK && !keys.has(system.key));
  const asker = new Asker(choices.answers);
  const doubt = {
    line: null,
    text: "",
    reason: { code: "LOK.Question.Starters", data: { count: onSale.length } },
  } as const;
  const options = [choice("stay", "LOK.Question.StayOnSale"), choice("hide", "LOK.Question.HideStarters")];
  const isWhole = onSale.length > 0 && compareSkills(first.skills, current).added.length >= WHOLE_LIST;
  const hidesStarters = isWhole && asker.ask(doubt, options, { needed: false }).id === "hide";
  const { skills, ...list } = hidesStarters ? read(known.filter(({ source }) => source.pack !== STARTER_PACK)) : first;
  const changes = compareSkills(skills, current);
  const added = new Set(changes.added.map(({ system }) => system.key));
  const replaced = new Map(
    starters.filter(({ system }) => added.has(system.key)).map((skill) => [skill.system.key, skill]),
  );
  return { ...list, ...changes, questions: [...list.questions, ...asker.questions], current, replaced, hidesStarters };
}

/** Refuses an open question, unless it is `lenient`. */
export async function planImport(text: string, choices: ImportChoices, lenient = false): Promise<ImportPlan> {
  requireGM();
  const plan = readPlan(text, await loadBaseline(), choices);
  if (!lenient && !plan.faults.some(({ row }) => row !== null)) refuseOpen(plan.questions, "Row");
  return plan;
}

export function describeListFault(fault: Fault): string {
  const { row, column, reason } = fault;
  if (row === null) return explain(reason);
  return t(column ? "LOK.Import.CellFault" : "LOK.Import.RowFault", {
    row: String(row),
    column: columnLabel(fault),
    reason,
  });
}

/**
 * The compendium for imported skills. It belongs to the world, because a system update would erase one of the
 * system's.
 */
async function worldPack(): Promise<Pack> {
  if (!game.packs.has(WORLD_PACK)) {
    const metadata = { type: "Item", name: WORLD_PACK_NAME, label: t("LOK.Import.PackLabel") } as const;
    await save(
      () => foundry.documents.collections.CompendiumCollection.createCompendium(metadata),
      () => game.packs.has(WORLD_PACK),
    );
  }
  const pack = game.packs.get(WORLD_PACK) as Pack;
  if (pack.locked) throw new Refusal("LOK.Refusal.PackLocked");
  return pack;
}

/** Sends any number of documents in one write, and judges success by how many come back. */
async function writeAll<T>(rows: T[], send: (rows: T[]) => Promise<unknown[]>): Promise<void> {
  let written = 0;
  if (rows.length)
    await save(
      async () => (written = (await send(rows)).length),
      () => written === rows.length,
      TIMEOUT_MS,
    );
}

/** Ids are made from names and keys, so two GMs who import one list at once store each folder and skill once. */
function idFor(kind: string, name: string, taken: { has(id: string): boolean }): string {
  const usual = stableId(kind, name);
  return taken.has(usual) ? foundry.utils.randomID() : usual;
}

/** A skill that changes its type keeps its picture, unless that is only its old type's. */
function imageFor(skill: Skill, before: LibrarySkill | undefined, pack: Pack): string {
  const { img }: { _id?: string; img?: string | null } = pack.index.get(before?.source.id ?? "") ?? {};
  return before && img && img !== defaultIconOf(before.type) ? img : iconOf(skill, [STARTER_PACK]);
}

/** Saves a plan in a fixed number of writes, however long the list. */
export async function writeImport(
  plan: ImportPlan,
  onProgress?: (step: number, steps: number) => unknown,
): Promise<ImportCounts> {
  const { added, changed, unchanged, faults, current, replaced } = plan;
  if (faults.length) {
    throw new Refusal("LOK.Refusal.BadList", {
      count: faults.length,
      faults: faults.slice(0, FAULTS_QUOTED).map(describeListFault).join("\n"),
    });
  }
  const counts = { added: added.length, changed: changed.length, unchanged: unchanged.length };
  if (!added.length && !changed.length) return counts;

  const pack = await worldPack();
  const stored = new Map(current.map((skill) => [skill.system.key, skill]));
  const skills = [...added, ...changed.map(({ skill }) => skill)];
  const folderIds = new Map(pack.folders.map(({ name, id }) => [name, id]));
  const folders = [...new Set(skills.map(({ system }) => system.group))]
    .filter((name) => name && !folderIds.has(name))
    .map((name) => ({ _id: idFor("folder", name, pack.folders), name, type: "Item" as const }));
  for (const { _id, name } of folders) folderIds.set(name, _id);

  // An id is taken by a skill whose key has changed, and not by one that another GM has just made for the same key.
  const listedKeys = new Set(skills.map(({ system }) => system.key));
  const others = (await skillsInPack(WORLD_PACK)).filter(
    ({ system: { key }, source }) => !listedKeys.has(key) || source.id !== stableId("skill", key),
  );
  const storedIds = new Set(others.map(({ source }) => source.id ?? ""));
  const writes = skills.map((skill) => {
    const { name, type, system } = skill;
    const before = stored.get(system.key);
    const _id = before?.source.id ?? idFor("skill", system.key, storedIds);
    const data = { _id, name, system, folder: folderIds.get(system.group) ?? null };
    if (before?.type === type) return { need: "update", data };
    const starter = replaced.get(system.key);
    const flags = starter && { flags: { [SYSTEM_ID]: { had: marksOf(starter) } } };
    return {
      need: before ? "retype" : "create",
      data: { ...data, ...flags, type, img: imageFor(skill, before, pack) },
    };
  });
  const dataFor = (wanted: string): Item.CreateData[] =>
    writes.filter(({ need }) => need === wanted).map(({ data }) => data as Item.CreateData);
  const options = { ...FROM_LIST, pack: WORLD_PACK };

  const steps = [
    () => writeAll(folders, (rows) => Folder.createDocuments(rows, { ...options, keepId: true })),
    () => writeAll(dataFor("create"), (rows) => Item.createDocuments(rows, { ...options, keepId: true })),
    () => writeAll(dataFor("update"), (rows) => Item.updateDocuments(rows, { ...options, diff: false })),
    // Foundry changes a type only in an update that replaces `system` whole.
    () =>
      writeAll(dataFor("retype"), (rows) => Item.updateDocuments(rows, { ...options, diff: false, recursive: false })),
  ];
  try {
    for (const [index, step] of steps.entries()) {
      await onProgress?.(index + 1, steps.length + 1);
      await step();
    }
    if (plan.hidesStarters) await changeSetting("hideStarterSkills", true);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal("LOK.Refusal.ImportStopped", { reason: error.message }) : error;
  }
  return counts;
}

/** `game.lok.importSkills`. With no preview to show them in, what is doubtful or left behind goes in a notice. */
export async function importSkills(
  text: string,
  { lenient = false }: { lenient?: boolean } = {},
): Promise<ImportCounts> {
  const plan = await planImport(text, {}, lenient);
  const counts = await writeImport(plan);
  const { warnings, added, changed } = plan;
  if (warnings[0])
    notify("warn", t("LOK.Import.Warned", { count: warnings.length, first: describeListFault(warnings[0]) }));
  await showRefusals(() =>
    reportDiffering([...added, ...changed.map(({ skill }) => skill)].map(({ system }) => system.key)),
  );
  return counts;
}

/** The world's list, or the starter list until the world has one. */
export async function exportSkills(): Promise<string> {
  const own = await skillsInPack(WORLD_PACK);
  const skills = own.length ? own : await skillsInPack(STARTER_PACK);
  const { starters } = await loadBaseline();
  return writeSkillList(
    skills.toSorted((a, b) => compareNames(a.system.group, b.system.group) || inNameOrder(a, b)),
    starters,
  );
}
