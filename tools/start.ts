import { currentHost } from "../cli/host.ts";
import { run } from "../cli/run.ts";
import { DIST } from "./project.ts";

await import("./build.ts");
process.exitCode = await run(["play", ...process.argv.slice(2)], currentHost(DIST));
