import { compareSkills } from "../formats/skill-list/compare.ts";
import { readSkillList } from "../formats/skill-list/read.ts";
import { writeSkillList } from "../formats/skill-list/write.ts";
import { explain, t } from "../foundry/i18n.ts";
import { Refusal, requireGM } from "../foundry/refusal.ts";
import { save } from "../foundry/send.ts";
import { stableId } from "../ledger/stable-id.ts";
import type { Skill } from "../rules/skill.ts";
import { iconOf } from "./icons.ts";
import { type LibrarySkill, loadLibrary, skillsInPack, STARTER_PACK, WORLD_PACK, WORLD_PACK_NAME } from "./library.ts";

/** A slow server takes a while over ten thousand documents in one write. */
const TIMEOUT_MS = 300_000;
const FAULTS_QUOTED = 20;

type Pack = NonNullable<ReturnType<typeof game.packs.get>>;

/** What a list is compared with. */
export interface ImportBaseline {
  /** The world's own list, which the import updates. */
  current: LibrarySkill[];
  /** The whole library, which prerequisites may name. */
  known: LibrarySkill[];
}

export interface ImportPlan extends ReturnType<typeof compareSkills> {
  current: LibrarySkill[];
  faults: string[];
  ignoredColumns: string[];
}

export type ImportCounts = Record<"added" | "changed" | "unchanged", number>;

export async function loadBaseline(): Promise<ImportBaseline> {
  const known = (await loadLibrary()).index.skills;
  return { known, current: known.filter(({ source }) => source.pack === WORLD_PACK) };
}

export function readPlan(text: string, { current, known }: ImportBaseline): ImportPlan {
  const { skills, faults, ignoredColumns } = readSkillList(text, known, current);
  const worded = faults.map(({ row, column, reason }) => {
    if (row === null) return explain(reason);
    return t(column ? "LOK.Import.CellFault" : "LOK.Import.RowFault", { row, column, reason: explain(reason) });
  });
  return { ...compareSkills(skills, current), current, faults: worded, ignoredColumns };
}

export async function planImport(text: string): Promise<ImportPlan> {
  requireGM();
  return readPlan(text, await loadBaseline());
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

/** Saves a plan in a fixed number of writes, however long the list. */
export async function writeImport(
  plan: ImportPlan,
  onProgress?: (step: number, steps: number) => unknown,
): Promise<ImportCounts> {
  const { added, changed, unchanged, faults, current } = plan;
  if (faults.length) {
    throw new Refusal("LOK.Refusal.BadList", {
      count: faults.length,
      faults: faults.slice(0, FAULTS_QUOTED).join("\n"),
    });
  }
  const counts = { added: added.length, changed: changed.length, unchanged: unchanged.length };
  if (!added.length && !changed.length) return counts;

  const pack = await worldPack();
  const options = { pack: WORLD_PACK, keepId: true };
  const stored = new Map(current.map(({ system, source }) => [system.key, source]));
  const skills = [...added, ...changed.map(({ skill }) => skill)];
  const folderIds = new Map(pack.folders.map(({ name, id }) => [name, id]));
  const folders = [...new Set(skills.map(({ system }) => system.group))]
    .filter((name) => name && !folderIds.has(name))
    .map((name) => ({ _id: foundry.utils.randomID(), name, type: "Item" as const }));
  for (const { _id, name } of folders) folderIds.set(name, _id);

  const dataOf = ({ name, type, system }: Skill): Item.CreateData & { _id: string } => {
    // The id is made from the key, so two GMs who import one list at once store each skill once.
    const usual = stableId("skill", system.key);
    const _id = stored.get(system.key)?.id ?? (pack.index.has(usual) ? foundry.utils.randomID() : usual);
    return { _id, name, type, system, folder: folderIds.get(system.group) ?? null };
  };
  const byNeed = Map.groupBy(
    skills.map((skill) => ({ skill, data: dataOf(skill) })),
    ({ skill }) => {
      const type = stored.get(skill.system.key)?.type;
      return type === skill.type ? "update" : type ? "replace" : "create";
    },
  );
  // An update cannot change an Item's type, so such a skill is made again under the same id.
  const replaced = byNeed.get("replace") ?? [];
  const created = [...(byNeed.get("create") ?? []), ...replaced].map(({ skill, data }) => ({
    ...data,
    img: iconOf(skill, [STARTER_PACK]),
  }));
  const updated = (byNeed.get("update") ?? []).map(({ data: { _id, name, system, folder } }) => ({
    _id,
    name,
    system,
    folder,
  }));

  const steps = [
    () => writeAll(folders, (rows) => Folder.createDocuments(rows, { ...options })),
    () =>
      writeAll(
        replaced.map(({ data }) => data._id),
        (ids) => Item.deleteDocuments(ids, { pack: WORLD_PACK }),
      ),
    () => writeAll(created, (rows) => Item.createDocuments(rows, { ...options })),
    () => writeAll(updated, (rows) => Item.updateDocuments(rows, { pack: WORLD_PACK, diff: false })),
  ];
  try {
    for (const [index, step] of steps.entries()) {
      await onProgress?.(index + 1, steps.length + 1);
      await step();
    }
  } catch (error) {
    throw error instanceof Refusal ? new Refusal("LOK.Refusal.ImportStopped", { reason: error.message }) : error;
  }
  return counts;
}

export async function importSkills(text: string): Promise<ImportCounts> {
  return writeImport(await planImport(text));
}

/** The world's list, or the starter list until the world has one. */
export async function exportSkills(): Promise<string> {
  const own = await skillsInPack(WORLD_PACK);
  const skills = own.length ? own : await skillsInPack(STARTER_PACK);
  return writeSkillList(
    skills.sort((a, b) => a.system.group.localeCompare(b.system.group) || a.name.localeCompare(b.name)),
  );
}
