import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { type Host, SYSTEM_ID } from "./host.ts";

const ADVICE = "Foundry shows its User Data Path under Configure on its setup screen. Give that with --data-path.";

function usualFolders({ platform, env, home }: Host): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA || join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT")];
  const parents = [env.XDG_DATA_HOME, join(home, ".local/share"), home, "/local"];
  return parents.flatMap((parent) => (parent ? join(parent, "FoundryVTT") : []));
}

/** When the data is moved, Foundry notes the new place in the options that it keeps in the usual one. */
async function followOptions(folder: string): Promise<string> {
  const file = join(folder, "Config/options.json");
  if (!existsSync(file)) return folder;
  try {
    const { dataPath } = JSON.parse(await readFile(file, "utf8")) as { dataPath?: string | null };
    return dataPath ? resolve(folder, dataPath) : folder;
  } catch (cause) {
    throw new Error(`${file} could not be read. ${ADVICE}`, { cause });
  }
}

async function detectDataFolder(host: Host): Promise<string> {
  const tried: string[] = [];
  for (const usual of usualFolders(host)) {
    const folder = await followOptions(usual);
    if (existsSync(join(folder, "Data"))) return folder;
    tried.push(folder);
  }
  throw new Error(`Foundry's data folder was not found in:\n  ${tried.join("\n  ")}\n${ADVICE}`);
}

/** People often give the `Data` or `systems` folder within the one that is meant. */
async function checkDataFolder(given: string, { home }: Host): Promise<string> {
  const folder = resolve(given.replace(/^~(?=$|[\\/])/, () => home));
  const found = given ? await stat(folder).catch(() => undefined) : undefined;
  if (!found?.isDirectory()) throw new Error(`"${given}" is not a folder. ${ADVICE}`);
  if (existsSync(join(folder, "Data"))) return folder;
  const data = basename(folder) === "systems" ? dirname(folder) : folder;
  return basename(data) === "Data" && existsSync(join(data, "systems")) ? dirname(data) : folder;
}

/** Where Foundry looks for this system. */
export async function findSystemFolder(host: Host, dataPath: string | undefined): Promise<string> {
  const folder = dataPath === undefined ? await detectDataFolder(host) : await checkDataFolder(dataPath, host);
  return join(folder, "Data/systems", SYSTEM_ID);
}
