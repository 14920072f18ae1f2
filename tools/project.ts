import { readdir, readFile } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import manifest from "../system.json" with { type: "json" };

export const MANIFEST = manifest;
export const ROOT = resolve(import.meta.dirname, "..");
/** `LOK_DIST` lets two builds of one checkout run side by side. */
export const DIST = resolve(ROOT, process.env.LOK_DIST || "dist");
export const SYSTEM_DIR = join(DIST, MANIFEST.id);

export function readSource(path: string): Promise<string> {
  return readFile(join(ROOT, path), "utf8");
}

/** Every file below a folder, sorted, with forward slashes on every OS. */
export async function listFiles(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
}
