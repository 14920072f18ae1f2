import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Skill } from "../../src/rules/skill.ts";
import { MANIFEST } from "../project.ts";
import type { PackDocument } from "./documents.ts";
import { writePack } from "./leveldb.ts";
import { manualDocuments } from "./manual.ts";
import { actorDocuments } from "./sample-actors.ts";
import { gearDocuments, readStarterGear } from "./starter-gear.ts";
import { readStarterSkills, skillDocuments } from "./starter-skills.ts";

export async function documentsOf(
  { name, label }: { name: string; label: string },
  skills: Skill[],
): Promise<PackDocument[]> {
  if (name === "starter-skills") return skillDocuments(skills);
  if (name === "starter-gear") return gearDocuments(await readStarterGear());
  if (name === "sample-characters") return actorDocuments(name, "character", skills);
  if (name === "sample-npcs") return actorDocuments(name, "npc", skills);
  if (name === "manual") return manualDocuments(label);
  throw new Error(`system.json names the pack ${name}, which has no source.`);
}

/** Leaves a pack alone while its documents are the same, since a running Foundry may hold it open. */
async function updatePack(documents: PackDocument[], packDir: string, hashFile: string): Promise<void> {
  const hash = createHash("sha256").update(JSON.stringify(documents)).digest("hex");
  const built = existsSync(join(packDir, "CURRENT")) && existsSync(hashFile);
  if (built && (await readFile(hashFile, "utf8")) === hash) return;
  await writePack(documents, packDir);
  await mkdir(dirname(hashFile), { recursive: true });
  await writeFile(hashFile, hash);
}

/** Compiles every pack in the manifest, and gives the number of documents in each, folders aside. */
export async function buildPacks(systemDir: string): Promise<Map<string, number>> {
  const skills = await readStarterSkills();
  const counts = MANIFEST.packs.map(async (pack): Promise<[string, number]> => {
    const documents = await documentsOf(pack, skills);
    await updatePack(documents, join(systemDir, pack.path), join(systemDir, "../pack-hashes", pack.name));
    return [pack.name, documents.filter(({ _key }) => !_key.startsWith("!folders!")).length];
  });
  return new Map(await Promise.all(counts));
}
