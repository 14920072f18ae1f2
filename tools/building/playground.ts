import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "vite";
import { NOTICES } from "./bundles.ts";
import { readPack } from "../packs/leveldb.ts";
import { writePlaceholderIcons } from "./placeholder-icons.ts";
import { listFiles, MANIFEST, ROOT } from "../project.ts";

/** The text of each template, by the path that Foundry knows it by. */
async function readTemplates(systemDir: string): Promise<Record<string, string>> {
  const paths = (await listFiles(systemDir)).filter((path) => path.endsWith(".hbs"));
  const read = async (path: string): Promise<[string, string]> => [
    `systems/${MANIFEST.id}/${path}`,
    await readFile(join(systemDir, path), "utf8"),
  ];
  return Object.fromEntries(await Promise.all(paths.map(read)));
}

/** Builds the playground's two pages, and the built system's packs and templates as JSON that a browser can fetch. */
export async function buildPlayground(outDir: string, systemDir: string): Promise<void> {
  const root = join(ROOT, "playground");
  await build({
    root,
    base: "./",
    configFile: false,
    logLevel: "warn",
    build: {
      outDir: resolve(outDir),
      emptyOutDir: true,
      license: { fileName: NOTICES },
      target: "es2023",
      sourcemap: true,
      // Hook names and sheet ids are made from class names.
      rolldownOptions: { input: [join(root, "index.html"), join(root, "seat.html")], output: { keepNames: true } },
    },
  });

  await writePlaceholderIcons(outDir);
  await mkdir(join(outDir, "packs"), { recursive: true });
  for (const pack of MANIFEST.packs) {
    const documents = await readPack(join(systemDir, pack.path));
    await writeFile(join(outDir, "packs", `${pack.name}.json`), JSON.stringify(documents));
  }
  await writeFile(join(outDir, "templates.json"), JSON.stringify(await readTemplates(systemDir)));
}
