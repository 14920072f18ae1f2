// The skills in a compendium, from its index. No whole document is fetched, and a pack is read again only once it changes.
import type { SkillItem } from "../data/item-types.ts";
import { type ListedSkill, marksOf } from "../formats/skill-list/marks.ts";
import { sendToServer } from "../foundry/send.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { blankSystem, keyOf, SKILL_TYPES, type SkillSystem, type SkillType } from "../rules/skill.ts";

export type Pack = NonNullable<ReturnType<typeof game.packs.get>>;

/** Where a skill is copied from. An Item is one. */
export interface SkillSource {
  uuid: string;
  id: string | null;
  pack: string | null;
}

/** A skill that can be learned. */
export interface LibrarySkill extends ListedSkill {
  source: SkillSource;
}

interface Flags {
  [SYSTEM_ID]?: { had?: unknown };
}

interface IndexEntry {
  _id: string;
  name: string;
  type: string;
  system?: Record<string, unknown>;
  flags?: Flags;
}

const FIELDS = Object.keys(blankSystem("skill", "")).map((field) => `system.${field}`);

let skillsByPack = new WeakMap<Pack, Promise<readonly LibrarySkill[]>>();
let reads = 0;

export function forgetPack(packId: string | null): void {
  const pack = game.packs.get(packId ?? "");
  if (pack) skillsByPack.delete(pack);
}

export function forgetAllPacks(): void {
  skillsByPack = new WeakMap();
}

/** An index holds values as they are stored, with none of the defaults or cleaning of a data model. */
function systemOf(type: SkillType, entry: IndexEntry): SkillSystem {
  const fields = Object.entries({ ...blankSystem(type, ""), ...(type === "combatSkill" && { start: 0 }) });
  const values = fields.map(([field, blank]): [string, unknown] => {
    const value = entry.system?.[field];
    if (Array.isArray(blank)) return [field, Array.isArray(value) ? value : blank];
    if (typeof blank === "string") return [field, typeof value === "string" ? value : blank];
    if (value === null) return [field, type === "skill" ? blank : null];
    return [field, value !== "" && Number.isFinite(Number(value)) ? Math.round(Number(value)) : blank];
  });
  const system = Object.fromEntries(values) as object as SkillSystem;
  return { ...system, key: system.key || keyOf(entry.name) || entry._id };
}

function hadIn(flags: Flags | undefined): string[] {
  return [flags?.[SYSTEM_ID]?.had].flat().filter((mark) => typeof mark === "string");
}

/** Adds a listed skill's values to those that it has had, in the update that is about to change them. */
export function rememberValues(skill: SkillItem, changes: { flags?: Flags }): void {
  const had = marksOf({ ...skill.system.asSkill, had: hadIn(skill.flags as Flags) });
  // The other flags go too, since an update that changes the type replaces them whole.
  const flags = changes.flags ?? (skill.toObject().flags as Flags);
  changes.flags = { ...flags, [SYSTEM_ID]: { ...flags[SYSTEM_ID], had } };
}

async function readIndex(pack: Pack): Promise<LibrarySkill[]> {
  // Foundry answers from memory unless it is asked for a new field, and it may not keep an entry up to date on a client
  // that never fetched the document. A field that no Item has, under a new name each time, makes it ask the server.
  const fields = [...FIELDS, `flags.${SYSTEM_ID}.had`, `flags.${SYSTEM_ID}.read${++reads}`];
  const index = await sendToServer(() => pack.getIndex({ fields } as object));
  return (index.contents as unknown as IndexEntry[]).flatMap((entry) => {
    const type = SKILL_TYPES.find((candidate) => candidate === entry.type);
    const source = { uuid: pack.getUuid(entry._id), id: entry._id, pack: pack.collection };
    return type ? [{ name: entry.name, type, system: systemOf(type, entry), had: hadIn(entry.flags), source }] : [];
  });
}

const NONE: readonly LibrarySkill[] = [];

/** Gives the very same array until the pack changes. */
export function skillsInPack(packId: string): Promise<readonly LibrarySkill[]> {
  const pack = game.packs.get(packId);
  if (!pack) return Promise.resolve(NONE);
  let reading = skillsByPack.get(pack);
  if (!reading) {
    skillsByPack.set(pack, (reading = readIndex(pack)));
    reading.catch(() => forgetPack(packId));
  }
  return reading;
}
