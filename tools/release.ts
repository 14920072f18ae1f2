import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { listFiles, MANIFEST } from "./project.ts";

/** A zip stores local time, so a local date gives the same bytes in every time zone. */
const FIXED_TIME = new Date(2000, 0, 1);

/** The folder in which both release files will be published. */
export function readBaseUrl(text: string | undefined): URL {
  if (!text) throw new Error("Say where the release will be published: npm run package -- --base-url URL");
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash) {
    throw new Error(`"${text}" is not the address of a folder. It starts with https:// and has no ? or #.`);
  }
  url.pathname = url.pathname.replace(/\/?$/, "/");
  return url;
}

/** Writes the zip and the manifest that points to it, and gives their paths. */
export async function writeRelease(systemDir: string, outDir: string, baseUrl: URL): Promise<string[]> {
  const zipName = `${MANIFEST.id}.zip`;
  const addresses = { manifest: new URL("system.json", baseUrl), download: new URL(zipName, baseUrl) };
  const manifest = Buffer.from(`${JSON.stringify({ ...MANIFEST, ...addresses }, null, 2)}\n`);
  const files: Zippable = {};
  for (const path of await listFiles(systemDir)) {
    files[path] = path === "system.json" ? manifest : await readFile(join(systemDir, path));
  }
  const [zipPath, manifestPath] = [join(outDir, zipName), join(outDir, "system.json")];
  await mkdir(outDir, { recursive: true });
  await writeFile(zipPath, zipSync(files, { level: 9, mtime: FIXED_TIME }));
  await writeFile(manifestPath, manifest);
  return [zipPath, manifestPath];
}
