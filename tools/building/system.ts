import { appendFile, cp, mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { artNotices, buildArt } from "../art/build-art.ts";
import { bundleScripts, bundleStyles, NOTICES } from "./bundles.ts";
import { buildPacks } from "../packs/build-packs.ts";
import { ROOT } from "../project.ts";

/** Writes the folder that Foundry installs. Gives the number of documents in each pack. */
export async function buildSystem(outDir: string): Promise<Map<string, number>> {
  await mkdir(outDir, { recursive: true });
  // A running Foundry may hold the packs open, so they are replaced only when they change.
  const stale = (await readdir(outDir)).filter((name) => name !== "packs");
  await Promise.all(stale.map((name) => rm(join(outDir, name), { recursive: true })));
  const [counts] = await Promise.all([
    buildPacks(outDir),
    buildArt(outDir),
    bundleScripts(outDir),
    bundleStyles(outDir),
    cp(join(ROOT, "docs/images"), join(outDir, "manual/images"), { recursive: true }),
    ...["system.json", "LICENSE", "CHANGELOG.md", "lang", "templates"].map((name) =>
      cp(join(ROOT, name), join(outDir, name), { recursive: true }),
    ),
  ]);
  // Notices must ship with the art and the libraries, and the manifest names one licence file.
  const libraries = await readFile(join(outDir, NOTICES), "utf8");
  await appendFile(join(outDir, "LICENSE"), `\n${await artNotices()}\n${libraries}`);
  await rm(join(outDir, NOTICES));
  return counts;
}
