import { cp, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundleScripts, bundleStyles } from "./bundles.ts";
import { readLanguage } from "./language.ts";
import { buildPacks } from "./packs/build-packs.ts";
import { ROOT } from "./project.ts";

/** Writes the folder that Foundry installs. Gives the number of documents in each pack. */
export async function buildSystem(outDir: string): Promise<Map<string, number>> {
  await mkdir(outDir, { recursive: true });
  // A running Foundry may hold the packs open, so they are replaced only when they change.
  const stale = (await readdir(outDir)).filter((name) => name !== "packs");
  await Promise.all(stale.map((name) => rm(join(outDir, name), { recursive: true })));
  await mkdir(join(outDir, "lang"));
  const language = await readLanguage();
  const [counts] = await Promise.all([
    buildPacks(outDir),
    bundleScripts(outDir),
    bundleStyles(outDir),
    ...["system.json", "LICENSE", "templates"].map((name) =>
      cp(join(ROOT, name), join(outDir, name), { recursive: true }),
    ),
    writeFile(join(outDir, "lang/en.json"), JSON.stringify(language, null, 2)),
  ]);
  return counts;
}
