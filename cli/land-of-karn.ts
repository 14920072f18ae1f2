#!/usr/bin/env node
import { dirname } from "node:path";
import { currentHost } from "./host.ts";
import { run } from "./run.ts";

// The bundle lies in dist/cli/, beside the built system and playground.
process.exitCode = await run(process.argv.slice(2), currentHost(dirname(import.meta.dirname)));
