// Read-only folders are found before an install changes anything, because it could not tidy up after meeting one.
import { constants, existsSync } from "node:fs";
import { access, mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** Throws, with advice, unless this user may change a folder, or else create it. */
export async function requireWritable(folder: string): Promise<void> {
  if (!existsSync(folder)) return requireWritable(dirname(folder));
  await access(folder, constants.R_OK | constants.W_OK | constants.X_OK).catch((cause: unknown) => {
    const advice = "Make that folder writable, or run this as the user who runs Foundry.";
    throw new Error(`Nothing was changed, because you may not write to ${folder}.\n${advice}`, { cause });
  });
}

/** The same for a folder and every folder inside it. Links are not followed. */
export async function requireRemovable(folder: string): Promise<void> {
  if (!(await stat(folder)).isDirectory()) return;
  await requireWritable(folder);
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) await requireRemovable(join(folder, entry.name));
  }
}

/** Copies a folder without its permissions. The package may be read-only, and Foundry writes to a system's packs. */
export async function copyWritable(source: string, target: string): Promise<void> {
  if (!(await stat(source)).isDirectory()) return writeFile(target, await readFile(source));
  await mkdir(target);
  for (const name of await readdir(source)) await copyWritable(join(source, name), join(target, name));
}
