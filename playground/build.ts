import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { build } from "vite";
import type { Manifest } from "./common/manifest.ts";

/** Builds the playground's two pages, and the built system's packs as JSON that a browser can fetch. */
export async function buildPlayground(outDir: string, systemDir: string): Promise<void> {
  const root = import.meta.dirname;
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    build: {
      outDir: resolve(outDir),
      emptyOutDir: true,
      target: "es2023",
      sourcemap: true,
      // Hook names and sheet ids are made from class names.
      rolldownOptions: { input: [join(root, "index.html"), join(root, "seat.html")], output: { keepNames: true } },
    },
  });

  const manifest = JSON.parse(await readFile(join(systemDir, "system.json"), "utf8")) as Manifest;
  await mkdir(join(outDir, "packs"), { recursive: true });
  for (const pack of manifest.packs) {
    const documents = await readPack(join(systemDir, pack.path));
    await writeFile(join(outDir, "packs", `${pack.name}.json`), JSON.stringify(documents));
  }
}

/** Reads a copy, because opening a LevelDB rewrites its files and this one is about to be shipped. */
async function readPack(packDir: string): Promise<unknown[]> {
  const scratch = await mkdtemp(join(tmpdir(), "lok-pack-"));
  try {
    const [database, extracted] = [join(scratch, "database"), join(scratch, "extracted")];
    await cp(packDir, database, { recursive: true });
    await extractPack(database, extracted);
    const names = (await readdir(extracted)).sort();
    return await Promise.all(
      names.map(async (name): Promise<unknown> => JSON.parse(await readFile(join(extracted, name), "utf8"))),
    );
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
