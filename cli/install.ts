import { existsSync } from "node:fs";
import { lstat, mkdir, mkdtemp, readFile, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { findSystemFolder } from "./data-folder.ts";
import { builtSystem, type Host, SYSTEM_ID, VERSION } from "./host.ts";
import { copyWritable, requireRemovable, requireWritable } from "./writable.ts";

/** A damaged copy of our own, with no readable manifest, may be replaced. Another system or a checkout may not. */
async function checkReplaceable(folder: string): Promise<void> {
  const id = await readFile(join(folder, "system.json"), "utf8")
    .then((text) => (JSON.parse(text) as { id?: string }).id)
    .catch(() => undefined);
  if (id && id !== SYSTEM_ID) throw new Error(`${folder} holds another system, "${id}". Move it away first.`);
  if (existsSync(join(folder, ".git"))) throw new Error(`${folder} is a git checkout. Move it away first.`);
  await requireRemovable(folder);
}

/** Copies first and swaps by renaming, so a failure leaves the old folder whole. A link is moved, never entered. */
async function replaceFolder(source: string, target: string): Promise<void> {
  const present = await lstat(target).catch(() => undefined);
  await requireWritable(dirname(target));
  if (present && !present.isSymbolicLink()) await checkReplaceable(target);
  const madeParent = await mkdir(dirname(target), { recursive: true });
  const staging = await mkdtemp(join(dirname(target), `.${SYSTEM_ID}-`));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  let moved = false;
  try {
    await copyWritable(source, fresh);
    if (present) await rename(target, old);
    moved = !!present;
    await rename(fresh, target);
  } catch (cause) {
    // If even this fails, the staging folder stays, and the error names the old copy within it.
    if (moved) await rename(old, target);
    await rm(madeParent ?? staging, { recursive: true, force: true });
    const detail = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Nothing was changed. If Foundry is running, close it and try again.\n${detail}`, { cause });
  }
  await rm(staging, { recursive: true, force: true });
}

export async function install(dataPath: string | undefined, host: Host): Promise<void> {
  const target = await findSystemFolder(host, dataPath);
  await replaceFolder(builtSystem(host), target);
  host.print(`Installed Land of Karn ${VERSION} in ${target}`);
  host.print("Next: start or restart Foundry VTT v14, create a world, and choose Land of Karn as its game system.");
}
