import { join } from "node:path";
import { buildDemo } from "./building/demo.ts";
import { buildPlayground } from "./building/playground.ts";
import { buildSystem } from "./building/system.ts";
import { bundleCli } from "./building/bundles.ts";
import { DIST, SYSTEM_DIR } from "./project.ts";

const counts = await buildSystem(SYSTEM_DIR);
if (!process.argv.includes("--system-only")) {
  const playgroundDir = join(DIST, "playground");
  await Promise.all([buildPlayground(playgroundDir, SYSTEM_DIR), bundleCli(join(DIST, "cli"))]);
  await buildDemo(join(DIST, "demo"), playgroundDir, SYSTEM_DIR);
}
// On stderr, because `npm pack` runs this and prints the tarball's name on stdout.
console.error(`Built ${SYSTEM_DIR} (${[...counts].map(([pack, count]) => `${pack}: ${count}`).join(", ")})`);
