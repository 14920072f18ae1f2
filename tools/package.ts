import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { currentHost, reportFailure } from "../cli/host.ts";
import { buildSystem } from "./building/system.ts";
import { DIST, MANIFEST, ROOT } from "./project.ts";
import { readBaseUrl, writeRelease } from "./release.ts";
import { withScratch } from "./scratch.ts";

try {
  const { values } = parseArgs({ options: { "base-url": { type: "string" }, out: { type: "string" } } });
  const baseUrl = readBaseUrl(values["base-url"]);
  // A fresh build, since a linked Foundry may have written to the packs in dist/.
  const paths = await withScratch(async (scratch) => {
    const systemDir = join(scratch, MANIFEST.id);
    await buildSystem(systemDir);
    return writeRelease(systemDir, resolve(values.out ?? join(ROOT, "release")), baseUrl);
  });
  console.log(`Publish these two files at ${baseUrl.href}\n${paths.join("\n")}`);
} catch (error) {
  process.exitCode = reportFailure(error, currentHost(DIST));
}
