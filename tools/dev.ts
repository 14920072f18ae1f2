import { spawn } from "node:child_process";
import { once } from "node:events";
import { lstat, mkdir, rm, symlink } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { Command } from "commander";
import { createServer } from "vite";
import { findSystemFolder } from "../cli/data-folder.ts";
import { currentHost, reportFailure } from "../cli/host.ts";
import { type PlayOptions, startPlayground, withPlayOptions } from "../cli/play.ts";
import { DIST, ROOT, SYSTEM_DIR } from "./project.ts";

const SOURCES = /^(?:src|templates|styles|lang|art|packs|docs|playground)[\\/]|^system\.json$/;
const host = currentHost(DIST);

/** In a process of its own, since the build imports the data models and would otherwise keep the old ones. */
async function build(flags: string[]): Promise<boolean> {
  const args = [...process.execArgv, join(ROOT, "tools/build.ts"), ...flags];
  const [status] = await once(spawn(process.execPath, args, { stdio: "inherit" }), "exit");
  return status === 0;
}

async function link(folder: string): Promise<void> {
  const present = await lstat(folder).catch(() => undefined);
  if (present && !present.isSymbolicLink())
    throw new Error(`${folder} is an installed copy. Remove it, then try again.`);
  await mkdir(dirname(folder), { recursive: true });
  await rm(folder, { force: true });
  // A junction needs no administrator on Windows, and is an ordinary link elsewhere.
  await symlink(SYSTEM_DIR, folder, "junction");
  host.print(`Linked ${folder}. Reload Foundry after a rebuild; close the world before changing a pack.`);
}

/** Changes that arrive during a rebuild lead to one more, however many they are. */
async function watch(rebuild: () => Promise<void>): Promise<void> {
  // Vite's watcher, since `fs.watch` loses a file on Linux once an editor has replaced it.
  const { watcher } = await createServer({
    root: ROOT,
    configFile: false,
    server: { middlewareMode: true, ws: false },
    optimizeDeps: { noDiscovery: true },
  });
  let queue = Promise.resolve();
  let waiting = false;
  watcher.on("all", (_event, path) => {
    if (waiting || !SOURCES.test(relative(ROOT, path))) return;
    waiting = true;
    queue = queue.then(() => {
      waiting = false;
      return rebuild();
    });
  });
  host.print("Watching for changes.");
}

try {
  const { dataPath, ...playOptions } = withPlayOptions(new Command("npm run dev --"))
    .option("--data-path <DIR>", "Link the system into this Foundry, and serve no playground")
    .parse()
    .opts<PlayOptions & { dataPath?: string }>();
  const folder = dataPath === undefined ? undefined : await findSystemFolder(host, dataPath);
  const flags = folder ? ["--system-only"] : [];
  if (!(await build(flags))) throw new Error("The first build failed.");
  if (folder) await link(folder);
  const playground = folder ? undefined : await startPlayground(playOptions, host);
  await watch(async () => {
    if (await build(flags)) playground?.reload();
  });
} catch (error) {
  process.exitCode = reportFailure(error, host);
}
