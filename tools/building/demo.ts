import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { listFiles, MANIFEST } from "../project.ts";

/** Names the address at which our own server announces a rebuild. No other host has one. */
const RELOADS = /\s*<meta name="reloads"[^>]*>/;
const SOURCE_MAP = /^\/\/# sourceMappingURL=.*$/m;

/** Some hosts serve `.mjs` with a type that browsers will not run. Every host knows `.js`. */
function withPlainExtension(text: string, modules: readonly string[]): string {
  return modules.reduce((result, name) => result.replaceAll(name, name.replace(/\.mjs$/, ".js")), text);
}

/** Writes the playground and the system as one folder of static files, which any web host can serve from any path. */
export async function buildDemo(outDir: string, playgroundDir: string, systemDir: string): Promise<void> {
  // The playground has the packs as JSON, so their databases are left out.
  const system = (await listFiles(systemDir)).filter((path) => !path.startsWith("packs/"));
  const modules = system.filter((path) => path.endsWith(".mjs")).map((path) => basename(path));
  const files = [
    ...(await listFiles(playgroundDir)).map((path) => [join(playgroundDir, path), path] as const),
    ...system.map((path) => [join(systemDir, path), join("systems", MANIFEST.id, path)] as const),
  ];

  await rm(outDir, { recursive: true, force: true });
  for (const [from, path] of files.filter(([name]) => !name.endsWith(".map"))) {
    const bytes = await readFile(from);
    const content = /\.(m?js|html)$|system\.json$/.test(path)
      ? withPlainExtension(bytes.toString().replace(RELOADS, "").replace(SOURCE_MAP, ""), modules)
      : bytes;
    const to = join(outDir, withPlainExtension(path, modules));
    await mkdir(dirname(to), { recursive: true });
    await writeFile(to, content);
  }
  // Without it, GitHub Pages treats the folder as a Jekyll site, and leaves some files out.
  await writeFile(join(outDir, ".nojekyll"), "");
}
